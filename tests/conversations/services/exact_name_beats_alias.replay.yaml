about: An alias does not swallow a more exact name.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: fisio respiratoria particular
    reply: Para Fisioterapia respiratória
