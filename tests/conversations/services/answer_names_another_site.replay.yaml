about: An answer that is none of the options still belongs to the question.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: raio x da coluna, particular
    reply: [lombar, cervical]
  - patient: errei, é do ombro
    reply: Para Raio-X de ombro
