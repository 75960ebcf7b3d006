# The clinic file. Replace the invented values, then run `otimus check`. A running service takes up each change.
# docs/clinic-file.md explains every key, and how to rename or remove a doctor or an exam.
# A manager can edit the clinic in the console instead, which leaves this file as it is: see docs/editing.md.
name: Clínica Exemplo
timezone: America/Sao_Paulo
address: Rua das Flores, 10, Centro, Campinas
channel: "+55 19 3000-0100"  # the clinic's number in WTS; `otimus check` lists the account's

transfer:
  department_id: recepcao  # the id of the WTS team that takes over; `otimus check` lists them
  after_booking: true  # false keeps a booked patient with the assistant
  hours:  # when someone reads transferred chats
    - {days: mon-fri, times: "08:00-18:00"}

# Begin with a pilot: only these phones are answered, and everyone else is left to the staff.
# Add `outside_staff_hours: true` to answer anyone at night. Remove the section to answer everyone.
pilot:
  phones: ["+55 19 90000-0001"]

booking:
  min_notice_hours: 2
  horizon_days: 90

closed:
  public_holidays: national  # or a state, such as SP; Carnival and Corpus Christi are closed too
  dates: []  # city holidays and breaks, such as 2027-12-24 a 2027-12-31

payment: Aceitamos Pix e cartão de débito ou crédito, no dia do exame.

insurances:
  - name: PARTICULAR  # this name means that the patient pays the listed price
  - name: UNIMED

procedures:
  - name: Consulta ginecológica
    aliases: [ginecologista, gineco]  # what patients call it
    minutes: 30
    price: 300
  - name: Ultrassom de mamas
    minutes: 30
    price: 200
    insurances: [PARTICULAR]  # when absent, all of them
    preparation: Não use desodorante nem talco no dia do exame.

doctors:
  - name: Dra. Ana Lins
    procedures: [Consulta ginecológica, Ultrassom de mamas]
    hours:
      - {days: mon-fri, times: "08:00-12:00"}
      - {days: "tue, thu", times: "14:00-18:00"}

faq:  # what is not answered in this file goes to the staff
  - question: Tem estacionamento?
    answer: Sim, na rua ao lado da clínica.

reminders:
  before:
    - {days: 1, at: "10:00"}
  template:  # an approved WTS template, for patients who have not written in 24 hours; `otimus check` lists them
    id: lembrete
    parameters: {nome: first_name, exame: procedure, quando: when, endereco: address}

change_template:  # another, which tells a patient that the staff booked, moved or cancelled her visit
  id: mudanca
  parameters: {nome: first_name, exame: procedure, mudanca: change, quando: when}

retention:  # agree on these with the clinic: see docs/privacy.md
  conversation_days: 180
  appointment_days: 1825
