about: Guided mode finishes a booking that the model began.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: vou nesse das 09:30, logo que eu saio do plantão
    model:
      - fails: 503
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [Maria Souza, 02/03, 09:30]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
