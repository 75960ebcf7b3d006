about: The plan is asked for where it decides the coverage, and one that does not cover leads to the private price.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar doppler pela unimed, estou com 30 semanas
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom obstétrico com Doppler, nome_convenio: UNIMED}
        result: [DADOS_INVALIDOS, plano]
      - "Qual é o seu plano Unimed: Nacional ou Essencial?"
    reply: [Nacional, Essencial]
  - patient: essencial
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom obstétrico com Doppler, nome_convenio: UNIMED}
        result: [DADOS_INVALIDOS, R$ 380]
      - Esse plano não cobre o exame. No particular, fica R$ 380,00. Quer ver os horários?
    reply: [particular, R$ 380]
  - patient: pode ser
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom obstétrico com Doppler, nome_convenio: PARTICULAR}
        result: HORARIOS
      - Tenho hoje às 11:30, com a Dra. Helena. Pode ser?
    reply: 11:30
    tools: consultar_horarios HORARIOS
