about: She books for herself and then for her mother, and their data are never mixed.
now: 2027-03-01 09:00
modes: [guided, model]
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
    reply: [Maria Souza, terça-feira, 02/03, 09:30]
    never: Agendamento confirmado
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
  - patient: agora quero o mesmo exame pra minha mãe, amanhã também, particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: 10:00
    never: 09:30
  - patient: 10h
    reply: [nome completo, CPF]
  - patient: Ana Lima 111.444.777-35 05/08/1962
    reply: Ana Lima
    never: Maria
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 10:00
        patient: Ana Lima
        cpf: 111.444.777-35
        birth_date: 05/08/1962
