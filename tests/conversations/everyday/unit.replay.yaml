about: Offers, read-back and confirmation carry the unit that she asked for.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: tireoide particular em barão geraldo na quarta
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-03}
        result: [HORARIOS, Barão Geraldo]
    reply: [Barão Geraldo, 08:00]
    never: Cambuí
  - patient: 8h
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [Barão Geraldo, Sibipirunas]
  - patient: sim
    reply: Sibipirunas
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-03 08:00
        unit: Barão Geraldo
    never: Ipês Amarelos
