about: A vague name gets one question, and no search.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar um ultrassom particular amanhã
    model:
      - Claro! Qual é o nome do exame?
    reply: exame
    tools: []
  - patient: tireoide
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
