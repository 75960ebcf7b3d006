# Open every day, so that a run works on any date. The doctors share a room for two hours.
name: Clínica do Caos
timezone: America/Sao_Paulo
address: Rua Inventada, 1
channel: "+551130001111"
transfer: {department_id: recepcao, after_booking: true}
change_template: {id: aviso, parameters: {o_que: change, dia: date, hora: time}}
booking: {horizon_days: 120}
closed: {public_holidays: none}
insurances: [{name: PARTICULAR}]
procedures:
  - {name: Ultrassom de mamas, minutes: 30, price: 200, room: sala}
doctors:
  - name: Dra. Lia Torres
    procedures: [Ultrassom de mamas]
    hours: [{days: mon-sun, times: "07:00-14:00"}]
  - name: Dr. Ivo Braga
    procedures: [Ultrassom de mamas]
    hours: [{days: mon-sun, times: "12:00-19:00"}]
