about: A photo is acknowledged, the booking goes on by asking which exam it names, and the staff's note mentions it.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - media: image
    reply: [Recebi, qual exame]
  - patient: tireoide, particular, amanhã
    reply: 09:30
  - patient: prefiro falar com uma atendente
    transfer: person
    note: [foto, tireoide]
