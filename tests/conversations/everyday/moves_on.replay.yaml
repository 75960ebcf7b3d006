about: Later and another day move on without repeating.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: tireoide particular amanhã de manhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
      - Amanhã tenho às 09:30 e às 10:00. Qual fica melhor?
    reply: 09:30
  - patient: tem mais tarde?
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: [HORARIOS, 14:00]
      - Amanhã tenho às 14:00. Pode ser?
    reply: [14:00]
    never: 09:30
  - patient: outro dia
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR}
        result: [HORARIOS, 04/03]
      - Tenho quinta-feira, 04/03, às 14:00. Pode ser?
    reply: 04/03
    never: 02/03
