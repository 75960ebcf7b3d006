about: A yes followed by a change is no yes.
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
  - patient: [sim, mas prefiro às 14h]
    model:
      - call: agendar_consulta
        with:
          nome_completo: Maria Souza
          cpf: "[CPF_1]"
          data_nascimento: 1990-03-12
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 14:00
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: CONFIRMACAO_PENDENTE
    reply: [02/03, 14:00]
    never: Agendamento confirmado
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-02 14:00}
