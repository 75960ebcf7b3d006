about: At night the notice says when the staff return, and the assistant keeps serving.
now: 2027-03-01 22:00
modes: [guided, model]
steps:
  - patient: quero falar com uma atendente
    reply: [02/03, 07:30]
    transfer: person
  - patient: precisa de jejum pro abdome total?
    model:
      - "Precisa, sim: jejum de 8 horas."
    reply: jejum de 8 horas
