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
  kind: feegow
  secret_env: OTIMUS_TOOL_SECRET_FEEGOW
  url: https://feegow.example.com/v1/api
  doctors: {Dra. Ana Lins: 21}
  procedures: {Consulta: {id: 5, specialty: 3}}
  insurances: {UNIMED: 2}
  units: {Centro: 4}
  unit: 0
  channel: 9
