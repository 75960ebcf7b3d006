about: An insurer is not said to be taken for an exam that the clinic lacks.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: a unimed cobre ressonância do joelho?
    reply: não encontrei
    never: [Sim, Raio-X]
