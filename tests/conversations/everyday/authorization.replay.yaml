about: An authorisation that the staff request goes to their department.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar eco fetal pela unimed nacional, estou de 25 semanas
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ecocardiograma fetal, nome_convenio: UNIMED}
        result: ENCAMINHAR
    reply: autorização
    transfer: authorization
    note: [Ecocardiograma fetal, UNIMED]
