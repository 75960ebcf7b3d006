about: The nearest exam is priced only once she says that it is hers.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: quanto custa ultrassom de tireoide com doppler?
    reply: não encontrei
    never: R$
  - patient: a normal mesmo
    reply: 130,00
