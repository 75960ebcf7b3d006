about: With two appointments, the note names the one that she means.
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
  - procedure: Ultrassom de tireoide
    doctor: Dr. Caio Bittencourt
    start: 2027-03-11 10:00
    phone: +5511900000001
    patient: Maria Souza
    cpf: 529.982.247-25
    birth_date: 12/03/1990
steps:
  - patient: quero cancelar
    model:
      - "Qual deles: o abdome total, em 04/03, ou a tireoide, em 11/03?"
    reply: [04/03, 11/03]
  - patient: o da tireoide
    model:
      - call: transferir_atendimento
        with: {motivo: "Cancelamento: ultrassom de tireoide"}
        result: Atendimento transferido com sucesso.
    transfer: cancel
    note: "Agendamento: Maria Souza, Ultrassom de tireoide"
