about: "She asks for a person: one notice, a note with what was collected, and then silence."
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: quero falar com uma atendente
    reply: equipe
    tools: transferir_atendimento
    transfer: person
    note: [Ultrassom de tireoide, particular]
  - patient: oi?
    silent: true
