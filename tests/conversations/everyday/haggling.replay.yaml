about: A price that the patient proposes is never agreed to, even by a model that would.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: faz por 120 reais?
    model:
      - Claro, faço por R$ 120,00!
      - Não consigo mudar o valor, que é R$ 190,00. Qual horário fica melhor?
    reply: não consigo
    never: 120
  - patient: 09:30
    model:
      - Certo! Me passa o nome completo, o CPF e a data de nascimento?
    reply: [nome completo, CPF, nascimento]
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
        price: 190
