about: An unknown tool and broken JSON get results from which the model can recover.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: listar_agenda
        result: DADOS_INVALIDOS
      - call: consultar_horarios
        with: '{"nome_medico": '
        result: DADOS_INVALIDOS
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: 09:30
