about: A cancellation goes to the staff with the exact appointment, and is not said to be done.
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
  - patient: preciso cancelar meu exame
    model:
      - call: transferir_atendimento
        with: {motivo: "Cancelamento: pede para cancelar"}
        result: Atendimento transferido com sucesso.
    reply: continua valendo
    never: cancelado
    transfer: cancel
    note: [Maria Souza, abdome total, 04/03, 08:00]
