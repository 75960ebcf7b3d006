about: At night, what she writes after the guidance is neither a new alarm nor "não entendi".
now: 2027-03-01 23:00
steps:
  - patient: meu pai desmaiou
    reply: "192"
    transfer: emergency
  - patient: ta bom vou ligar pro samu
    reply: Não espere por nós
    never: [emergência. Ligue, não entendi]
