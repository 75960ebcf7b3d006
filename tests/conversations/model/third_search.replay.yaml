about: A turn has two searches.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-03}
        result: HORARIOS
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-04}
        result: DADOS_INVALIDOS
      - Amanhã, terça-feira, 02/03, tenho às 09:30 e às 14:00, com o Dr. Caio. Qual fica melhor?
    reply: 09:30
