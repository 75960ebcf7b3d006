about: Two exams for a returning patient need no optional key in the clinic file.
clinic: ../plain_clinic.yaml
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - procedure: Ultrassom de mamas
    doctor: Dra. Júlia Prado
    start: 2027-02-02 09:00
    phone: +5511900000001
    patient: Maria Souza
    cpf: 529.982.247-25
    birth_date: 12/03/1990
steps:
  - patient: quero marcar mamas e transvaginal amanhã, particular
    model:
      - call: consultar_horarios
        with:
          nome_procedimento: Ultrassom de mamas + Ultrassom transvaginal
          nome_convenio: PARTICULAR
          data_interesse: 2027-03-02
        result: HORARIOS
    reply: 08:00
  - patient: 8h
    reply: Maria
    never: Souza
  - patient: é pra mim sim
    reply: [Maria, mamas, transvaginal]
  - patient: sim
    booked:
      - procedure: Ultrassom de mamas
        doctor: Dra. Júlia Prado
        start: 2027-03-02 08:00
        patient: Maria Souza
        cpf: 529.982.247-25
        birth_date: 12/03/1990
      - procedure: Ultrassom transvaginal
        doctor: Dra. Júlia Prado
        start: 2027-03-02 08:30
        patient: Maria Souza
        cpf: 529.982.247-25
        birth_date: 12/03/1990
    transfer: after_booking
