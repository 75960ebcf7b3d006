about: A day that she rules out later is taken from those that she had named.
clinic: ../plain_clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: mamas particular, terça ou quinta
    reply: ["02/03, às", "04/03, às"]
  - patient: ah, terça não posso
    reply: 04/03, às
    never: [terça, quarta]
