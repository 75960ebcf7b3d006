name: Centro de Diagnóstico Maré Alta
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Av. dos Saveiros, 1570, Pituba, Salvador - BA
payment: Aceitamos pix, espécie e cartão. Parcelamos em até 6 vezes acima de 300 reais.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: PLANSERV
  - name: BRADESCO SAÚDE
  - name: CASSI
procedures:
  - {name: Ultrassom de abdome total, minutes: 30, price: 190, preparation: "Jejum de 8 horas. Beber 4 copos de água uma hora antes."}
  - {name: Ultrassom de abdome superior, minutes: 20, price: 155, preparation: Jejum de 6 horas.}
  - {name: Ultrassom de vias urinárias, minutes: 20, price: 145, preparation: Chegar com a bexiga cheia.}
  - {name: Ultrassom transvaginal, minutes: 20, price: 160}
  - {name: Ultrassom de tireoide, minutes: 15, price: 135}
  - {name: Ultrassom de mamas, minutes: 20, price: 150}
  - {name: Ultrassom de ombro, minutes: 20, price: 165}
  - {name: Ultrassom obstétrico, minutes: 30, price: 175}
  - {name: Ultrassom morfológico, minutes: 50, price: 340}
  - {name: Doppler de carótidas, minutes: 30, price: 280}
  - {name: Doppler venoso de membros inferiores, minutes: 40, price: 365}
  - {name: Tomografia de crânio, minutes: 15, price: 385}
  - {name: Tomografia de tórax, minutes: 15, price: 440}
  - {name: Tomografia de seios da face, minutes: 15, price: 355}
  - {name: Tomografia de abdome com contraste, minutes: 40, price: 820, preparation: Jejum de 4 horas e trazer creatinina recente.}
  - {name: Angiotomografia de coronárias, minutes: 60}
  - {name: Ressonância de crânio, aliases: [RM de encéfalo], minutes: 40, price: 790, preparation: "Vir sem brincos, grampos e maquiagem."}
  - {name: Ressonância de coluna lombar, minutes: 35, price: 730}
  - {name: Ressonância de coluna cervical, minutes: 35, price: 715}
  - {name: Ressonância de joelho, minutes: 25, price: 680}
  - {name: Ressonância de pelve, minutes: 50}
  - {name: Raio-X de tórax, minutes: 10, price: 70}
  - {name: Raio-X de joelho, minutes: 10, price: 78}
  - {name: Raio-X de coluna lombar, minutes: 15, price: 92}
  - {name: Mamografia digital, minutes: 20, price: 185, preparation: Não usar desodorante nem talco.}
  - {name: Densitometria óssea, minutes: 20, price: 170, preparation: Suspender o cálcio na véspera.}
  - {name: Endoscopia digestiva alta, aliases: [EDA], minutes: 30, price: 420, preparation: Jejum de 10 horas. Vir com acompanhante adulto.}
  - {name: Colonoscopia, minutes: 60, price: 870, preparation: Dieta líquida na véspera e manitol conforme a receita. Vir com acompanhante adulto.}
  - {name: Eletrocardiograma, minutes: 10, price: 55}
  - {name: Ecocardiograma transtorácico, minutes: 30, price: 295}
  - {name: Teste ergométrico, aliases: [teste de esforço], minutes: 40, price: 235, preparation: Roupa de ginástica e tênis. Refeição leve duas horas antes.}
  - {name: Holter 24 horas, minutes: 15, price: 215}
  - {name: MAPA 24 horas, minutes: 15, price: 205}
doctors:
  - name: Dra. Jussara Bonfim
    procedures: [Ultrassom de abdome total, Ultrassom de abdome superior, Ultrassom de vias urinárias, Ultrassom de tireoide, Ultrassom de ombro, Doppler de carótidas, Doppler venoso de membros inferiores]
    hours: &h [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Maiara Sacramento
    procedures: [Ultrassom transvaginal, Ultrassom de mamas, Ultrassom obstétrico, Ultrassom morfológico, Mamografia digital, Densitometria óssea]
    hours: *h
  - name: Dr. Everaldo Pimentel
    procedures: [Tomografia de crânio, Tomografia de tórax, Tomografia de seios da face, Tomografia de abdome com contraste, Angiotomografia de coronárias, Ressonância de crânio, Ressonância de coluna lombar, Ressonância de coluna cervical, Ressonância de joelho, Ressonância de pelve, Raio-X de tórax, Raio-X de joelho, Raio-X de coluna lombar]
    hours: *h
  - name: Dr. Ubiratan Góes
    procedures: [Endoscopia digestiva alta, Colonoscopia]
    hours: *h
  - name: Dra. Lorena Calmon
    procedures: [Eletrocardiograma, Ecocardiograma transtorácico, Teste ergométrico, Holter 24 horas, MAPA 24 horas]
    hours: *h
faq:
  - {question: "Qual o prazo do laudo?", answer: "Ultrassom sai na hora, os demais em 3 dias úteis."}
  - {question: "Precisa de pedido médico?", answer: "Sim, para todos, menos ultrassom particular. Vale foto do pedido."}
  - {question: "A ressonância é aberta?", answer: "O aparelho é fechado, de túnel largo, e tem campainha para chamar a equipe."}
  - {question: "Tem limite de peso?", answer: "As mesas suportam até 150 kg."}
  - {question: "Quem tem marcapasso ou prótese pode fazer ressonância?", answer: "Com marcapasso não fazemos. Pinos e próteses de titânio são liberados."}
  - {question: "A endoscopia tem sedação?", answer: "Sim, sedação leve na veia, já incluída. Não pode dirigir depois."}
  - {question: "Tem estacionamento?", answer: "Garagem no subsolo com manobrista, 12 reais o período."}
  - {question: "Pode entrar acompanhante?", answer: "Uma pessoa por paciente, exceto nas salas com radiação."}
  - {question: "Com que antecedência devo chegar?", answer: "Chegue 25 minutos antes para fazer a ficha."}
  - {question: "Atendem pelo SUS?", answer: "Não somos credenciados ao SUS."}
  - {question: "Tem lanche?", answer: "Servimos café, suco e biscoito depois dos exames em jejum."}
  - {question: "Tem wi-fi?", answer: "Sim, rede MareAlta Visitantes, sem senha."}
  - {question: "Outra pessoa pode retirar o exame?", answer: "Pode, basta trazer o protocolo de retirada."}
