about: The exam's window has passed.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar translucência nucal particular, estou de 17 semanas
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Morfológico do 1º trimestre, nome_convenio: PARTICULAR}
        result: ENCAMINHAR
    reply: equipe
    transfer: gestational_window
    note: [17 semanas, Morfológico do 1º trimestre]
