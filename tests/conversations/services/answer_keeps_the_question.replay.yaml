about: An answer picks among the teleconsultations that she was asked about.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: queria uma teleconsulta particular
  - patient: com o cardio
    reply: Para Teleconsulta Cardiologia
