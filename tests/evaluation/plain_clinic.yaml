# An invented children's clinic with no optional key but an age limit.
name: Consultório Sabiá
timezone: America/Manaus
address: Travessa dos Buritis, 33, Manaus
channel: "+559230000000"
transfer: {department_id: 0c1f6a52-7d3e-4b8a-9f10-2a4c6e8b0d11}
insurances:
  - name: PARTICULAR
procedures:
  - {name: Consulta pediátrica, minutes: 20, ages: {max: 12}}
doctors:
  - name: Dr. Ivo Tavares
    procedures: [Consulta pediátrica]
    hours: {days: mon-fri, times: "09:00-15:00"}
