about: On a shared phone, another person gives her own data.
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - procedure: Ultrassom de mamas
    doctor: Dra. Marina Okada
    start: 2027-02-02 09:00
    phone: +5511900000001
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
    reply: Maria
  - patient: é pra outra pessoa
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento dela?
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
        start: 2027-03-02 09:30
        patient: Ana Lima
        cpf: 111.444.777-35
        birth_date: 05/08/1962
