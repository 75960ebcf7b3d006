about: The nearest exam is searched for only once she says that it is hers.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: marcar ultrassom do abdome superior, particular
    reply: [não encontrei, Ultrassom de abdome total]
    never: [tireoide, Raio-X]
    tools: []
  - patient: sim, pode ser
    reply: Para Ultrassom de abdome total
