about: A refusal of today after its last time says so.
clinic: ../plain_clinic.yaml
now: 2027-03-01 15:00
steps:
  - patient: tem mamas particular pra hj?
    reply: [Já não consigo marcar, já passaram]
