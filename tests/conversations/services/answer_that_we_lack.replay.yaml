about: A visit in person does not stand in for the teleconsultation that the clinic lacks.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: queria uma teleconsulta particular
  - patient: pediatra
    reply: não encontrei
    tools: []
