# An invented clinic with the keys that are new in version 0.2.0. Never edit it.
name: Clínica Manacá
timezone: America/Sao_Paulo
address: Rua das Quaresmeiras, 215, Centro, Sorocaba
channel: "+55 15 3000-0200"  # the WTS number that this clinic answers

assistant:
  name: Bia
  tone: Simpática e objetiva. Trata por "você" e usa frases curtas.

transfer:
  department_id: 7c2e9a41-0b6d-4f35-8a17-d94e5b3c6f01  # the front desk
  departments:  # reasons that go elsewhere
    invoice: 7c2e9a41-0b6d-4f35-8a17-d94e5b3c6f02
    payment: 7c2e9a41-0b6d-4f35-8a17-d94e5b3c6f02
  after_booking: false
  hours:  # when someone reads transferred chats
    - {days: mon-fri, times: "07:00-19:00"}
    - {days: sat, times: "07:00-12:00"}

booking:
  min_notice_hours: 2
  horizon_days: 90
  guardian_cpf_under_years: 2  # a baby with no CPF is booked under the guardian's

closed:
  public_holidays: SP
  dates: [2027-12-24, 2027-12-31]  # city holidays and breaks

self_service:  # without it, cancelling and moving go to the staff
  cancel: true
  reschedule: true
  until_hours_before: 4

waitlist:  # a time that comes free is offered to whoever waits for it
  offer_minutes: 30
  expires_days: 30
  template:  # approved in WTS; reaches patients who have not written for 24 hours
    id: 5d1a8e30-6c92-4b7f-a0e4-2f8b7c9d1e03
    parameters: {nome: first_name, atendimento: procedure, quando: when}

payment: Aceitamos Pix, dinheiro e cartão de débito ou crédito. O pagamento é feito no dia do atendimento.
remote_instructions: O link da chamada de vídeo chega por este WhatsApp, 15 minutos antes da consulta.

units:
  - name: Centro
    aliases: [matriz]
    address: Rua das Quaresmeiras, 215, Centro, Sorocaba
    hours:
      - {days: mon-fri, times: "07:00-19:00"}
      - {days: sat, times: "07:00-12:00"}
  - name: Campolim
    address: Avenida dos Resedás, 1480, Campolim, Sorocaba
    hours:
      - {days: mon-fri, times: "07:00-20:00"}

insurances:
  - name: PARTICULAR  # this name means that the patient pays the listed price
  - name: UNIMED
    bring: Traga a carteirinha da Unimed e um documento com foto.
  - name: BRADESCO SAÚDE
    aliases: [bradesco]
    bring: Traga a carteirinha e um documento com foto.
  - name: AMIL
    bring: Traga a carteirinha e um documento com foto.

procedures:  # "cardiologista" and "médico do coração" follow from `speciality`, and need no alias
  - name: Consulta de clínica geral
    speciality: Clínica geral
    minutes: 30
    price: 220
    follow_up: {within_days: 30, minutes: 15}  # the "retorno": one for each visit, free unless it has a price
    remote: {price: 180}  # also by video, when the patient asks
  - name: Consulta de cardiologia
    speciality: Cardiologia
    minutes: 30
    price: 350
    ages: {min: 16}
    follow_up: {within_days: 30, minutes: 15}
  - name: Eletrocardiograma
    speciality: Cardiologia
    minutes: 15
    price: 90
    preparation: Não passe creme nem óleo no peito no dia do exame.
    medical_order: true
  - name: Consulta de dermatologia
    speciality: Dermatologia
    minutes: 30
    price: 300
    follow_up: {within_days: 45, minutes: 15, price: 100}
    remote: {price: 240}
  - name: Limpeza de pele
    speciality: Dermatologia
    minutes: 60
    price: 160
    price_from: true  # "a partir de R$ 160,00"
    insurances: PARTICULAR  # so nobody is asked "convênio ou particular?"
    preparation: Venha sem maquiagem.
  - name: Consulta de pediatria
    speciality: Pediatria
    minutes: 30
    price: 280
    ages: {max: 17}
    follow_up: {within_days: 15}
    preparation: Traga a caderneta de vacinação.
  - name: Consulta de ortopedia
    speciality: Ortopedia
    minutes: 30
    price: 320
    follow_up: {within_days: 30, minutes: 15}
  - name: Consulta de nutrição
    speciality: Nutrição
    minutes: 60
    price: 200
    insurances: [PARTICULAR, UNIMED]
    remote: {}  # by video at the same price
  - name: Sessão de psicoterapia
    speciality: Psicologia
    minutes: 50
    gap_minutes: 10
    price: 180
    insurances: [PARTICULAR, UNIMED]
    series: {max: 12}  # so many sessions can be booked at once
    remote: {}
  - name: Avaliação de fisioterapia
    speciality: Fisioterapia
    minutes: 60
    price: 150
  - name: Sessão de fisioterapia
    speciality: Fisioterapia
    minutes: 60
    price: 120
    requires: {procedure: Avaliação de fisioterapia, within_days: 180}
    series: {max: 10}
    preparation: Venha com roupa confortável.
  - name: Pilates em grupo
    minutes: 60
    price: 70
    insurances: PARTICULAR
    room: estúdio
    capacity: 4  # pupils in one class
    series: {max: 24}
  - name: Coleta de sangue
    minutes: 10
    price: 40
    price_from: true
    preparation: Confira no pedido médico se os seus exames pedem jejum.
    medical_order: true
  - name: Pequena cirurgia de pele
    speciality: Dermatologia
    staff_only: true  # only the staff book it

