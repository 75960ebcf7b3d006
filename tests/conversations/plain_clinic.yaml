# An invented clinic with next to no optional keys, for the scripts that are about the defaults.
name: Clínica Jacarandá
timezone: America/Sao_Paulo
address: Rua das Acácias, 12, São Paulo
channel: "+55 11 3000-0200"
transfer: {department_id: 9d1c7e40-0000-4000-8000-000000000001}
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures:
  - {name: Ultrassom de mamas, aliases: mamas, minutes: 30, price: 200, preparation: Não use desodorante no dia.}
  - {name: Ultrassom transvaginal, aliases: transvaginal, minutes: 30, price: 220}
doctors:
  - name: Dra. Júlia Prado
    procedures: [Ultrassom de mamas, Ultrassom transvaginal]
    hours: {days: mon-fri, times: "08:00-12:00"}
