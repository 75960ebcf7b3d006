about: A no to the nearest exam ends the request.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: marcar ultrassom do abdome superior, particular
  - patient: não
    never: [entendi, Raio-X, abdome]
    tools: []
