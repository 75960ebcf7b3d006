about: The model may tell the last day of her gestational window, and no other.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar translucência nucal particular, minha DUM foi 25/12/2026
    model:
      - call: consultar_horarios
        with: {nome_procedimento: translucência nucal, nome_convenio: PARTICULAR}
  - patient: qual o limite pra eu fazer?
    model:
      - No seu caso, pode ser até 09/04.
      - No seu caso, pode ser até 01/04.
    reply: 01/04
    never: 09/04
