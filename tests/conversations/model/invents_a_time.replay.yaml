about: A model that invents a time twice loses the turn to guided mode.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - Tenho amanhã às 13:15. Pode ser?
      - Tenho amanhã às 18:45. Pode ser?
    reply: [02/03, 09:30]
    never: [13:15, 18:45]
