about: The last period that she gave in plain words is not replaced by another from the model.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar translucência nucal particular, minha DUM foi 28/12/2026
    model:
      - call: consultar_horarios
        with: {nome_procedimento: translucência nucal, nome_convenio: PARTICULAR, dum: 2026-12-07}
      - call: consultar_horarios
        with: {nome_procedimento: translucência nucal, nome_convenio: PARTICULAR, dum: 2026-12-28}
    reply: 15/03
    never: 02/03
