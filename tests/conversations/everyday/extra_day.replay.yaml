about: An extra Saturday is offered for the exam that it is for.
now: 2027-10-04 09:00
modes: [guided, model]
steps:
  - patient: ultrassom de mamas particular dia 16/10
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de mamas, nome_convenio: PARTICULAR, data_interesse: 2027-10-16}
        result: [HORARIOS, Marina]
    reply: [16/10, 08:00, Marina]
