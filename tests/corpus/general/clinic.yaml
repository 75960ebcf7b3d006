name: Policlínica Ipê Roxo
timezone: America/Sao_Paulo
address: Rua dos Jacarandás, 410, Campinas
channel: "+551930000000"
payment: Aceitamos Pix, dinheiro e cartão, em até 3 vezes.
remote_instructions: O link da chamada chega por este WhatsApp 15 minutos antes do horário.
transfer: {department_id: 3f1d2c4b-5a69-4788-9b0c-1d2e3f4a5b6c, after_booking: false}
closed: {public_holidays: none}
self_service: {cancel: true, reschedule: true, until_hours_before: 6}
waitlist: {offer_minutes: 45}
complaints:
  Cardiologia: [palpitação, pressão alta]
  Dermatologia: [queda de cabelo, acne, manchas na pele]
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures:
  - {name: Consulta de cardiologia, speciality: Cardiologia, minutes: 30, price: 350, follow_up: {within_days: 30, minutes: 15}}
  - {name: Consulta de dermatologia, speciality: Dermatologia, minutes: 30, price: 300, remote: {price: 240}}
  - {name: Retirada de pinta, speciality: Dermatologia, minutes: 40, price: 400, price_from: true, insurances: [PARTICULAR]}
  - {name: Consulta de ortopedia, speciality: Ortopedia, minutes: 20, price: 320, follow_up: {within_days: 15, price: 100}}
  - {name: Consulta de pediatria, speciality: Pediatria, minutes: 30, price: 280, ages: {max: 17}}
  - {name: Sessão de psicoterapia, speciality: Psicologia, minutes: 50, price: 180, series: {max: 12}, remote: {}}
  - {name: Avaliação de fisioterapia, speciality: Fisioterapia, minutes: 30, price: 150}
  - name: Sessão de fisioterapia
    speciality: Fisioterapia
    minutes: 60
    price: 120
    requires: {procedure: Avaliação de fisioterapia, within_days: 180}
    series: {max: 10}
  - {name: Pilates em grupo, minutes: 60, price: 70, capacity: 4, insurances: [PARTICULAR]}
  - {name: Coleta de sangue, minutes: 10, price: 60, preparation: Jejum de 8 horas.}
  - {name: Ultrassom morfológico, minutes: 40, price: 380, gestational_window: {from: 11, to: 13}}
doctors:
  - name: Dr. Otávio Brandão
    procedures: [Consulta de cardiologia]
    prices: {Consulta de cardiologia: 500}
    hours: [{days: [mon, wed], times: "08:00-12:00"}]
  - name: Dra. Marina Lacerda
    procedures: [Consulta de cardiologia]
    hours: [{days: [tue, thu], times: "14:00-18:00"}, {days: sat, times: "08:00-12:00"}]
  - {name: Dra. Beatriz Fontes, procedures: [Consulta de dermatologia, Retirada de pinta], hours: [{days: mon-fri, times: "09:00-12:00"}]}
  - {name: Dr. Henrique Sampaio, procedures: [Consulta de ortopedia], hours: [{days: [wed, fri], times: "13:00-17:00"}]}
  - {name: Dr. Caio Mendes, procedures: [Consulta de pediatria], hours: [{days: mon-fri, times: "08:00-12:00"}]}
  - {name: Lúcia Prado, procedures: [Sessão de psicoterapia], hours: [{days: [tue, thu], times: "08:00-20:00"}]}
  - {name: Dr. Ivo Teles, procedures: [Avaliação de fisioterapia, Sessão de fisioterapia], hours: [{days: mon-fri, times: "07:00-12:00"}]}
  - {name: Carla Nunes, procedures: [Pilates em grupo], hours: [{days: [mon, wed], times: "18:00-20:00"}]}
  - {name: Posto de coleta, procedures: [Coleta de sangue], hours: [{days: mon-sat, times: "08:00-10:00", order_of_arrival: 12}]}
  - {name: Dr. Saulo Viana, procedures: [Ultrassom morfológico], hours: [{days: fri, times: "08:00-12:00"}]}
faq:
  - {question: Tem estacionamento?, answer: "Sim, gratuito, ao lado da entrada."}
