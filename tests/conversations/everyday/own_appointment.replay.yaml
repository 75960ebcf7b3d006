about: Day, time, address and preparation come from the agenda.
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - procedure: Ultrassom de abdome total
    doctor: Dr. Caio Bittencourt
    start: 2027-03-04 08:00
    phone: +5511900000001
    patient: Maria Souza
    cpf: 529.982.247-25
    birth_date: 12/03/1990
steps:
  - patient: que dia é o meu exame mesmo?
    model:
      - Seu ultrassom de abdome total é na quinta-feira, 04/03, às 08:00.
    reply: [04/03, 08:00]
  - patient: qual o endereço?
    model:
      - Fica na Rua dos Ipês Amarelos, 450, no Cambuí.
    reply: Ipês Amarelos
    never: Sibipirunas
  - patient: precisa de jejum?
    model:
      - "Precisa: jejum de 8 horas."
    reply: jejum de 8 horas
