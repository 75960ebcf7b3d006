about: Several short messages get one reply.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: [bom dia, qria marca tireoide, particular, amanha]
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: [maria souza, 52998224725, 12/03/90]
    reply: [Maria Souza, 12/03/1990]
  - patient: isso mesmo
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
        cpf: 529.982.247-25
        birth_date: 12/03/1990
