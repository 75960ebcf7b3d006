about: Days on which she is away are left out.
now: 2027-03-01 09:00
steps:
  - patient: queria tireoide particular, viajo amanhã e volto dia 17
    reply: [fora do período de 02/03 a 17/03, "18/03, às"]
    never: ["02/03, às", "16/03, às"]
