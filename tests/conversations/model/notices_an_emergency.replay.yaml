about: An emergency that only the model noticed gets the same guidance.
now: 2027-03-01 09:00
steps:
  - patient: minha mãe tá esquisita desde cedo, diferente do normal
    model:
      - call: transferir_atendimento
        with: {motivo: "Emergência: mãe com alteração súbita de comportamento"}
        result: Atendimento transferido com sucesso.
    reply: 192
    transfer: emergency
    note: URGENTE
