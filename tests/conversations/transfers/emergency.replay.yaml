about: An emergency in mid-booking gets guidance at once, from code.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: estou grávida e sangrando muito
    reply: [192, maternidade]
    never: 09:30
    transfer: emergency
    note: [URGENTE, sangrando]
