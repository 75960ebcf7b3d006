# The invented clinic of version 0.1.0, whose database is recorded again. general.yaml has the keys that are new. Never edit it.
name: Clínica Ipê Medicina Fetal
timezone: America/Sao_Paulo
address: Rua dos Ipês Amarelos, 450, Cambuí, Campinas
channel: "+55 19 3000-0100"  # the WTS number that this clinic answers

assistant:
  name: Lia
  tone: Acolhedora e direta. Trata por "você", usa frases curtas e quase nenhum emoji.

transfer:
  department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01  # the front desk
  departments:  # reasons that go elsewhere
    results: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c02
    invoice: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c03
    authorization: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c03
  after_booking: false
  hours:  # when someone reads transferred chats
    - {days: mon-fri, times: "07:30-18:30"}
    - {days: sat, times: "08:00-12:00"}
  off_tag: sem-assistente  # contacts with this WTS tag are left to the staff
  idle_hours: 12

booking:
  min_notice_hours: 2
  horizon_days: 90
  step_minutes: 30  # times are offered on the hour and the half hour

closed:
  public_holidays: SP
  dates:  # city holidays and Carnival are not in the public list
    - 2027-02-08 a 2027-02-09
    - 2027-05-27
    - 2027-12-08
    - {from: 2027-12-24, to: 2027-12-31}

payment: Aceitamos Pix, dinheiro e cartão de débito ou crédito, em até 3 vezes sem juros. O pagamento é feito no dia do exame.

units:
  - name: Cambuí
    aliases: [matriz]
    address: Rua dos Ipês Amarelos, 450, Cambuí, Campinas
    rooms: [ultrassom 1, ultrassom 2, consultório]
    hours:
      - {days: mon-fri, times: "07:30-19:00"}
      - {days: sat, times: "08:00-12:00"}
  - name: Barão Geraldo
    aliases: [Barão]
    address: Avenida das Sibipirunas, 1210, sala 8, Barão Geraldo, Campinas
    rooms: [ultrassom 1]
    hours:
      - {days: mon-fri, times: "08:00-18:00"}
    closed: [2027-07-19 a 2027-07-23]

insurances:
  - name: PARTICULAR  # this name means that the patient pays the listed price
  - name: UNIMED
    bring: Traga a carteirinha da Unimed e um documento com foto.
    plans:  # asked for only when the answer changes something
      - name: Nacional
      - name: Essencial
        aliases: [básico]
        procedures:
          - Consulta ginecológica
          - Consulta de pré-natal
          - Ultrassom transvaginal
          - Ultrassom pélvico
          - Ultrassom obstétrico
          - Ultrassom de mamas
          - Ultrassom de abdome total
          - Ultrassom de tireoide
        doctors: [Dra. Helena Vasconcelos, Dra. Marina Okada, Dr. Caio Bittencourt]
  - name: BRADESCO SAÚDE
    aliases: [bradesco]
    bring: Traga a carteirinha e um documento com foto.
  - name: SULAMÉRICA
    aliases: [sul américa]
    bring: Traga a carteirinha e um documento com foto.
  - name: AMIL
    bring: Traga a carteirinha e um documento com foto.

