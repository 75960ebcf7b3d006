# Every key of this kind of calendar in version 0.1.0. Never edit it.
name: Clínica Aurora
timezone: America/Sao_Paulo
channel: "+551130001111"
transfer: {department_id: recepcao}
units: [{name: Centro, address: "Rua das Flores, 10"}]
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures: [{name: Consulta, minutes: 30, price: 350}]
doctors: [{name: Dra. Ana Lins, procedures: [Consulta], hours: {days: mon-fri, times: "08:00-12:00"}}]
calendar:
  kind: http
  free_times: horarios
  book: agendar
  look_up: consultar
  cancel: cancelar
  success_text: Agendado
  several_exams: false
functions:
  - {name: horarios, url: "https://agenda.example.com/horarios", status: active, read_only: true}
  - {name: agendar, url: "https://agenda.example.com/agendar", status: active}
  - {name: consultar, url: "https://agenda.example.com/consultar", status: active, read_only: true}
  - {name: cancelar, url: "https://agenda.example.com/cancelar", status: active}
