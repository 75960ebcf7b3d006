about: She wants a woman doctor, on Fridays, between 10 and 11.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: ultrassom de mamas particular com médica mulher, sexta entre 10h e 11h
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de mamas, nome_convenio: PARTICULAR}
        result: [HORARIOS, Marina, 05/03, 10:00]
    reply: [Marina, 05/03, 10:00]
    never: [Caio, 08:00]
