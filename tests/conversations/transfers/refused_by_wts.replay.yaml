about: When WTS refuses a transfer, the patient is told so, and again when it goes through.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - broken: transfer
    patient: quero falar com uma atendente
    reply: ainda não consegui
    never: já passei
    tools: transferir_atendimento FALHA_CONSULTA
    transfer: person
  - wait: 15min
    reply: consegui passar
