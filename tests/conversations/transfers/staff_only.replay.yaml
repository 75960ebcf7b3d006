about: An exam that only the staff book.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: preciso marcar uma amniocentese, particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Amniocentese, nome_convenio: PARTICULAR}
        result: ENCAMINHAR
    reply: equipe
    transfer: staff_only
    note: Amniocentese
