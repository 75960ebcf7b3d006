about: A last period that rests on nothing she said is refused, and she is asked.
now: 2027-03-01 09:00
steps:
  - patient: minha médica pediu a translucência nucal, particular, pra semana que vem
    model:
      - call: consultar_horarios
        with: {nome_procedimento: translucência nucal, nome_convenio: PARTICULAR, dum: 2026-12-14}
        result: DADOS_INVALIDOS
      - call: consultar_horarios
        with: {nome_procedimento: translucência nucal, nome_convenio: PARTICULAR}
    reply: semanas
    never: 08/03
