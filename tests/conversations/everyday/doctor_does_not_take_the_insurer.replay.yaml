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
    reply: [Otávio, Helena]
  - patient: pode ser, na quarta
    reply: [03/03, 08:00]
  - patient: 8h
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: Helena
  - patient: sim
    reply: [pedido médico, autorização]
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Morfológico do 2º trimestre
        doctor: Dra. Helena Vasconcelos
        start: 2027-03-03 08:00
        insurance: BRADESCO SAÚDE
