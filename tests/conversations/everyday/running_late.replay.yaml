about: Running late goes straight to the staff, with today's appointment.
now: 2027-03-04 07:50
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
  - patient: vou atrasar uns 15 min, tô no trânsito
    model:
      - call: transferir_atendimento
        with: {motivo: "Atraso: 15 minutos"}
        result: Atendimento transferido com sucesso.
    reply: equipe
    transfer: late
    note: [abdome total, 08:00]
