about: An exam that the insurer does not cover is offered at the private price.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom 4D pela amil, estou de 27 semanas
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom 3D/4D, nome_convenio: AMIL}
        result: [DADOS_INVALIDOS, R$ 450]
    reply: [particular, R$ 450]
