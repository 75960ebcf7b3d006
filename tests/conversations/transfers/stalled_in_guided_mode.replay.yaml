about: Guided mode gives up when it fails twice to understand.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
      - Amanhã, terça-feira, 02/03, tenho às 09:30 e às 14:00, com o Dr. Caio. Qual fica melhor?
    reply: [02/03, 09:30]
  - patient: o xarope da vovó azulou
    reply: não entendi
  - patient: girassol capotado
    reply: equipe
    transfer: stalled
    note: Ultrassom de tireoide
