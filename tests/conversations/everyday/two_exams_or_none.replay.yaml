about: When the second exam's time is taken before the yes, neither is booked.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero fazer ultrassom de mamas e de tireoide amanhã, particular
    model:
      - call: consultar_horarios
        with:
          nome_procedimento: Ultrassom de mamas + Ultrassom de tireoide
          nome_convenio: PARTICULAR
          data_interesse: 2027-03-02
        result: HORARIOS
    reply: 09:30
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: [mamas, tireoide]
  - agenda:
      - {procedure: Ultrassom de tireoide, doctor: Dr. Caio Bittencourt, start: 2027-03-02 10:00}
    patient: sim
    never: Agendamento confirmado
    tools: agendar_consulta HORARIO_INDISPONIVEL
