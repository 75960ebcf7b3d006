about: A question about an exam that the clinic lacks is not answered for the one being booked.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular
  - patient: e a mamografia, quanto custa?
    reply: Não encontrei "mamografia"
    never: R$
