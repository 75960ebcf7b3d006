about: A correction to an exam that the clinic lacks withdraws the times of the first.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de abdome particular
    reply: Para Ultrassom de abdome total
  - patient: vi aqui que é abdome superior
    reply: não encontrei
    never: 01/03
