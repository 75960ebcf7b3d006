name: Clínica Manacá
timezone: America/Sao_Paulo
address: Rua das Palmeiras, 40, São Paulo
channel: "+55 11 3000-0300"
transfer: {department_id: desk, departments: {results: reports}, after_booking: false}
payment: Aceitamos Pix e cartão.
insurances: [{name: PARTICULAR}, {name: UNIMED}, {name: AMIL}]
procedures:
  - {name: Consulta ginecológica, aliases: ginecologista, minutes: 30, price: 300}
  - {name: Ultrassom de mamas, minutes: 30, price: 200, insurances: [PARTICULAR, UNIMED], preparation: Não use talco.}
  - {name: Morfológico, minutes: 60, price: 500, gestational_window: {from: 11w0d, to: 13w6d}}
  - {name: Amniocentese, staff_only: true}
doctors:
  - name: Dra. Lívia Rocha
    procedures: [Consulta ginecológica, Ultrassom de mamas, Morfológico]
    hours: {days: mon-fri, times: "08:00-12:00"}
  - name: Dr. Bruno Teles
    procedures: [Ultrassom de mamas]
    hours: {days: [tue, thu], times: "14:00-17:00"}
faq:
  - {question: Tem estacionamento?, answer: Temos vagas no subsolo.}
  - {question: Em quanto tempo o laudo fica pronto?, answer: O laudo sai no mesmo dia.}
