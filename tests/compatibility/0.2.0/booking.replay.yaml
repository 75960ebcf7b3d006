about: A patient says hello, and is booked after one read-back and one yes.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: oi
    reply: [assistente virtual, pessoa]
    tools: []
  - patient: queria marcar um ultrassom de abdome total
    model:
      - Claro! Vai ser por convênio ou particular?
    reply: convênio ou particular
  - patient: particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de abdome total, nome_convenio: PARTICULAR}
        result: HORARIOS
      - Tenho terça-feira, 02/03, às 07:30, com o Dr. Caio. Pode ser?
    reply: [02/03, 07:30]
    tools: consultar_horarios HORARIOS
  - patient: pode ser terça 7:30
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
          hora_exame: 07:30
          nome_procedimento: Ultrassom de abdome total
          nome_convenio: PARTICULAR
        result: CONFIRMACAO_PENDENTE
    reply: [Maria Souza, terça-feira, 02/03, 07:30, R$ 280]
    never: [Agendamento confirmado, 529.982.247-25]
  - patient: sim
    reply: [Agendamento confirmado, terça-feira, 02/03, 07:30, Caio, Rua dos Ipês Amarelos, jejum de 8 horas]
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de abdome total
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 07:30
        insurance: PARTICULAR
        price: 280
        phone: +5511900000001
        patient: Maria Souza
        cpf: 529.982.247-25
        birth_date: 12/03/1990
