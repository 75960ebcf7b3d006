about: Code ends a conversation that goes round in circles, although the model would go on.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: girassol
    model:
      - Qual horário fica melhor para você?
  - patient: abacate
    model:
      - Qual horário fica melhor para você?
  - patient: pipoca
    model:
      - Qual horário fica melhor para você?
  - patient: janela
    model:
      - Qual horário fica melhor para você?
  - patient: tapete
    model:
      - Qual horário fica melhor para você?
  - patient: laranja
    reply: equipe
    transfer: stalled
