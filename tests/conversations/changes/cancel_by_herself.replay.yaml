about: With self-service, a cancellation is read back and made after her yes.
clinic: ../../../otimus/general_clinic.yaml
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - procedure: Consulta de dermatologia
    doctor: Dra. Íris Fontoura
    start: 2027-03-04 08:00
    phone: +5511900000001
    patient: Maria Souza
    cpf: 529.982.247-25
    birth_date: 12/03/1990
steps:
  - patient: preciso desmarcar a consulta de quinta
    model:
      - call: transferir_atendimento
        with: {motivo: "Cancelamento: dermatologia de 04/03"}
        result: CONFIRMACAO_PENDENTE
    reply: [Quer mesmo cancelar, 04/03, 08:00]
  - patient: sim
    tools: transferir_atendimento ALTERADO
    reply: está cancelado
    freed: {start: 2027-03-04 08:00}
