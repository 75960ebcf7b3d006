about: Calling the booking tool again is no yes.
now: 2027-03-01 09:00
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
  - patient: qual o valor mesmo?
    model:
      - call: agendar_consulta
        with:
          nome_completo: Maria Souza
          cpf: "[CPF_1]"
          data_nascimento: 1990-03-12
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 09:30
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: CONFIRMACAO_PENDENTE
    never: Agendamento confirmado
