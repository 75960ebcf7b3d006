about: When the second exam's time is taken before the yes, neither is booked.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero fazer ultrassom de mamas e de tireoide amanhã, particular
    model:
      - call: consultar_horarios
        with:
          nome_procedimento: Ultrassom de mamas + Ultrassom de tireoide
          nome_convenio: PARTICULAR
          data_interesse: 2027-03-02
        result: HORARIOS
      - Amanhã tenho às 09:30, com o Dr. Caio, para os dois. Pode ser?
    reply: 09:30
  - patient: 09:30
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: [nome completo, CPF, nascimento]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    model:
      - call: agendar_consulta
        with:
          nome_completo: Maria Souza
          cpf: "[CPF_1]"
          data_nascimento: 1990-03-12
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 09:30
          nome_procedimento: Ultrassom de mamas + Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: CONFIRMACAO_PENDENTE
    reply: [mamas, tireoide]
  - agenda:
      - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-02 10:00}
    patient: sim
    never: Agendamento confirmado
    tools: agendar_consulta HORARIO_INDISPONIVEL
