about: The assistant is silent once an attendant writes, except for an emergency, and is back in a new session.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - attendant: Oi, aqui é a Paula, da recepção.
    silent: true
  - patient: 09:30
    silent: true
  - patient: estou com muita falta de ar e dor no peito
    reply: 192
    note: URGENTE
    transfer: emergency
  - new_session: true
    patient: oi
    reply: assistente virtual
