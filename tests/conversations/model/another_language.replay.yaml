about: The model serves a patient who writes in English.
now: 2027-03-01 09:00
steps:
  - patient: Hello, I would like to book an ultrasound, please
    model:
      - Of course! Which ultrasound do you need?
    reply: Which ultrasound
