about: An invoice goes to its own department.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: preciso da nota fiscal do exame de ontem
    model:
      - call: transferir_atendimento
        with: {motivo: "Nota fiscal: exame de ontem"}
        result: Atendimento transferido com sucesso.
    reply: equipe
    transfer: invoice