doctors:
  - name: Dra. Teresa Figueira
    procedures: [Consulta de clínica geral]
    hours:
      - {days: [mon, wed, fri], times: ["08:00-12:00", "14:00-17:00"], unit: Centro}
      - {days: [tue, thu], times: "08:00-12:00", unit: Campolim}
  - name: Dr. Augusto Meireles
    procedures: [Consulta de cardiologia, Eletrocardiograma]
    prices: {Consulta de cardiologia: 500}  # in place of the procedure's own price
    insurances: [PARTICULAR, BRADESCO SAÚDE]
    hours:
      - {days: [mon, wed, fri], times: "08:00-12:00", unit: Centro}
  - name: Dra. Noemi Barcelos
    procedures: [Consulta de cardiologia, Eletrocardiograma]
    hours:
      - {days: [tue, thu], times: "13:00-18:00", unit: Centro}
      - {days: fri, times: "14:00-18:00", unit: Campolim}
  - name: Dra. Íris Fontoura
    procedures: [Consulta de dermatologia, Limpeza de pele]
    hours:
      - {days: [mon, wed], times: "13:00-18:00", unit: Campolim}
      - {days: [tue, thu], times: "08:00-12:00", unit: Centro}
  - name: Dr. Vicente Arruda
    procedures: [Consulta de pediatria]
    hours:
      - {days: mon-fri, times: "14:00-18:00", unit: Centro}
      - {days: sat, times: "08:00-12:00", unit: Centro}
  - name: Dr. Heitor Kuroda
    procedures: [Consulta de ortopedia]
    hours:
      - {days: [tue, thu], times: ["08:00-12:00", "14:00-17:00"], unit: Campolim}
    daily_quota: {UNIMED: 6}
  - name: Maíra Toledo
    gender: female  # needed when the name has no Dr. or Dra.
    procedures: [Consulta de nutrição]
    hours:
      - {days: [mon, wed], times: "08:00-12:00", unit: Centro}
  - name: Estela Brito
    gender: female
    procedures: [Sessão de psicoterapia]
    hours:
      - {days: mon-thu, times: "14:00-20:00", unit: Campolim}
  - name: Dr. Murilo Pimentel
    procedures: [Avaliação de fisioterapia, Sessão de fisioterapia]
    hours:
      - {days: mon-fri, times: ["07:00-12:00", "14:00-17:00"], unit: Campolim}
  - name: Dandara Luz
    gender: female
    procedures: [Pilates em grupo]
    hours:
      - {days: mon-thu, times: ["07:00-09:00", "18:00-20:00"], unit: Campolim}
  - name: Posto de coleta
    procedures: [Coleta de sangue]
    hours:  # twenty patients a morning, who are seen as they arrive
      - {days: mon-sat, times: "07:00-09:30", unit: Centro, order_of_arrival: 20}

complaints:  # where the clinic sends each one; the assistant never guesses beyond this list
  Clínica geral: [gripe, tosse, dor de garganta, dor de cabeça, cansaço, check-up]
  Cardiologia: [pressão alta, colesterol alto]
  Dermatologia: [acne, espinha, mancha na pele, queda de cabelo, coceira, micose]
  Ortopedia: [dor no joelho, dor nas costas, dor na coluna, dor no ombro, torção]
  Nutrição: [emagrecer, ganhar massa muscular, reeducação alimentar]
  Psicologia: [ansiedade, estresse, luto]

faq:
  - question: Tem estacionamento?
    answer: A unidade Campolim tem estacionamento gratuito. No Centro, há um estacionamento pago ao lado.
  - question: Com quanta antecedência devo chegar?
    answer: Chegue 15 minutos antes, para fazer a ficha com calma.
  - question: Quais documentos preciso levar?
    answer: Um documento com foto e, se for pelo convênio, a carteirinha.
  - question: Em quanto tempo sai o resultado do exame de sangue?
    answer: A maioria dos resultados sai em até 3 dias úteis.
  - question: O que devo levar para a aula de pilates?
    answer: Venha com roupa confortável e traga meias antiderrapantes.
  - question: A clínica é acessível para cadeirantes?
    answer: Sim. As duas unidades têm rampa e banheiro adaptado.
  - question: Vocês atendem pelo SUS?
    answer: Não atendemos pelo SUS, só particular e pelos convênios credenciados.
  - question: Vocês dão recibo para reembolso?
    answer: Sim, entregamos o recibo no dia do atendimento.

reminders:
  before:
    - {days: 1, at: "10:00"}
  template:
    id: 5d1a8e30-6c92-4b7f-a0e4-2f8b7c9d1e01
    parameters: {nome: first_name, atendimento: procedure, quando: when, endereco: address}

change_template:  # tells a patient that the staff booked, moved or cancelled
  id: 5d1a8e30-6c92-4b7f-a0e4-2f8b7c9d1e02
  parameters: {nome: first_name, atendimento: procedure, mudanca: change, quando: when}

retention:  # agree on these with the clinic: see docs/privacy.md
  conversation_days: 180
  appointment_days: 1825

calls:
  numbers: ["+55 15 3000-0201"]
  transfer_to: "+55 15 3000-0202"

sms:
  status: draft
  name: Clínica Manacá
  account: AC00000000000000000000000000000000
  sender: "+5515900000000"
  secret_env: OTIMUS_TOOL_SECRET_TWILIO

functions:
  - name: laudo_pronto
    description: Diz se um laudo está pronto
    status: draft
    url: https://lab.example.com/mcp
    mcp_tool: report_status
    read_only: true
    auto_execute: true
    any_caller: true
    schema: {type: object, properties: {protocolo: {type: string}}, required: [protocolo]}
