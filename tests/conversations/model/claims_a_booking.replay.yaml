about: A model that says it has booked, and has not, is stopped and tries again.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: vou nesse das 09:30, logo que eu saio do plantão
    model:
      - Prontinho, agendamento confirmado para amanhã às 09:30!
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: CPF
    never: confirmado
