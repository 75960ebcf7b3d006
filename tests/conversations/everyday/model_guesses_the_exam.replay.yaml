about: A model that picks one of two possible exams by itself is sent back to ask.
now: 2027-03-01 09:00
steps:
  - patient: preciso de um ultrassom da barriga, particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de abdome total, nome_convenio: PARTICULAR}
        result: DADOS_INVALIDOS
      - É o ultrassom pélvico ou o de abdome total?
    reply: [pélvico, abdome total]
