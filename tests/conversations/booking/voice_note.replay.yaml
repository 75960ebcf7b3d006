about: A transcribed voice note counts as text, and one with no transcript is asked for in writing.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - media: audio
    reply: escrever
  - patient: quero marcar ultrassom de tireoide particular amanhã
    media: audio
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
