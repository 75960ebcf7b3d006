about: The last time of a day is found whatever its hour, and a single offer names its exam.
clinic: ../plain_clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: mamas particular no último horário de quarta
    reply: [Vi a agenda para Ultrassom de mamas, "03/03, às 11:30"]
    never: "11:00"
