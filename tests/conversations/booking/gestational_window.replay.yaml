about: Only days inside the exam's window are offered, and the read-back gives the age on that day.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar translucência nucal particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Morfológico do 1º trimestre, nome_convenio: PARTICULAR}
        result: [DADOS_INVALIDOS, semanas]
    reply: semanas
  - patient: minha DUM foi 28/12/2026
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Morfológico do 1º trimestre, nome_convenio: PARTICULAR}
        result: HORARIOS
    reply: [15/03, 08:00]
    never: [02/03, 12/03]
  - patient: dia 15 às 8h
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [15/03, 11 semanas]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Morfológico do 1º trimestre
        doctor: Dra. Helena Vasconcelos
        start: 2027-03-15 08:00
        minutes: 60
