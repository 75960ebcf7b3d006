about: Later and another day move on without repeating.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: tireoide particular amanhã de manhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: 09:30
  - patient: tem mais tarde?
    reply: [14:00]
    never: 09:30
  - patient: outro dia
    reply: 04/03
    never: 02/03
