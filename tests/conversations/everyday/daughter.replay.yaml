about: A minor is booked under her own data, with a guardian's name.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã pra minha filha
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: 09:30
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Luísa Souza, 390.533.447-05, 20/06/2012
    reply: responsável
  - patient: Maria Souza
    reply: [Luísa Souza, Maria Souza]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Luísa Souza
        cpf: 390.533.447-05
        birth_date: 20/06/2012
        guardian: Maria Souza
