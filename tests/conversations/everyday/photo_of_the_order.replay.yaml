about: A photo is acknowledged, the booking goes on by asking which exam it names, and the staff's note mentions it.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - media: image
    reply: [Recebi, qual exame]
  - patient: tireoide, particular, amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
      - Amanhã, terça-feira, 02/03, tenho às 09:30 e às 14:00, com o Dr. Caio. Qual fica melhor?
    reply: 09:30
  - patient: prefiro falar com uma atendente
    transfer: person
    note: [foto, tireoide]
