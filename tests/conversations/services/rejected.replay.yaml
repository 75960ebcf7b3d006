about: What she turns down is not offered.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: não quero raio x, quero o médico de osso, particular
    reply: Para Consulta Ortopedia
    never: Raio-X
