about: Someone without a CPF goes to the staff with everything else collected.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - patient: quero marcar ultrassom de tireoide particular amanhã
    model:
      - call: consultar_horarios
        with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR, data_interesse: 2027-03-02}
        result: HORARIOS
    reply: [02/03, 09:30]
  - patient: 09:30
    reply: [nome completo, CPF, nascimento]
  - patient: Lucia Fernandez, 12/03/1990, sou estrangeira e não tenho CPF
    reply: equipe
    transfer: no_cpf
    note: [Lucia Fernandez, 12/03/1990, tireoide, 02/03, 09:30]
