about: The model's name for an exam is matched as strictly as hers, and it may not swap in the nearest.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: quero marcar ultrassom de abdome superior particular
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de abdome superior, nome_convenio: PARTICULAR}
        result: DADOS_INVALIDOS
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de abdome total, nome_convenio: PARTICULAR}
        result: DADOS_INVALIDOS
      - Esse não consta na nossa lista. Você quer o Ultrassom de abdome total?
    never: 01/03
