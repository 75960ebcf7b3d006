about: With no model, a patient who writes in Spanish is passed to the staff, and told so in her language.
now: 2027-03-01 09:00
steps:
  - patient: hola, quisiera pedir un turno para una ecografía, por favor
    reply: nuestro equipo
    transfer: unanswered
    note: outro idioma
