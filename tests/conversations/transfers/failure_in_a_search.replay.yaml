about: "The calendar is down: no time is invented."
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - broken: calendar
    patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: FALHA_CONSULTA
    reply: problema
    never: 09:30
    transfer: failure
    note: Ultrassom de tireoide
