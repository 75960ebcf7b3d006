about: A yes on the next day gets a fresh read-back, and only the second one books.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular quinta
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-04}
        result: HORARIOS
    reply: [04/03, 09:30]
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [04/03, 09:30]
  - wait: 1d 1h
    patient: sim
    reply: [Maria, 04/03, 09:30]
    tools: agendar_consulta CONFIRMACAO_PENDENTE
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-04 09:30}
