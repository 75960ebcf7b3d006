name: Clínica Jacarandá
timezone: America/Sao_Paulo
address: Rua das Flores, 10
channel: "+551130001111"
transfer:
  department_id: recepcao
booking:
  min_notice_hours: 2
  horizon_days: 60
closed:
  public_holidays: SP
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: PORTO SAÚDE
    aliases: [porto]
procedures:
  - name: Consulta
    minutes: 30
    price: 350
  - name: Transvaginal
    minutes: 30
    price: 220
    insurances: [PARTICULAR, UNIMED]
    room: Sala 1
  - name: Morfológico
    minutes: 60
    price: 1480.50
    room: Sala 1
    gestational_window: {from: 11w0d, to: 13w6d}
    twins: {minutes: 90, price: 2000}
  - name: Amniocentese
    staff_only: true
doctors:
  - name: Dra. Ana Lins
    procedures: [Consulta, Transvaginal, Morfológico]
    hours:
      - days: [mon, tue, wed, thu, fri]
        times: ["08:00-12:00"]
  - name: Dr. Beto Reis
    procedures: [Transvaginal]
    hours:
      - days: [mon, wed]
        times: ["10:00-12:00", "14:00-16:00"]
