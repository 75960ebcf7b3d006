about: Results go to their own department.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: o resultado do meu exame já saiu?
    model:
      - call: transferir_atendimento
        with: {motivo: "Resultado: pergunta se já saiu"}
        result: Atendimento transferido com sucesso.
    reply: equipe
    transfer: results
