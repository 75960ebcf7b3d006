about: An insult goes to the staff.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: vai se foder, sua idiota
    model:
      - call: transferir_atendimento
        with: {motivo: "Mensagem imprópria: ofensas"}
        result: Atendimento transferido com sucesso.
    transfer: abuse
