about: The time goes to someone else after the read-back, and others are offered.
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
  - agenda:
      - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-02 09:30}
    patient: sim
    reply: 10:00
    never: Agendamento confirmado
    tools: agendar_consulta HORARIO_INDISPONIVEL
  - patient: pode ser amanhã às 10h
    reply: [Maria Souza, 02/03, 10:00]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-02 10:00}
