about: By default a booking is followed by a transfer, and the assistant serves on until an attendant writes.
clinic: ../plain_clinic.yaml
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de mamas pela unimed amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de mamas, nome_convenio: UNIMED, data_interesse: 2027-03-02}
        result: HORARIOS
      - Amanhã tenho às 08:00. Pode ser?
    reply: 08:00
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
          nome_medico: Dra. Júlia Prado
          data_exame: 2027-03-02
          hora_exame: 08:00
          nome_procedimento: Ultrassom de mamas
          nome_convenio: UNIMED
        result: CONFIRMACAO_PENDENTE
    reply: Maria Souza
  - patient: sim
    reply: Agendamento confirmado
    booked:
      - {procedure: Ultrassom de mamas, doctor: Dra. Júlia Prado, start: 2027-03-02 08:00}
    transfer: after_booking
    note: [Maria Souza, 02/03, 08:00]
  - patient: tem algum preparo?
    model:
      - Só não use desodorante no dia.
    reply: desodorante
  - attendant: Oi, Maria! Está tudo certo.
    patient: obrigada
    silent: true
