about: "The calendar goes down before the yes: nothing is confirmed, and the staff get all the data."
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [Maria Souza, terça-feira, 02/03, 09:30]
    never: Agendamento confirmado
  - broken: calendar
    patient: sim
    reply: problema
    never: Agendamento confirmado
    tools: agendar_consulta FALHA_CONSULTA
    transfer: failure
    note: [Maria Souza, 529.982.247-25, 02/03, 09:30]
