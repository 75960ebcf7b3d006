about: A minor is booked under her own data, with a guardian's name.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã pra minha filha
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
      - Amanhã, terça-feira, 02/03, tenho às 09:30 e às 14:00, com o Dr. Caio. Qual fica melhor?
    reply: 09:30
  - patient: 09:30
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: [nome completo, CPF, nascimento]
  - patient: Luísa Souza, 390.533.447-05, 20/06/2012
    model:
      - call: agendar_consulta
        with:
          nome_completo: Luísa Souza
          cpf: "[CPF_1]"
          data_nascimento: 2012-06-20
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 09:30
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: [DADOS_INVALIDOS, responsável]
      - Qual é o nome completo da pessoa responsável?
    reply: responsável
  - patient: Maria Souza
    model:
      - call: agendar_consulta
        with:
          nome_completo: Luísa Souza
          cpf: "[CPF_1]"
          data_nascimento: 2012-06-20
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 09:30
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: CONFIRMACAO_PENDENTE
    reply: [Luísa Souza, Maria Souza]
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Luísa Souza
        cpf: 390.533.447-05
        birth_date: 20/06/2012
        guardian: Maria Souza
