about: The time in which the doctor writes a report is not offered.
now: 2027-03-01 09:00
modes: [guided, model]
agenda:
  - {procedure: Ecocardiograma fetal, doctor: Dr. Otávio Sampaio, start: 2027-03-03 14:00, minutes: 60}
steps:
  - patient: doppler particular com o dr otávio na quarta, estou de 30 semanas
    model:
      - call: consultar_horarios
        with:
          nome_medico: Dr. Otávio Sampaio
          nome_procedimento: Ultrassom obstétrico com Doppler
          nome_convenio: PARTICULAR
          data_interesse: 2027-03-03
        result: [HORARIOS, 15:30]
    reply: 15:30
    never: [14:00, 15:00]
