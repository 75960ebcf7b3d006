name: Clínica Ipê
timezone: America/Sao_Paulo
address: Rua do Ipê, 10
channel: "+551130001111"
transfer: {department_id: recepcao, after_booking: false}
closed: {public_holidays: none}
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures:
  - {name: Ultrassom de mamas, minutes: 30, price: 200}
  - {name: Ultrassom de tireoide, minutes: 30, price: 150}
  - {name: Ultrassom de abdome total, aliases: [ultrassom de abdome], minutes: 30}
  - {name: Ultrassom obstétrico, minutes: 30}
  - {name: Ultrassom transvaginal com Doppler, aliases: [transvaginal], minutes: 30}
  - {name: Morfológico do 1º trimestre, aliases: [translucência nucal], minutes: 30}
  - {name: Morfológico do 2º trimestre, minutes: 30}
  - {name: Ecocardiograma fetal, aliases: [ecocardio, eco fetal], minutes: 30}
  - {name: Tomografia de crânio, minutes: 30}
  - {name: Tomografia de tórax (com ou sem contraste), minutes: 30}
  - {name: Ressonância de coluna cervical, minutes: 30}
  - {name: Ressonância de sacro, minutes: 30}
  - {name: Raio-X, minutes: 30}
doctors:
  - name: Dra. Lia Torres
    procedures: [Ultrassom de mamas, Ultrassom de tireoide, Ultrassom de abdome total, Ultrassom obstétrico,
      Ultrassom transvaginal com Doppler, Morfológico do 1º trimestre, Morfológico do 2º trimestre, Ecocardiograma fetal,
      Tomografia de crânio, Tomografia de tórax (com ou sem contraste), Ressonância de coluna cervical,
      Ressonância de sacro, Raio-X]
    hours: [{days: mon-fri, times: "08:00-17:00"}]
