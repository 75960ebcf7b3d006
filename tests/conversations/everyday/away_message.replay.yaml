about: Her phone's away message gets no reply, and the booking goes on afterwards.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    reply: 09:30
  - patient: Obrigada pelo contato! No momento estou indisponível, responderei assim que possível.
    silent: true
  - patient: 09:30
    reply: nome completo
