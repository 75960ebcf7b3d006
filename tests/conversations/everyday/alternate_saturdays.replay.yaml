about: Saturdays are worked every other week, and only for private patients.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: transvaginal particular no sábado dia 13/03
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom transvaginal, nome_convenio: PARTICULAR, data_interesse: 2027-03-13}
        result: SEM_HORARIOS
    tools: consultar_horarios SEM_HORARIOS
  - patient: e dia 06/03?
    reply: [06/03, 08:00]
    tools: consultar_horarios HORARIOS
  - patient: na verdade vai ser pela amil
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom transvaginal, nome_convenio: AMIL, data_interesse: 2027-03-06}
        result: SEM_HORARIOS
    tools: consultar_horarios SEM_HORARIOS
