about: By default a booking is followed by a transfer, and the assistant serves on until an attendant writes.
clinic: ../plain_clinic.yaml
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de mamas pela unimed amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de mamas, nome_convenio: UNIMED, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: 08:00
  - patient: 8h
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: Maria Souza
  - patient: sim
    reply: Agendamento confirmado
    booked:
      - {procedure: Ultrassom de mamas, doctor: Dra. Júlia Prado, start: 2027-03-02 08:00}
    transfer: after_booking
    note: [Maria Souza, 02/03, 08:00]
  - patient: tem algum preparo?
    model:
      - Só não use desodorante no dia.
    reply: desodorante
  - attendant: Oi, Maria! Está tudo certo.
    patient: obrigada
    silent: true
