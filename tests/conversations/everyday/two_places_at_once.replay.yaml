about: She is told when a time clashes with a visit that she already has, and gets others.
now: 2027-03-01 09:00
agenda:
  - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-02 09:30, patient: Maria Souza,
     cpf: 529.982.247-25, birth_date: 12/03/1990, phone: "+5511900000001"}
steps:
  - patient: ginecologista particular amanhã às 9:30
  - patient: pode ser
    reply: É para Maria?
  - patient: sim
    reply: [já tem Ultrassom de tireoide, Qual fica melhor]
    never: Posso confirmar
