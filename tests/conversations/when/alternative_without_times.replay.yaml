about: An alternative with no free time is named, and not passed over in silence.
clinic: ../plain_clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: mamas particular, pode ser sábado ou quarta às 10h30 ou sexta à noite
    reply: ["Não achei vaga", "sexta-feira, a partir das 18h"]
