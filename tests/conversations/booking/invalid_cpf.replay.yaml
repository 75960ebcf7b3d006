about: A CPF with wrong check digits is asked for again, and nothing else is.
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
  - patient: Maria Souza, 529.982.247-26, 12/03/1990
    reply: CPF
    never: nome completo
  - patient: 529.982.247-25
    reply: [Maria Souza, 09:30]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
        cpf: 529.982.247-25
        birth_date: 12/03/1990
