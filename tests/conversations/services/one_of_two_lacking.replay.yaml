about: Of two exams, the one that the clinic lacks is not dropped in silence.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide e densitometria, particular
    reply: ['Não encontrei "densitometria"', Para Ultrassom de tireoide]
