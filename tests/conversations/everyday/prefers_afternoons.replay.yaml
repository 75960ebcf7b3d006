about: A preference holds across turns.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar tireoide, só posso à tarde
    model:
      - Vai ser por convênio ou particular?
    reply: convênio
  - patient: particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR}
        result: [HORARIOS, 14:00]
    reply: 14:00
    never: [08:00, 09:30, 11:00]
  - patient: e semana que vem?
    reply: [09/03, 14:00]
    never: [02/03, 08:00, 09:30]
