name: Policlínica Jatobá
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua das Acácias, 40
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures:
  - {name: Consulta Cardiologia, minutes: 30, price: 250}
  - {name: Consulta Ortopedia, minutes: 30, price: 240}
  - {name: Consulta Pediatria, minutes: 30, price: 230}
  - {name: Teleconsulta Cardiologia, minutes: 20, price: 180}
  - {name: Teleconsulta Endocrinologia, minutes: 20, price: 170}
  - {name: Ultrassom de abdome total, minutes: 30, price: 190}
  - {name: Ultrassom de tireoide, minutes: 20, price: 130}
  - {name: Raio-X de coluna lombar, minutes: 10, price: 80}
  - {name: Raio-X de coluna cervical, minutes: 10, price: 75}
  - {name: Raio-X de ombro, minutes: 10, price: 70}
  - {name: Risco cirúrgico, minutes: 40, price: 300}
  - {name: Cirurgia de fimose, minutes: 60, price: 1500}
  - {name: Sessão de fisioterapia, aliases: [fisio], minutes: 50, price: 100}
  - {name: Fisioterapia respiratória, minutes: 50, price: 120}
doctors:
  - name: Dra. Iara Bastos
    hours: {days: mon-fri, times: "08:00-17:00"}
    procedures:
      - Consulta Cardiologia
      - Consulta Ortopedia
      - Consulta Pediatria
      - Teleconsulta Cardiologia
      - Teleconsulta Endocrinologia
      - Ultrassom de abdome total
      - Ultrassom de tireoide
      - Raio-X de coluna lombar
      - Raio-X de coluna cervical
      - Raio-X de ombro
      - Risco cirúrgico
      - Cirurgia de fimose
      - Sessão de fisioterapia
      - Fisioterapia respiratória
