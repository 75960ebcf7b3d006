about: Two searches made together are offered as one list, and a third is not run.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular, terça ou quinta
    model:
      - - call: consultar_horarios
          with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
          result: HORARIOS
        - call: consultar_horarios
          with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-04}
          result: HORARIOS
        - call: consultar_horarios
          with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-09}
          result: DADOS_INVALIDOS
    reply: [02/03, 04/03]
    never: 09/03
