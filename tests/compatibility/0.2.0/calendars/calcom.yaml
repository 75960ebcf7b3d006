# Every key of this kind of calendar in version 0.2.0. Never edit it.
name: Clínica Aurora
timezone: America/Sao_Paulo
channel: "+551130001111"
transfer: {department_id: recepcao}
units: [{name: Centro, address: "Rua das Flores, 10"}]
insurances: [{name: PARTICULAR}, {name: UNIMED}]
procedures: [{name: Consulta, minutes: 30, price: 350}]
doctors: [{name: Dra. Ana Lins, procedures: [Consulta], hours: {days: mon-fri, times: "08:00-12:00"}}]
calendar:
  kind: calcom
  url: https://cal.example.com/v2
  secret_env: OTIMUS_TOOL_SECRET_CALCOM
  doctors: {Dra. Ana Lins: {Consulta: 123456}}
  email: agenda@example.com
