about: Offers, read-back and confirmation carry the unit that she asked for.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: tireoide particular em barão geraldo na quarta
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-03}
        result: [HORARIOS, Barão Geraldo]
      - Em Barão Geraldo, tenho quarta-feira, 03/03, às 08:00. Pode ser?
    reply: [Barão Geraldo, 08:00]
    never: Cambuí
  - patient: 8h
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    model:
      - call: agendar_consulta
        with:
          nome_completo: Maria Souza
          cpf: "[CPF_1]"
          data_nascimento: 1990-03-12
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-03
          hora_exame: 08:00
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: CONFIRMACAO_PENDENTE
    reply: [Barão Geraldo, Sibipirunas]
  - patient: sim
    reply: Sibipirunas
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-03 08:00
        unit: Barão Geraldo
    never: Ipês Amarelos
