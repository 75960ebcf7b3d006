name: Clínica Aurora
timezone: America/Sao_Paulo
address: Rua da Aurora, 7
channel: "+551130002222"
transfer:
  department_id: recepcao
  after_booking: false
  hours: [{days: mon-fri, times: "08:00-18:00"}]
closed: {public_holidays: national}
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures:
  - {name: Ultrassom de mamas, minutes: 30, price: "1.210,50", room: sala 1}
  - {name: Consulta, minutes: 30, price: 300, insurances: PARTICULAR}
  - {name: Morfológico, minutes: 60, price: 500, room: sala 1, gestational_window: {from: 11w0d, to: 13w6d}}
  - {name: Amniocentese, staff_only: true}
doctors:
  - name: Dra. Ana Lins
    procedures: [Ultrassom de mamas, Consulta, Morfológico]
    hours: [{days: mon-fri, times: "08:00-12:00"}]
  - name: Dr. Beto Reis
    procedures: [Ultrassom de mamas]
    hours: [{days: mon-fri, times: "14:00-17:00"}]
change_template:
  id: mudanca
  parameters: {nome: first_name, mudanca: change, quando: when}
