about: Other business is offered to the staff, and passed on when she agrees.
now: 2027-03-01 09:00
steps:
  - patient: esqueci meu guarda-chuva na sala de espera ontem
    reply: Quer que eu passe
  - patient: quero sim
    transfer: unanswered
    note: guarda-chuva
