about: She asks to hear the times again.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: pode repetir?
    model:
      - Amanhã, terça-feira, 02/03, tenho às 09:30 e às 14:00, com o Dr. Caio. Qual fica melhor?
    reply: [02/03, 09:30]
  - patient: 09:30
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: [nome completo, CPF, nascimento]
