about: Another doctor is offered, and the confirmation says what to bring.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: morfológico do 2º trimestre com o Dr. Otávio pelo bradesco, estou de 21 semanas
    model:
      - call: consultar_horarios
        with:
          nome_medico: Dr. Otávio Sampaio
          nome_procedimento: Morfológico do 2º trimestre
          nome_convenio: BRADESCO SAÚDE
        result: [DADOS_INVALIDOS, Helena]
      - O Dr. Otávio não atende Bradesco. Posso ver com a Dra. Helena?
    reply: [Otávio, Helena]
  - patient: pode ser, na quarta
    model:
      - call: consultar_horarios
        with:
          nome_medico: Dra. Helena Vasconcelos
          nome_procedimento: Morfológico do 2º trimestre
          nome_convenio: BRADESCO SAÚDE
          data_interesse: 2027-03-03
        result: HORARIOS
      - Na quarta-feira, 03/03, tenho às 08:00. Pode ser?
    reply: [03/03, 08:00]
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
          nome_medico: Dra. Helena Vasconcelos
          data_exame: 2027-03-03
          hora_exame: 08:00
          nome_procedimento: Morfológico do 2º trimestre
          nome_convenio: BRADESCO SAÚDE
        result: CONFIRMACAO_PENDENTE
    reply: Helena
  - patient: sim
    reply: [pedido médico, autorização]
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Morfológico do 2º trimestre
        doctor: Dra. Helena Vasconcelos
        start: 2027-03-03 08:00
        insurance: BRADESCO SAÚDE
