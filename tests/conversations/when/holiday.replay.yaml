about: A holiday is a date. Tiradentes is on 21/04.
now: 2027-03-01 09:00
steps:
  - patient: tireoide particular depois do feriado de tiradentes
    reply: [a partir de 22/04, "22/04, às"]
