about: An appointment made from another phone is for the staff's eyes only.
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - procedure: Ultrassom de tireoide
    doctor: Dr. Caio Bittencourt
    start: 2027-03-11 10:00
    phone: +5511900000002
    patient: Maria Souza
    cpf: 529.982.247-25
    birth_date: 12/03/1990
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: Maria Souza
    never: [já tem, 11/03]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
    never: 11/03
    note: 11/03
