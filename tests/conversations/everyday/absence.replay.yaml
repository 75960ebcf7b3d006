about: A doctor's afternoon off is not offered.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: ginecologista particular dia 10/03
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Consulta ginecológica, nome_convenio: PARTICULAR, data_interesse: 2027-03-10}
        result: [HORARIOS, 16:00]
    reply: 16:00
    never: [13:30, 15:30]
