about: When the model picks one of two possible exams by itself, the patient is asked which it is.
now: 2027-03-01 09:00
steps:
  - patient: preciso de um ultrassom da barriga, particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de abdome total, nome_convenio: PARTICULAR}
        result: DADOS_INVALIDOS
    reply: [pélvico, abdome total]
