about: After a booking, "o ultrassom" is the one that she booked.
now: 2027-03-01 09:00
modes: [guided]
steps:
  - patient: qnt ta o ultrassom de tireoide
    reply: R$
  - patient: quero marcar particular amanhã
  - patient: "1"
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
  - patient: sim
    booked: {procedure: Ultrassom de tireoide}
  - patient: o ultrassom demora quanto tempo?
    reply: Ultrassom de tireoide leva
