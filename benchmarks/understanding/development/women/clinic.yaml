name: Clínica Magnólia Saúde da Mulher
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua dos Cafezais, 725, Jardim Irajá, Ribeirão Preto - SP
payment: Pix ou cartão, até 4x sem juros acima de 500 reais.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: BRADESCO SAÚDE
  - name: SULAMÉRICA
procedures:
  - {name: Consulta ginecológica, minutes: 30, price: 380}
  - {name: Consulta de pré-natal, minutes: 40, price: 400, aliases: [consulta obstétrica]}
  - {name: Consulta Mastologia, minutes: 30, price: 420}
  - {name: Consulta Medicina Fetal, minutes: 60, price: 600}
  - {name: Consulta pós-parto, minutes: 40, price: 360}
  - {name: US obstétrico inicial, minutes: 20, price: 230}
  - {name: US obstétrico, minutes: 30, price: 250}
  - {name: US obstétrico com Doppler, minutes: 30, price: 370}
  - {name: Morfológico 1º trimestre, minutes: 40, price: 440, aliases: [translucência nucal]}
  - {name: Morfológico 2º trimestre, minutes: 60, price: 520}
  - {name: US 3D/4D, minutes: 40, price: 480}
  - {name: Ecocardiograma fetal, minutes: 45, price: 560}
  - {name: Medida do colo uterino, minutes: 15, price: 170}
  - {name: Cardiotocografia, minutes: 30, price: 150}
  - {name: Perfil biofísico fetal, minutes: 40, price: 330}
  - {name: Amniocentese, minutes: 60}
  - {name: Sexagem fetal, minutes: 10, price: 290}
  - {name: US transvaginal, minutes: 20, price: 220}
  - {name: US transvaginal com preparo intestinal, minutes: 60, price: 650, aliases: [mapeamento de endometriose], preparation: Dieta leve na véspera e laxante conforme a receita.}
  - {name: US pélvico via abdominal, minutes: 20, price: 200, preparation: Bexiga cheia.}
  - {name: US de mamas e axilas, minutes: 20, price: 240}
  - {name: Mamografia digital, minutes: 20, price: 260, preparation: Não usar desodorante nem talco.}
  - {name: Core biopsy de mama, minutes: 40, price: 950}
  - {name: Punção de mama (PAAF), minutes: 30, price: 540}
  - {name: Papanicolau, minutes: 15, price: 120, preparation: Fora da menstruação e sem creme vaginal por 3 dias.}
  - {name: Colposcopia, minutes: 30, price: 280}
  - {name: Inserção de DIU, minutes: 40, price: 900}
  - {name: Retirada de DIU, minutes: 20, price: 310}
  - {name: Inserção de Implanon, minutes: 30}
  - {name: Histeroscopia diagnóstica, minutes: 40, price: 780}
doctors:
  - name: Dra. Heloísa Zanetti
    procedures: [Consulta ginecológica, Papanicolau, Colposcopia, Inserção de DIU, Retirada de DIU, Inserção de Implanon, Histeroscopia diagnóstica]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lívia Marchesi
    procedures: [Consulta ginecológica, Consulta de pré-natal, Consulta pós-parto, Cardiotocografia, Sexagem fetal]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Otávio Bergamo
    procedures: [Consulta Medicina Fetal, US obstétrico inicial, US obstétrico, US obstétrico com Doppler, Morfológico 1º trimestre, Morfológico 2º trimestre, US 3D/4D, Ecocardiograma fetal, Medida do colo uterino, Perfil biofísico fetal, Amniocentese]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Cecília Nakano
    procedures: [Consulta Mastologia, Core biopsy de mama, Punção de mama (PAAF)]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Tânia Sverzut
    procedures: [US transvaginal, US transvaginal com preparo intestinal, US pélvico via abdominal, US de mamas e axilas, Mamografia digital]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Pode levar acompanhante?", answer: "Sim, até duas pessoas na sala."}
  - {question: "O exame fica gravado?", answer: "Mandamos o vídeo por link, sem custo."}
  - {question: "Onde estacionar?", answer: "Temos manobrista na porta."}
