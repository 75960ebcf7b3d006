about: The soonest time respects the clinic's notice.
now: 2027-03-01 09:10
modes: [guided, model]
steps:
  - patient: tireoide particular, o mais rápido possível
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR}
        result: [HORARIOS, 01/03, 11:30]
    reply: 11:30
    never: 10:30
