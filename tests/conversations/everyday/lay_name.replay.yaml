about: A lay name that fits two exams is asked about.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: preciso de um ultrassom da barriga, particular
    model:
      - É o ultrassom pélvico ou o de abdome total?
    reply: [pélvico, abdome total]
    tools: []
  - patient: o de abdome
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de abdome total, nome_convenio: PARTICULAR}
        result: HORARIOS
    reply: [02/03, 07:30]