procedures:  # without `insurances`, a procedure takes them all
  - name: Consulta ginecológica
    aliases: [ginecologista, gineco, consulta de rotina]
    minutes: 30
    price: 380
    room: consultório
    ages: {min: 12}
  - name: Consulta de pré-natal
    aliases: [pré-natal, obstetra]
    minutes: 30
    price: 420
    room: consultório
    preparation: Traga o cartão da gestante e os exames mais recentes.
  - name: Ultrassom transvaginal
    aliases: [transvaginal, endovaginal]
    lay_names: [ultrassom do útero, ultrassom dos ovários]  # shared, so the patient is asked which
    minutes: 30
    price: 230
    room: &ultrassom [ultrassom 1, ultrassom 2]  # either will do
    preparation: Esvazie a bexiga antes do exame.
    ages: {min: 18}
  - name: Ultrassom pélvico
    aliases: [pélvico, ultrassom da pelve]
    lay_names: [ultrassom do útero, ultrassom dos ovários, ultrassom da barriga]
    minutes: 30
    price: 200
    room: *ultrassom
    preparation: Beba 4 copos de água uma hora antes e não urine até o exame.
  - name: Ultrassom obstétrico
    aliases: [obstétrico, obstétrico simples]
    lay_names: &bebe [ultrassom do bebê, ultrassom de gravidez, ultrassom de gestante]
    minutes: 30
    price: 250
    room: *ultrassom
    twins: {minutes: 60, price: 390}
  - name: Ultrassom obstétrico com Doppler
    aliases: [obstétrico com doppler, doppler]
    lay_names: *bebe
    minutes: 30
    price: 380
    insurances: [PARTICULAR, UNIMED, BRADESCO SAÚDE, SULAMÉRICA]
    room: *ultrassom
    gestational_window: {from: 24w0d, to: 41w0d}
    twins: {minutes: 60, price: 590}
    medical_order: true
  - name: Morfológico do 1º trimestre
    aliases: [translucência nucal, TN]
    lay_names: [morfológico]
    minutes: 60
    price: 490
    insurances: [PARTICULAR, UNIMED, BRADESCO SAÚDE, SULAMÉRICA]
    room: *ultrassom
    preparation: Traga os ultrassons anteriores desta gestação.
    gestational_window: {from: 11w0d, to: 13w6d}
    twins: {minutes: 90, price: 780}
    medical_order: true
  - name: Morfológico do 2º trimestre
    lay_names: [morfológico]
    minutes: 60
    price: 560
    insurances: [PARTICULAR, UNIMED, BRADESCO SAÚDE, SULAMÉRICA]
    room: *ultrassom
    preparation: Traga os ultrassons anteriores e não passe creme na barriga no dia.
    gestational_window: {from: 20w0d, to: 23w6d}
    twins: {minutes: 120, price: 890}
    medical_order: true
    authorization: {BRADESCO SAÚDE: bring}  # the patient brings the insurer's authorisation
  - name: Ecocardiograma fetal
    aliases: [eco fetal, ecocardio, ecocardiografia fetal, ultrassom do coração do bebê]
    minutes: 45
    gap_minutes: 15  # the doctor writes the report before the next patient
    price: 620
    insurances: [PARTICULAR, UNIMED, SULAMÉRICA]
    room: ultrassom 2
    gestational_window: {from: 24w0d, to: 28w6d}
    twins: {minutes: 75, price: "1.050,00"}
    medical_order: true
    authorization: {UNIMED: staff, SULAMÉRICA: bring}  # Unimed's is requested by the staff
  - name: Ultrassom 3D/4D
    aliases: [3D, 4D, ultrassom 3D, ultrassom 4D]
    lay_names: *bebe
    minutes: 30
    price: 450
    insurances: PARTICULAR
    room: ultrassom 2
    preparation: Faça um lanche leve meia hora antes.
    gestational_window: {from: 26w0d, to: 30w6d}
  - name: Ultrassom de mamas
    aliases: [mamas, ultrassom mamário, ultrassom dos seios]
    minutes: 30
    price: 210
    room: *ultrassom
    preparation: Não use desodorante nem talco no dia. Traga a última mamografia, se tiver.
  - name: Ultrassom de abdome total
    aliases: [abdome total, abdômen total, ultrassom abdominal, ultrassom de abdome]
    lay_names: [ultrassom da barriga]
    minutes: 30
    price: 280
    room: *ultrassom
    preparation: Faça jejum de 8 horas. Uma hora antes, beba 4 copos de água e não urine.
  - name: Ultrassom de tireoide
    aliases: [tireoide]
    minutes: 30
    price: 190
    room: *ultrassom
  - name: Amniocentese
    staff_only: true  # only the staff book it
  - name: Biópsia de vilo corial
    aliases: [vilo corial]
    staff_only: true

