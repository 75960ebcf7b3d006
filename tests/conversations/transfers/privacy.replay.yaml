about: A request about her own data.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero que apaguem meus dados pessoais
    model:
      - call: transferir_atendimento
        with: {motivo: "Dados pessoais: pede a exclusão"}
        result: Atendimento transferido com sucesso.
    reply: equipe
    transfer: privacy
