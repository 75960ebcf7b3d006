about: A doctor's daily quota for an insurer is kept, and does not limit private patients.
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - procedure: Ultrassom transvaginal
    doctor: Dra. Helena Vasconcelos
    start: 2027-03-03 08:00
    insurance: UNIMED
  - procedure: Ultrassom transvaginal
    doctor: Dra. Helena Vasconcelos
    start: 2027-03-03 08:30
    insurance: UNIMED
  - procedure: Ultrassom transvaginal
    doctor: Dra. Helena Vasconcelos
    start: 2027-03-03 09:00
    insurance: UNIMED
  - procedure: Ultrassom transvaginal
    doctor: Dra. Helena Vasconcelos
    start: 2027-03-03 09:30
    insurance: UNIMED
steps:
  - patient: transvaginal pela unimed com a dra helena na quarta
    model:
      - call: consultar_horarios
        with:
          nome_medico: Dra. Helena Vasconcelos
          nome_procedimento: Ultrassom transvaginal
          nome_convenio: UNIMED
          data_interesse: 2027-03-03
        result: SEM_HORARIOS
    tools: consultar_horarios SEM_HORARIOS
  - patient: então vou fazer particular, na quarta mesmo
    reply: [03/03, 10:00]