doctors:
  - name: Dra. Helena Vasconcelos
    aliases: [Dra. Lena]
    procedures:
      - Ultrassom transvaginal
      - Ultrassom obstétrico
      - Ultrassom obstétrico com Doppler
      - Morfológico do 1º trimestre
      - Morfológico do 2º trimestre
      - Ultrassom 3D/4D
    hours:
      - {days: [mon, wed, fri], times: "08:00-12:00", unit: Cambuí}
      - {days: [tue, thu], times: "13:00-18:00", unit: Barão Geraldo}
      - {days: sat, times: "08:00-12:00", unit: Cambuí, alternate_weeks_from: 2027-01-09, insurances: PARTICULAR}
    absences:
      - {from: 2027-07-05, to: 2027-07-16}
    daily_quota: {UNIMED: 4}
  - name: Dra. Marina Okada
    procedures: [Consulta ginecológica, Consulta de pré-natal, Ultrassom transvaginal, Ultrassom pélvico, Ultrassom de mamas]
    hours:
      - {days: [mon, wed], times: "13:30-19:00", unit: Cambuí}
      - {days: [tue, thu, fri], times: "08:00-12:00", unit: Cambuí}
    extra_days:
      - {date: 2027-10-16, times: "08:00-12:00", unit: Cambuí, procedures: Ultrassom de mamas}
    absences:
      - {from: 2027-03-10, to: 2027-03-10, times: "13:30-16:00"}
  - name: Dr. Caio Bittencourt
    procedures:
      - Ultrassom transvaginal
      - Ultrassom pélvico
      - Ultrassom obstétrico
      - Ultrassom de mamas
      - Ultrassom de abdome total
      - Ultrassom de tireoide
    hours:
      - {days: [mon, wed, fri], times: "08:00-12:00", unit: Barão Geraldo}
      - {days: [tue, thu], times: "07:30-09:30", unit: Cambuí, procedures: Ultrassom de abdome total}  # fasting
      - days: [tue, thu]
        times: ["09:30-12:00", "14:00-17:00"]
        unit: Cambuí
        procedures: [Ultrassom transvaginal, Ultrassom pélvico, Ultrassom obstétrico, Ultrassom de mamas, Ultrassom de tireoide]
  - name: Dr. Otávio Sampaio
    gender: male  # needed only when the name has no Dr. or Dra.
    procedures: [Ecocardiograma fetal, Ultrassom obstétrico com Doppler, Morfológico do 2º trimestre]
    insurances: [PARTICULAR, UNIMED, SULAMÉRICA]  # narrows each procedure's list
    ages: {min: 16, max: 60}
    hours:
      - {days: [mon, wed, fri], times: "14:00-18:00", unit: Cambuí}

faq:
  - question: Tem estacionamento?
    answer: A unidade Cambuí tem estacionamento gratuito. Em Barão Geraldo, há vagas na rua.
  - question: Posso levar acompanhante?
    answer: Pode, sim. Até dois acompanhantes entram na sala, e crianças são bem-vindas com um adulto.
  - question: Em quanto tempo o laudo fica pronto?
    answer: O laudo sai no mesmo dia, cerca de 30 minutos depois do exame.
  - question: Com quanta antecedência devo chegar?
    answer: Chegue 15 minutos antes, para fazer a ficha com calma.
  - question: Quais documentos preciso levar?
    answer: Um documento com foto e, se for pelo convênio, a carteirinha e o pedido médico.
  - question: Posso filmar ou tirar fotos do exame?
    answer: Pode fotografar a tela no fim do exame. As imagens também vão junto com o laudo.
  - question: Dá para saber o sexo do bebê no ultrassom?
    answer: Em geral dá a partir de 16 semanas, se a posição do bebê ajudar.
  - question: A clínica é acessível para cadeirantes?
    answer: Sim. As duas unidades têm rampa, elevador e banheiro adaptado.
  - question: Vocês atendem pelo SUS?
    answer: Não atendemos pelo SUS, só particular e pelos convênios credenciados.
  - question: Vocês dão recibo para reembolso?
    answer: Sim, entregamos o recibo no dia do exame para você pedir o reembolso ao seu convênio.
  - question: Menor de idade precisa ir com responsável?
    answer: Sim, menores de 18 anos precisam vir com um responsável, que deve trazer um documento com foto.

texts:  # new wordings for fixed texts, by name
  take_your_time: Sem pressa! Quando quiser continuar, é só me chamar por aqui.

reminders:
  before:
    - {days: 1, at: "10:00"}
    - {hours: 3}
  between: "08:00-20:00"
  template:  # approved in WTS; reaches patients who have not written for 24 hours
    id: 8b0d7c52-1e4f-4a69-b3d0-5c2f9e6a7b01
    parameters: {nome: first_name, exame: procedure, quando: when, endereco: address, preparo: preparation}
  without_lookup: false

change_template:  # tells a patient that the staff booked, moved or cancelled
  id: 8b0d7c52-1e4f-4a69-b3d0-5c2f9e6a7b02
  parameters: {nome: first_name, exame: procedure, mudanca: change, quando: when}

retention:
  conversation_days: 180
  appointment_days: 1825

pilot:
  phones: ["+55 19 90000-0001", "+55 19 90000-0002", "+55 19 90000-0003", "+55 19 90000-0004"]
  outside_staff_hours: true

calendar:
  kind: builtin

functions:
  - name: criar_lead
    description: Cria um lead no CRM
    status: draft
    url: https://crm.example.com/leads
    method: PUT
    secret_env: OTIMUS_TOOL_SECRET_CRM
    read_only: false
    strict: true
    on: [booked, transferred]
    schema: {type: object, properties: {telefone: {type: string}}, required: [telefone], additionalProperties: false}

notifications:
  - {email: [recepcao@example.com], on: [emergency]}
  - {webhook: "https://crm.example.com/otimus", secret_env: OTIMUS_TOOL_SECRET_AVISOS, on: [alert], include_cpf: true}
