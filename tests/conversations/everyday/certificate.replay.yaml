about: A certificate goes straight to the staff.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: preciso de um atestado de comparecimento
    model:
      - call: transferir_atendimento
        with: {motivo: "Atestado: de comparecimento"}
        result: Atendimento transferido com sucesso.
    reply: equipe
    transfer: certificate
