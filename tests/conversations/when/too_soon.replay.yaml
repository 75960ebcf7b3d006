about: A refusal of today says why.
clinic: ../plain_clinic.yaml
now: 2027-03-01 10:45
steps:
  - patient: tem mamas particular pra hj?
    reply: [Já não consigo marcar, de antecedência]
