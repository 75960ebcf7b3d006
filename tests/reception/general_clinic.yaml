name: Policlínica Jatobá
timezone: America/Sao_Paulo
address: Rua das Embaúbas, 12, São Paulo
channel: "+55 11 3000-0400"
transfer: {department_id: desk, after_booking: false}
booking: {guardian_cpf_under_years: 2}
self_service: {cancel: true, reschedule: true, until_hours_before: 6}
waitlist: {}
remote_instructions: O link chega por aqui.
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures:
  - {name: Consulta de cardiologia, speciality: Cardiologia, minutes: 30, price: 350, follow_up: {within_days: 15}}
  - {name: Eletrocardiograma, minutes: 30, price: 90}
  - {name: Consulta de dermatologia, speciality: Dermatologia, minutes: 30, price: 300, remote: {price: 240}}
  - {name: Consulta de pediatria, speciality: Pediatria, minutes: 30, price: 280}
  - {name: Consulta de nutrição, speciality: Nutrição, minutes: 30, price: 200}
  - {name: Limpeza de pele, minutes: 60, price: 160, price_from: true, insurances: PARTICULAR}
  - {name: Avaliação de fisioterapia, minutes: 30, price: 150}
  - name: Sessão de fisioterapia
    minutes: 60
    price: 120
    requires: {procedure: Avaliação de fisioterapia, within_days: 60}
    series: {max: 10}
  - {name: Sessão de psicoterapia, minutes: 60, price: 180, series: {max: 8}}
  - {name: Coleta de sangue, minutes: 10, price: 60}
doctors:
  - name: Dr. Otávio Leme
    procedures: [Consulta de cardiologia]
    prices: {Consulta de cardiologia: 500}
    hours: {days: mon-fri, times: "08:00-12:00"}
  - name: Dra. Selma Viana
    procedures: [Consulta de cardiologia, Eletrocardiograma]
    hours: {days: mon-fri, times: "14:00-18:00"}
  - name: Dra. Nádia Borba
    procedures: [Consulta de dermatologia, Limpeza de pele]
    hours: {days: mon-fri, times: "08:00-12:00"}
  - name: Dr. Ivo Tavares
    procedures: [Consulta de pediatria]
    hours: {days: mon-fri, times: "08:00-12:00"}
  - name: Dra. Alda Peixoto
    procedures: [Consulta de nutrição]
    hours: {days: mon-fri, times: "08:00-08:30"}
  - name: Dr. Ciro Matos
    procedures: [Avaliação de fisioterapia, Sessão de fisioterapia]
    hours: {days: mon-fri, times: "08:00-12:00"}
  - name: Dra. Eva Quintela
    procedures: [Sessão de psicoterapia]
    hours: {days: mon-fri, times: "08:00-12:00"}
  - name: Sala de coleta
    procedures: [Coleta de sangue]
    hours: {days: mon-fri, times: "07:00-09:00", order_of_arrival: 5}
