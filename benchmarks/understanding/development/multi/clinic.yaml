name: Policlínica Maré Alta
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua Comendador Aristides Pacheco, 263, 4º andar, Boqueirão, Santos - SP (perto do canal 4)
payment: Dinheiro, Pix e cartões de débito e crédito. Acima de R$ 300 fazemos em 4x.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: SULAMÉRICA
  - name: AMIL
procedures:
  - {name: Consulta clínico geral, minutes: 30, price: 180}
  - {name: Consulta Cardiologia, minutes: 30, price: 290}
  - {name: Consulta Ginecologia, minutes: 30, price: 260}
  - {name: Consulta Ortopedia, minutes: 20, price: 270}
  - {name: Consulta Endocrinologia, minutes: 30, price: 310}
  - {name: Consulta Otorrinolaringologia, minutes: 20, price: 255}
  - {name: Consulta Oftalmologia, minutes: 30, price: 235, preparation: "Ficar 24 horas sem lente de contato."}
  - {name: Consulta Urologia, minutes: 30, price: 285}
  - {name: Consulta Gastroenterologia, minutes: 30, price: 295}
  - {name: Consulta Geriatria, minutes: 50, price: 370, preparation: "Trazer as caixas de todos os remédios."}
  - {name: Eletrocardiograma, minutes: 15, price: 100, aliases: [ECG]}
  - {name: Ecocardiograma, minutes: 30, price: 330}
  - {name: Teste ergométrico, minutes: 40, price: 280, preparation: "Vir de tênis e roupa leve. Sem café no dia."}
  - {name: Holter 24h, minutes: 20, price: 220, preparation: "Tomar banho antes, não pode molhar o aparelho."}
  - {name: MAPA 24h, minutes: 20, price: 210}
  - {name: Papanicolau, minutes: 20, price: 120, aliases: [preventivo], preparation: "3 dias sem relação e sem creme vaginal."}
  - {name: Colposcopia, minutes: 30, price: 245}
  - {name: Inserção de DIU, minutes: 45}
  - {name: Audiometria, minutes: 30, price: 130}
  - {name: Lavagem de ouvido, minutes: 20, price: 150}
  - {name: Videolaringoscopia, minutes: 20, price: 265}
  - {name: Mapeamento de retina, minutes: 40, price: 195}
  - {name: Endoscopia digestiva alta, minutes: 40, price: 520, preparation: "Jejum de 8 horas e vir com acompanhante adulto."}
  - {name: Colonoscopia, minutes: 60, price: 890, preparation: "Dieta líquida na véspera e manitol conforme a receita."}
  - {name: Raio-X de tórax, minutes: 10, price: 110}
  - {name: Raio-X de coluna lombar, minutes: 15, price: 125}
  - {name: Raio-X de coluna cervical, minutes: 15, price: 118}
  - {name: Raio-X de joelho, minutes: 10, price: 105}
  - {name: Infiltração articular, minutes: 30}
  - {name: Ultrassom de abdome total, minutes: 30, price: 225}
  - {name: Ultrassom transvaginal, minutes: 20, price: 190}
  - {name: Exame admissional e demissional, minutes: 15, price: 115, aliases: [ASO]}
doctors:
  - name: Dr. Amadeu Figueiroa
    procedures: [Consulta clínico geral, Consulta Geriatria, Consulta Endocrinologia, Exame admissional e demissional]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Cecília Nakasone
    procedures: [Consulta clínico geral, Consulta Cardiologia, Eletrocardiograma, Ecocardiograma, Teste ergométrico, Holter 24h, MAPA 24h]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Denise Alvarez
    procedures: [Consulta Ginecologia, Papanicolau, Colposcopia, Inserção de DIU, Ultrassom transvaginal]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Rogério Tavolaro
    procedures: [Consulta Ortopedia, Infiltração articular, Raio-X de tórax, Raio-X de coluna lombar, Raio-X de coluna cervical, Raio-X de joelho]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lígia Monforte
    procedures: [Consulta Otorrinolaringologia, Audiometria, Lavagem de ouvido, Videolaringoscopia, Consulta Oftalmologia, Mapeamento de retina]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Wagner Quintas
    procedures: [Consulta Gastroenterologia, Consulta Urologia, Endoscopia digestiva alta, Colonoscopia, Ultrassom de abdome total]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "O retorno é cobrado?", answer: "Não, dentro de 30 dias com o mesmo médico."}
  - {question: "Tem estacionamento?", answer: "Não temos próprio. Há um conveniado na esquina, R$ 12 o período."}
  - {question: "Como chegar de transporte público?", answer: "A estação do VLT fica a duas quadras, e o ônibus 42 para na porta."}
  - {question: "O prédio é acessível?", answer: "Tem elevador, e emprestamos cadeira de rodas na portaria."}
  - {question: "Tem desconto para aposentado?", answer: "Aposentados e maiores de 65 anos têm 10% no particular."}
  - {question: "Precisa de encaminhamento para especialista?", answer: "Não precisa, pode marcar direto."}
  - {question: "Renovam receita sem consulta?", answer: "Receita só passando em consulta."}
  - {question: "Atendem crianças?", answer: "Só a partir dos 14 anos."}
  - {question: "Fazem telemedicina?", answer: "Não, todo atendimento é presencial."}
  - {question: "Qual o prazo dos exames?", answer: "Laudos ficam prontos em 3 dias úteis; o preventivo leva 12 dias."}
  - {question: "Cobram multa por falta?", answer: "Não há multa, só pedimos aviso na véspera."}
  - {question: "Quais documentos preciso levar?", answer: "RG ou CNH, pode ser digital, e a carteirinha se for convênio."}
  - {question: "Fazem contrato com empresas?", answer: "Sim, a partir de 5 funcionários, com fatura mensal."}
