about: The gestational age settles which morphology scan is meant.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar o morfológico, particular, na quarta
    model:
      - Com quantas semanas você está hoje?
    reply: semanas
  - patient: 21 semanas
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Morfológico do 2º trimestre, nome_convenio: PARTICULAR, data_interesse: 2027-03-03}
        result: HORARIOS
    reply: [2º trimestre, 03/03]
