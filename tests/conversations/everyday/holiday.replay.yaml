about: A public holiday is named, with the nearest days.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: tireoide particular dia 21/04
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-04-21}
        result: [SEM_HORARIOS, Tiradentes]
    reply: feriado
    tools: consultar_horarios SEM_HORARIOS
