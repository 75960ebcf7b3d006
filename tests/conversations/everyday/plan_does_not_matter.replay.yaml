about: Every plan covers this exam, so none is asked for.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide pela unimed amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: UNIMED, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: 09:30
    never: plano
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    reply: Unimed
    never: R$
  - patient: sim
    reply: carteirinha
    tools: agendar_consulta AGENDADO
    booked:
      - procedure: Ultrassom de tireoide
        doctor: Dr. Caio Bittencourt
        start: 2027-03-02 09:30
        patient: Maria Souza
        insurance: UNIMED
