about: An age limit is stated before any time is offered.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar transvaginal particular pra minha filha de 15 anos
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom transvaginal, nome_convenio: PARTICULAR}
        result: [DADOS_INVALIDOS, 18]
    reply: 18 anos
    never: 02/03
