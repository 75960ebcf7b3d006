about: Later than the day's last time is not another time of that day.
now: 2027-03-01 09:00
steps:
  - patient: tireoide particular amanhã
    reply: "16:30"
  - patient: esses não dá, queria mais pro final da tarde
    reply: Não tenho horário
    never: 02/03, às
