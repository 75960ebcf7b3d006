about: Guided mode gives up when it fails twice to understand.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    reply: 09:30
  - patient: abacaxi paralelo
    reply: não entendi
  - patient: girassol quadrado
    reply: equipe
    transfer: stalled
    note: Ultrassom de tireoide
