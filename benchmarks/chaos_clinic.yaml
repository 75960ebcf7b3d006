# Open every day, so that a run works on any date. Two doctors share a room for two hours.
# The third has one time a day, for which the waitlist and those who move compete.
name: Clínica do Caos
timezone: America/Sao_Paulo
address: Rua Inventada, 1
channel: "+551130001111"
transfer: {department_id: recepcao, after_booking: true}
change_template: {id: aviso, parameters: {o_que: change, dia: date, hora: time}}
self_service: {cancel: true, reschedule: true}
waitlist: {offer_minutes: 30}
booking: {horizon_days: 120}
closed: {public_holidays: none}
insurances: [{name: PARTICULAR}]
procedures:
  - {name: Ultrassom de mamas, minutes: 30, price: 200, room: sala}
  - {name: Ecocardiograma, minutes: 30, price: 300}
doctors:
  - name: Dra. Lia Torres
    procedures: [Ultrassom de mamas]
    hours: [{days: mon-sun, times: "07:00-14:00"}]
  - name: Dr. Ivo Braga
    procedures: [Ultrassom de mamas]
    hours: [{days: mon-sun, times: "12:00-19:00"}]
  - name: Dra. Eva Prado
    procedures: [Ecocardiograma]
    hours: [{days: mon-sun, times: "08:00-08:30"}]
