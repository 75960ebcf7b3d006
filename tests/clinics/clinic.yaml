name: Clínica Ipê
timezone: America/Sao_Paulo
channel: "+551130001111"
transfer: {department_id: recepcao, after_booking: false}
units:
  - {name: Centro, address: "Rua A, 1"}
  - {name: Lago, address: "Rua B, 2"}
insurances:
  - {name: PARTICULAR}
  - {name: UNIMED}
procedures:
  - {name: Ultrassom de mamas, minutes: 30, price: 200, room: Sala 1}
  - {name: Consulta, minutes: 30, price: 300, room: Sala 2}
doctors:
  - name: Dra. Joana Prado
    procedures: [Ultrassom de mamas, Consulta]
    hours: {days: mon-fri, times: "08:00-12:00", unit: Centro}
  - name: Dr. Beto Reis
    procedures: [Ultrassom de mamas, Consulta]
    hours: {days: wed-thu, times: "08:00-12:00", unit: Centro}
notifications:
  - {email: dona@ipe.example, on: [alert, booked]}
