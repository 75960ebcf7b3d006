about: A question that needed clarifying still gets its answer.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar um ultrassom, quanto custa?
    never: R$
  - patient: o de tireoide
    reply: [R$ 190, convênio ou particular]
