about: A move goes to the staff with the appointment and the new time wanted.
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
  - patient: queria remarcar meu exame pra dia 09/03 de manhã
    model:
      - call: transferir_atendimento
        with: {motivo: "Remarcação: prefere 09/03 de manhã"}
        result: Atendimento transferido com sucesso.
    reply: continua valendo
    never: remarcado
    transfer: reschedule
    note: [abdome total, 04/03, 08:00, 09/03]
