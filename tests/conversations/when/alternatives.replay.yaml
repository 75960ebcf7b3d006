about: Each alternative gets options, and choosing a side drops the other's hours.
now: 2027-03-01 09:00
steps:
  - patient: tireoide particular, terça de manhã ou quinta à tarde
    reply: ["terça-feira, de manhã; ou quinta-feira, à tarde", "02/03, às 09:30", "04/03, às 14:00"]
    never: ["02/03, às 14", "04/03, às 09"]
  - patient: e na outra quinta?
    reply: 11/03, às 14:00
    never: 11/03, às 09
