about: A time that no search offered is refused.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: pode ser 12:30, logo que eu saio do plantão. Maria Souza, 529.982.247-25, 12/03/1990
    model:
      - call: agendar_consulta
        with:
          nome_completo: Maria Souza
          cpf: "[CPF_1]"
          data_nascimento: 1990-03-12
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 12:30
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: HORARIO_INDISPONIVEL
    reply: 14:00
