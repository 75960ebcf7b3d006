about: A valid CPF that the patient never gave is refused.
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: vou nesse das 09:30, logo que eu saio do plantão. Sou Maria Souza, nasci em 12/03/1990
    model:
      - call: agendar_consulta
        with:
          nome_completo: Maria Souza
          cpf: 11144477735
          data_nascimento: 1990-03-12
          nome_medico: Dr. Caio Bittencourt
          data_exame: 2027-03-02
          hora_exame: 09:30
          nome_procedimento: Ultrassom de tireoide
          nome_convenio: PARTICULAR
        result: [DADOS_INVALIDOS, CPF]
      - Obrigada! Qual é o seu CPF?
    reply: CPF
