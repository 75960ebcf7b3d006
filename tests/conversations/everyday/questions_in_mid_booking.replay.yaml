about: Questions are answered from the clinic file, and the booking resumes where it was.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: quanto custa?
    model:
      - Fica R$ 190,00. Qual horário fica melhor?
    reply: R$ 190
  - patient: aceita pix?
    model:
      - Aceitamos Pix, sim. Qual horário fica melhor?
    reply: Pix
  - patient: 09:30
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: [nome completo, CPF, nascimento]
  - patient: onde fica?
    model:
      - Na Rua dos Ipês Amarelos, 450. Me passa o nome completo, o CPF e a data de nascimento?
    reply: [Ipês Amarelos, CPF]
  - patient: vocês atendem amil?
    model:
      - Atendemos Amil, sim. Me passa o nome completo, o CPF e a data de nascimento?
    reply: [Amil, CPF]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [Maria Souza, terça-feira, 02/03, 09:30]
    never: Agendamento confirmado
  - patient: sim
    reply: Agendamento confirmado
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
        insurance: PARTICULAR
