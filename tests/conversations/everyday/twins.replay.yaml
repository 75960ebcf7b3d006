about: Twins take longer and cost more, and the read-back says so.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: ultrassom obstétrico simples particular na quarta com a dra helena, são gêmeos
    model:
      - call: consultar_horarios
        with:
          nome_medico: Dra. Helena Vasconcelos
          nome_procedimento: Ultrassom obstétrico
          nome_convenio: PARTICULAR
          data_interesse: 2027-03-03
        result: HORARIOS
    reply: 08:00
  - patient: 8h
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [gêmeos, 60 minutos, R$ 390]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom obstétrico
        doctor: Dra. Helena Vasconcelos
        start: 2027-03-03 08:00
        minutes: 60
        price: 390
