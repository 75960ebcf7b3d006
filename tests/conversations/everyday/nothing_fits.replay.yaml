about: When nothing fits, she is told so and gets the nearest.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: tireoide particular, só posso depois das 19h
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR}
        result: SEM_HORARIOS
    reply: não encontrei
    tools: consultar_horarios SEM_HORARIOS
