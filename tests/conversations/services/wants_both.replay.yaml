about: Asked which of two exams, she may want both.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: raio x da coluna, particular
  - patient: os dois
    reply: [lombar, cervical, 01/03]
