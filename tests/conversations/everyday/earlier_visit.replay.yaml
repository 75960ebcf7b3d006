about: A consultation that otimus cannot see is the staff's to check, before a return is booked.
clinic: ../../reception/general_clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: quero marcar o retorno com a Dra. Selma, particular
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [Não encontrei, "R$ 350,00"]
  - patient: mas eu consultei com ela faz duas semanas
    transfer: earlier_visit
    note: [Maria Souza, Consulta de cardiologia]
