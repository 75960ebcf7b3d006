name: Clínica Sucupira
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Av. dos Buritis do Cerrado, 1486, Santa Mônica, Uberlândia - MG
payment: Pix, dinheiro, débito ou crédito em até 3x sem juros. Não aceitamos cheque.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: IPSEMG
  - name: CASSI
procedures:
  - {name: Consulta clínico geral, minutes: 30, price: 180, aliases: [clínica médica]}
  - {name: Retorno clínico geral, minutes: 15}
  - {name: Consulta cardiologia, minutes: 40, price: 320}
  - {name: Retorno cardiologia, minutes: 20}
  - {name: Consulta ginecologia, minutes: 30, price: 290}
  - {name: Consulta dermatologia, minutes: 30, price: 310}
  - {name: Consulta ortopedia, minutes: 30, price: 275}
  - {name: Consulta pediatria, minutes: 40, price: 260}
  - {name: Consulta endocrinologia, minutes: 45, price: 340}
  - {name: Eletrocardiograma, minutes: 15, price: 75, aliases: [ECG]}
  - {name: Ecocardiograma transtorácico, minutes: 30, price: 335}
  - {name: Teste ergométrico, minutes: 40, price: 245, preparation: "Vir de tênis e roupa leve. Não tomar café no dia."}
  - {name: Holter 24h, minutes: 20, price: 215, preparation: "Tomar banho antes, o aparelho não pode molhar."}
  - {name: MAPA 24h, minutes: 20, price: 205, preparation: "Vir com blusa de manga larga."}
  - {name: US abdome total, minutes: 30, price: 230, preparation: "Jejum de 8 horas e bexiga cheia."}
  - {name: US abdome superior, minutes: 20, price: 172, preparation: "Jejum de 6 horas."}
  - {name: US transvaginal, minutes: 20, price: 165}
  - {name: US de mamas, minutes: 25, price: 158}
  - {name: US tireoide, minutes: 20, price: 142}
  - {name: US rins e vias urinárias, minutes: 20, price: 168, preparation: "Beber 5 copos de água uma hora antes e não urinar."}
  - {name: Doppler de carótidas, minutes: 30, price: 298}
  - {name: Papanicolau, minutes: 20, price: 110, aliases: [preventivo], preparation: "Não estar menstruada. Sem relação nem creme vaginal por 48 horas."}
  - {name: Colposcopia, minutes: 30, price: 195}
  - {name: Inserção de DIU, minutes: 50, price: 650}
  - {name: Raio-X de tórax, minutes: 10, price: 88}
  - {name: Raio-X de joelho, minutes: 10, price: 92}
  - {name: Espirometria, minutes: 30, price: 135, preparation: "Não fumar nas 4 horas anteriores."}
  - {name: Lavagem de ouvido, minutes: 20, price: 120}
  - {name: Cauterização de verrugas, minutes: 30, price: 225}
doctors:
  - name: Dr. Otávio Rezende
    procedures: [Consulta clínico geral, Retorno clínico geral, Espirometria, Lavagem de ouvido, Consulta endocrinologia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Heloísa Naves
    procedures: [Consulta cardiologia, Retorno cardiologia, Eletrocardiograma, Ecocardiograma transtorácico, Teste ergométrico, Holter 24h, MAPA 24h, Doppler de carótidas]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lívia Carrijo
    procedures: [Consulta ginecologia, Papanicolau, Colposcopia, Inserção de DIU, US transvaginal, US de mamas]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Fabrício Alvim
    procedures: [Consulta ortopedia, Raio-X de tórax, Raio-X de joelho, US abdome total, US abdome superior, US tireoide, US rins e vias urinárias]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Sabrina Guerra
    procedures: [Consulta dermatologia, Cauterização de verrugas]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Murilo Pacheco
    procedures: [Consulta pediatria, Consulta clínico geral, Retorno clínico geral]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Temos 12 vagas gratuitas nos fundos."}
  - {question: "A clínica é acessível?", answer: "Sim, tem rampa na entrada, elevador e banheiro adaptado."}
  - {question: "Qual o prazo do retorno?", answer: "Sem custo em até 25 dias depois da consulta."}
  - {question: "Pode levar acompanhante?", answer: "Pode entrar um acompanhante por paciente."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e, se for convênio, a carteirinha."}
  - {question: "Fazem teleconsulta?", answer: "Não, o atendimento é somente presencial."}
  - {question: "Aplicam vacinas?", answer: "Não temos sala de vacina."}
  - {question: "Qual ônibus passa perto?", answer: "As linhas A105 e T131 param em frente."}
  - {question: "Tem wi-fi?", answer: "Sim, rede Sucupira Visitantes, senha no balcão."}
  - {question: "Atendem em domicílio?", answer: "Não fazemos visita domiciliar."}
  - {question: "Menor de idade pode ir sozinho?", answer: "Menores de 18 só com o responsável legal."}
  - {question: "Tem desconto para aposentado?", answer: "Aposentados têm 10% nas consultas particulares."}
