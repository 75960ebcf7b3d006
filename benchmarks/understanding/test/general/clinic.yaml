name: Clínica Vale do Igapó
timezone: America/Sao_Paulo
address: Rua das Perobas Altas, 742, Jardim Higienópolis, Londrina - PR
channel: "+55 11 3000-0100"
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
payment: Pix, dinheiro, débito ou crédito em até 3x sem juros. Não aceitamos cheque.
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: HOSPITALAR
  - name: SANEPAR SAÚDE
procedures:
  - {name: Consulta Clínico Geral, minutes: 30, price: 180}
  - {name: Retorno Clínico Geral, minutes: 15}
  - {name: Consulta Cardiologia, minutes: 40, price: 320}
  - {name: Retorno Cardiologia, minutes: 20}
  - {name: Consulta Ginecologia, minutes: 30, price: 280, aliases: [GO]}
  - {name: Consulta Dermatologia, minutes: 30, price: 300}
  - {name: Consulta Ortopedia, minutes: 30, price: 290}
  - {name: Retorno Ortopedia, minutes: 15, price: 70}
  - {name: Consulta Pediatria, minutes: 30, price: 250}
  - {name: Consulta Endocrinologia, minutes: 40, price: 340}
  - {name: USG Abdome Total, minutes: 30, price: 210, preparation: "Jejum de 8 horas e bexiga cheia."}
  - {name: USG Abdome Superior, minutes: 20, price: 165, preparation: "Jejum de 6 horas."}
  - {name: USG Transvaginal, minutes: 20, price: 170, aliases: [endovaginal], preparation: "Esvaziar a bexiga antes do exame."}
  - {name: USG Pélvica, minutes: 20, price: 145, preparation: "Beber 5 copos de água 1 hora antes e não urinar."}
  - {name: USG Rins e Vias Urinárias, minutes: 20, price: 155, preparation: "Tomar 1 litro de água e segurar a urina."}
  - {name: USG Tireoide, minutes: 20, price: 140}
  - {name: USG Tireoide com Doppler, minutes: 30, price: 225}
  - {name: USG Mamas, minutes: 20, price: 175, preparation: "Trazer os exames anteriores das mamas."}
  - {name: USG Obstétrica, minutes: 30, price: 195}
  - {name: USG Ombro, minutes: 20, price: 160}
  - {name: Doppler de Carótidas, minutes: 30, price: 310}
  - {name: RX Tórax, minutes: 10, price: 85}
  - {name: RX Coluna Lombar, minutes: 15, price: 105}
  - {name: RX Coluna Cervical, minutes: 15, price: 98}
  - {name: RX Joelho, minutes: 10, price: 92}
  - {name: RX Seios da Face, minutes: 10, price: 78}
  - {name: Eletrocardiograma, minutes: 15, price: 65, aliases: [ECG]}
  - {name: Ecocardiograma, minutes: 40, price: 330}
  - {name: Teste Ergométrico, minutes: 45, price: 260, preparation: "Vir de tênis e roupa leve. Não tomar café no dia."}
  - {name: Holter 24h, minutes: 20, price: 230, preparation: "Tomar banho antes, não pode molhar o aparelho."}
  - {name: MAPA 24h, minutes: 20, price: 215, preparation: "Vir com camisa de manga larga."}
doctors:
  - name: Dr. Osvaldo Takemura
    procedures: [Consulta Clínico Geral, Retorno Clínico Geral, Consulta Endocrinologia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lívia Bortolato
    procedures: [Consulta Cardiologia, Retorno Cardiologia, Eletrocardiograma, Ecocardiograma, Teste Ergométrico, Holter 24h, MAPA 24h]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Celina Wosniak
    procedures: [Consulta Ginecologia, USG Transvaginal, USG Pélvica, USG Obstétrica]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Heitor Zanluqui
    procedures: [Consulta Ortopedia, Retorno Ortopedia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Priscila Fagundes
    procedures: [Consulta Pediatria, Consulta Dermatologia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Nelson Arrabal
    procedures: [USG Abdome Total, USG Abdome Superior, USG Rins e Vias Urinárias, USG Tireoide, USG Tireoide com Doppler, USG Mamas, USG Ombro, Doppler de Carótidas, RX Tórax, RX Coluna Lombar, RX Coluna Cervical, RX Joelho, RX Seios da Face]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Sim, gratuito, nos fundos do prédio."}
  - {question: "Qual o prazo do retorno?", answer: "O retorno vale por 21 dias depois da consulta."}
  - {question: "Precisa de pedido médico?", answer: "Para raio-X e exames por convênio o pedido é obrigatório. Ultrassom particular não precisa."}
  - {question: "Pode levar acompanhante?", answer: "Pode, um acompanhante por paciente."}
  - {question: "A clínica tem acessibilidade?", answer: "Temos rampa, elevador e banheiro adaptado."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e, se tiver convênio, a carteirinha."}
  - {question: "Em quanto tempo sai o laudo?", answer: "Ultrassom sai na hora. Raio-X e exames do coração em 2 dias úteis."}
  - {question: "Fazem teleconsulta?", answer: "Não, todo atendimento é presencial."}
  - {question: "Atendem pelo SUS?", answer: "Não temos atendimento pelo SUS."}
  - {question: "Qual ônibus passa perto?", answer: "Linhas 203 e 213, saindo do Terminal Central. O ponto fica na esquina."}
  - {question: "Menor de idade pode ir sozinho?", answer: "Menores de 18 anos só com o responsável legal."}
  - {question: "Tem multa por cancelamento?", answer: "Não cobramos nada, só pedimos aviso na véspera."}
  - {question: "Tem desconto para aposentado?", answer: "Aposentados têm 10% de desconto nas consultas particulares."}
