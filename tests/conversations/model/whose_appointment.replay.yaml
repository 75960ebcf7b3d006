about: The model gives one sister's appointment to the other. Only its second, true reply is sent.
now: 2027-03-01 09:00
agenda:
- {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: "2027-03-04 10:00", patient: Ana Nunes Prado,
   cpf: 529.982.247-25, birth_date: "1990-03-12", phone: "+5511900000001"}
- {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: "2027-03-05 09:00", patient: Bia Nunes Prado,
   cpf: 111.444.777-35, birth_date: "1994-07-02", phone: "+5511900000001"}
steps:
- patient: me confundi toda aqui, qual das duas vai primeiro mesmo?
  model:
  - O exame da Bia é no dia 04/03.
  - O exame da Ana é no dia 04/03.
  reply: O exame da Ana
  never: O exame da Bia
