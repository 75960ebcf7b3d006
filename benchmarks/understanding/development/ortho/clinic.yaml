name: Eixo Ortopedia e Reabilitação
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua das Gaivotas, 212, sala 504, Icaraí, Niterói - RJ
payment: Pix, dinheiro e cartão. Pacotes em até 5x.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: AMIL
  - name: UNIMED
procedures:
  - {name: Consulta ortopédica, minutes: 30, price: 300}
  - {name: Consulta especialista em joelho, minutes: 30, price: 360}
  - {name: Consulta especialista em coluna, minutes: 30, price: 380}
  - {name: Consulta especialista em mão e punho, minutes: 30, price: 350}
  - {name: Consulta ortopedia pediátrica, minutes: 30, price: 340}
  - {name: Consulta Medicina da Dor, minutes: 50, price: 450}
  - {name: Infiltração de joelho, minutes: 20, price: 500}
  - {name: Infiltração de ombro, minutes: 20, price: 520}
  - {name: Viscossuplementação, minutes: 30, aliases: [ácido hialurônico]}
  - {name: Bloqueio facetário, minutes: 60, preparation: Jejum de 6 horas e vir com acompanhante.}
  - {name: Terapia por ondas de choque, minutes: 30, price: 320}
  - {name: Acupuntura, minutes: 45, price: 140}
  - {name: Agulhamento a seco, minutes: 30, price: 130, aliases: [dry needling]}
  - {name: Avaliação fisioterapêutica, minutes: 50, price: 160, preparation: Roupa de ginástica e exames anteriores.}
  - {name: Fisioterapia ortopédica (sessão), minutes: 50, price: 110}
  - {name: Fisioterapia neurológica (sessão), minutes: 50, price: 150}
  - {name: Fisioterapia pélvica (sessão), minutes: 50, price: 180}
  - {name: RPG, minutes: 50, price: 145}
  - {name: Liberação miofascial, minutes: 40, price: 125}
  - {name: Pilates individual, minutes: 50, price: 135, preparation: Trazer meia antiderrapante.}
  - {name: Pilates em grupo, minutes: 50, price: 70}
  - {name: Baropodometria, minutes: 30, price: 190}
  - {name: Avaliação fonoaudiológica, minutes: 60, price: 220}
  - {name: Sessão de fonoterapia, minutes: 40, price: 155}
  - {name: Avaliação de Terapia Ocupacional, minutes: 60, price: 240}
  - {name: Sessão de Terapia Ocupacional, minutes: 45, price: 165}
  - {name: Integração sensorial, minutes: 45, price: 200}
  - {name: Retirada de gesso, minutes: 15, price: 90}
doctors:
  - name: Dr. Maurício Valadão
    procedures: [Consulta ortopédica, Consulta especialista em joelho, Consulta especialista em mão e punho, Consulta ortopedia pediátrica, Infiltração de joelho, Infiltração de ombro, Viscossuplementação, Retirada de gesso]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Priscila Quintanilha
    procedures: [Consulta ortopédica, Consulta especialista em coluna, Consulta Medicina da Dor, Bloqueio facetário, Terapia por ondas de choque, Acupuntura]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Caio Sodré
    procedures: [Avaliação fisioterapêutica, Fisioterapia ortopédica (sessão), Fisioterapia neurológica (sessão), Agulhamento a seco, Liberação miofascial, Baropodometria]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Bianca Torreão
    procedures: [Fisioterapia pélvica (sessão), RPG, Pilates individual, Pilates em grupo]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Denise Abrantes
    procedures: [Avaliação fonoaudiológica, Sessão de fonoterapia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Mirela Couto
    procedures: [Avaliação de Terapia Ocupacional, Sessão de Terapia Ocupacional, Integração sensorial]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Entra cadeira de rodas?", answer: "Sim, o prédio tem rampa e elevador."}
  - {question: "Tem vestiário?", answer: "Tem, com armário e chuveiro."}
  - {question: "Tem garagem?", answer: "Rotativo pago no subsolo."}
