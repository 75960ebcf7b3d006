name: Clínica Imagem Poti
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua das Carnaubeiras, 1482, Centro Sul, Teresina - PI
payment: Pix, dinheiro, débito ou crédito em até 3x sem juros. Não aceitamos cheque.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: HUMANA
  - name: IASPI
procedures:
  - {name: Ultrassom transvaginal, minutes: 30, price: 160, aliases: [endovaginal], preparation: Esvaziar a bexiga antes do exame.}
  - {name: Transvaginal com preparo intestinal (endometriose), minutes: 60, price: 520, preparation: Dieta sem resíduos na véspera e laxante conforme o pedido.}
  - {name: US pélvica via abdominal, minutes: 20, price: 135, preparation: Tomar 5 copos de água 1 hora antes e não urinar.}
  - {name: US abdome total, minutes: 30, price: 190, preparation: Jejum de 8 horas e bexiga cheia.}
  - {name: US abdome superior, minutes: 20, price: 145, preparation: Jejum de 6 horas.}
  - {name: US parede abdominal, minutes: 20, price: 128}
  - {name: US rins e vias urinárias, minutes: 20, price: 155, preparation: Beber 1 litro de água e segurar a urina.}
  - {name: US próstata via abdominal, minutes: 20, price: 148, preparation: Vir com a bexiga cheia.}
  - {name: US mamas e axilas, minutes: 30, price: 175}
  - {name: US tireoide, minutes: 20, price: 138}
  - {name: US tireoide com doppler, minutes: 30, price: 225}
  - {name: US obstétrica, minutes: 30, price: 165}
  - {name: US obstétrica com doppler, minutes: 40, price: 265}
  - {name: Morfológico 1º trimestre, minutes: 40, price: 295, aliases: [translucência nucal, TN]}
  - {name: Morfológico 2º trimestre, minutes: 50, price: 345}
  - {name: US ombro, minutes: 20, price: 152}
  - {name: US joelho, minutes: 20, price: 158}
  - {name: Doppler de carótidas e vertebrais, minutes: 30, price: 280}
  - {name: Doppler venoso de membros inferiores, minutes: 45, price: 390}
  - {name: Mamografia digital bilateral, minutes: 20, price: 185, aliases: [MMG], preparation: Não usar desodorante nem talco no dia. Trazer as mamografias anteriores.}
  - {name: Punção de mama (PAAF), minutes: 40}
  - {name: Raio-X de tórax PA e perfil, minutes: 10, price: 78}
  - {name: Raio-X coluna lombar, minutes: 15, price: 96}
  - {name: Raio-X coluna cervical, minutes: 15, price: 88}
  - {name: Raio-X de joelho, minutes: 10, price: 72}
  - {name: Raio-X seios da face, minutes: 10, price: 67}
  - {name: Raio-X mão e punho (idade óssea), minutes: 10, price: 83}
  - {name: Consulta ginecológica, minutes: 30, price: 310}
  - {name: Preventivo (Papanicolau), minutes: 20, price: 112, aliases: [citologia], preparation: Sem relação sexual e sem creme vaginal por 48 horas. Não estar menstruada.}
  - {name: Colposcopia, minutes: 30, price: 215}
  - {name: Inserção de DIU, minutes: 40}
doctors:
  - name: Dra. Iracema Nogueira Paz
    procedures: [Consulta ginecológica, Preventivo (Papanicolau), Colposcopia, Inserção de DIU, Ultrassom transvaginal]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lorena Castelo Viana
    procedures: [Ultrassom transvaginal, Transvaginal com preparo intestinal (endometriose), US pélvica via abdominal, US obstétrica, US obstétrica com doppler, Morfológico 1º trimestre, Morfológico 2º trimestre]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Evaldo Portela Rios
    procedures: [US abdome total, US abdome superior, US parede abdominal, US rins e vias urinárias, US próstata via abdominal, US tireoide, US tireoide com doppler, Doppler de carótidas e vertebrais, Doppler venoso de membros inferiores]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Samara Leal Brandão
    procedures: [US mamas e axilas, Mamografia digital bilateral, Punção de mama (PAAF)]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Heitor Macêdo Luz
    procedures: [US ombro, US joelho, Raio-X de tórax PA e perfil, Raio-X coluna lombar, Raio-X coluna cervical, Raio-X de joelho, Raio-X seios da face, Raio-X mão e punho (idade óssea)]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Temos 12 vagas gratuitas nos fundos do prédio."}
  - {question: "Em quanto tempo sai o laudo?", answer: "Ultrassom sai na hora. Raio-X e mamografia em 2 dias úteis."}
  - {question: "Pode levar acompanhante?", answer: "Pode entrar um acompanhante por paciente, menos na sala de raio-X."}
  - {question: "Precisa de pedido médico?", answer: "Raio-X e mamografia só com pedido médico. Ultrassom particular não precisa."}
  - {question: "A clínica é acessível para cadeirante?", answer: "Sim, é tudo térreo, com rampa e banheiro adaptado."}
  - {question: "Atende pelo SUS?", answer: "Não atendemos pelo SUS."}
  - {question: "Posso fazer a transvaginal menstruada?", answer: "Pode sim, a menstruação não atrapalha a transvaginal."}
  - {question: "Quem tem prótese de silicone pode fazer mamografia?", answer: "Pode, é só avisar a técnica antes do exame."}
  - {question: "Vocês gravam o ultrassom do bebê?", answer: "Sim, mandamos o vídeo por link, sem custo."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e, se for convênio, a carteirinha."}
  - {question: "Fazem exame em domicílio?", answer: "Não, os exames são feitos somente na clínica."}
  - {question: "Com quanta antecedência devo chegar?", answer: "Chegue 15 minutos antes para fazer a ficha."}
