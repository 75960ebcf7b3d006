about: After an alarm she says that it is no emergency, and is served. The staff keep their note.
now: 2027-03-01 09:00
steps:
  - patient: estou com uma dor forte no peito
    reply: "192"
    transfer: emergency
    note: dor forte no peito
  - patient: não é emergência, essa dor no peito eu tenho faz meses, só quero marcar
    reply: Qual exame
    never: "192"
  - patient: ultrassom de tireoide particular amanhã
    reply: 09:30
