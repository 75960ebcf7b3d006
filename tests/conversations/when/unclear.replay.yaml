about: Words about time that cannot be read lead to a question, and the answer is searched.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar tireoide particular depois da natação
    reply: Que dias e horários
    never: "02/03"
  - patient: a partir das 15h
    reply: 02/03, às 15:00
    never: às 14
