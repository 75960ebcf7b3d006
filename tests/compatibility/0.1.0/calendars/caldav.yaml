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
  kind: caldav
  username: aurora
  secret_env: OTIMUS_TOOL_SECRET_AGENDA
  doctors: {Dra. Ana Lins: "https://dav.example.com/aurora/ana/"}
