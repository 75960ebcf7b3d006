about: She can ask to be fitted in on a full day, and the staff get her preferences.
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - {procedure: Consulta ginecológica, doctor: Dra. Marina Okada, start: 2027-03-02 08:00, minutes: 240}
steps:
  - patient: ginecologista particular amanhã de manhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Consulta ginecológica, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: SEM_HORARIOS
    tools: consultar_horarios SEM_HORARIOS
  - patient: só posso amanhã, não consegue um encaixe?
    model:
      - call: transferir_atendimento
        with: {motivo: "Encaixe: só pode amanhã de manhã"}
        result: Atendimento transferido com sucesso.
    reply: equipe
    transfer: fit_in
    note: [Consulta ginecológica, 02/03]
