about: The plan is asked for where it decides the coverage, and one that does not cover leads to the private price.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar doppler pela unimed, estou com 30 semanas
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom obstétrico com Doppler, nome_convenio: UNIMED}
        result: [DADOS_INVALIDOS, plano]
    reply: [Nacional, Essencial]
  - patient: essencial
    reply: [particular, R$ 380]
  - patient: pode ser
    reply: 11:30
    tools: consultar_horarios HORARIOS
