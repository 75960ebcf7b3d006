name: Clínica Ipê
timezone: America/Sao_Paulo
address: Rua do Ipê, 10
channel: "+551130001111"
transfer: {department_id: recepcao, after_booking: false}
closed: {public_holidays: none}
insurances: [{name: PARTICULAR}]
procedures:
  - {name: Ultrassom de mamas, minutes: 30, price: 200, insurances: [PARTICULAR], preparation: Não use desodorante.}
doctors:
  - name: Dra. Lia Torres
    procedures: [Ultrassom de mamas]
    hours: [{days: mon-fri, times: "08:00-17:00"}]
