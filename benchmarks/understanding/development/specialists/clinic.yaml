name: Instituto Serra Clara Especialidades
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua dos Tropeiros, 315, 7º andar, Santa Efigênia, Belo Horizonte - MG
payment: Pix, dinheiro ou cartão (crédito em até 4x). Pagamento na recepção, no dia. Não emitimos boleto.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: IPSEMG
  - name: CEMIG SAÚDE
procedures:
  - {name: Consulta urologia, minutes: 30, price: 350}
  - {name: Consulta gastroenterologia, minutes: 30, price: 370}
  - {name: Consulta hepatologia, minutes: 40, price: 410}
  - {name: Consulta neurologia, minutes: 40, price: 450}
  - {name: Consulta endocrinologia, minutes: 30, price: 390}
  - {name: Psiquiatria primeira consulta, minutes: 60, price: 520}
  - {name: Psiquiatria acompanhamento, minutes: 30, price: 380}
  - {name: Consulta vascular, aliases: [angiologista], minutes: 30, price: 340}
  - {name: Vasectomia, minutes: 60, price: 2400, preparation: Raspar os pelos da região na véspera e trazer cueca justa.}
  - {name: Postectomia, aliases: [cirurgia de fimose], minutes: 60}
  - {name: Cistoscopia, minutes: 30, price: 880, preparation: Trazer urocultura recente.}
  - {name: Urofluxometria, minutes: 20, price: 160, preparation: Chegar com a bexiga cheia.}
  - {name: Estudo urodinâmico, minutes: 50, price: 620}
  - {name: Endoscopia digestiva alta, minutes: 30, price: 540, preparation: Jejum de 8 horas e vir acompanhado.}
  - {name: Colonoscopia, minutes: 50, price: 980, preparation: Dieta sem resíduos por dois dias e laxante na véspera.}
  - {name: pHmetria esofágica, minutes: 30, price: 590, preparation: Suspender omeprazol 7 dias antes.}
  - {name: Manometria esofágica, minutes: 40, price: 565}
  - {name: Teste respiratório de lactose, minutes: 120, price: 245}
  - {name: Eletroencefalograma, aliases: [EEG], minutes: 40, price: 220, preparation: "Cabelo lavado e seco, sem gel nem creme."}
  - {name: Eletroneuromiografia de membros superiores, minutes: 45, price: 480, preparation: Não passar hidratante no dia.}
  - {name: Eletroneuromiografia de membros inferiores, minutes: 45, price: 495, preparation: Não passar hidratante no dia.}
  - {name: Toxina botulínica para enxaqueca, minutes: 30}
  - {name: Bioimpedância, minutes: 15, price: 110, preparation: Sem exercício físico nas 12 horas anteriores.}
  - {name: Punção de tireoide, aliases: [PAAF], minutes: 30, price: 465}
  - {name: Escleroterapia de vasinhos, minutes: 30, price: 290, preparation: Trazer short e meia elástica.}
  - {name: Escleroterapia com espuma, minutes: 45, price: 750}
  - {name: Doppler venoso de pernas, minutes: 40, price: 330}
  - {name: Doppler arterial de pernas, minutes: 40, price: 355}
  - {name: Doppler de carótidas, minutes: 25, price: 275}
doctors:
  - name: Dr. Geraldo Vilaça
    procedures: [Consulta urologia, Vasectomia, Postectomia, Cistoscopia, Urofluxometria, Estudo urodinâmico]
    hours: &h [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Cibele Drumond
    procedures: [Consulta gastroenterologia, Consulta hepatologia, Endoscopia digestiva alta, Colonoscopia, pHmetria esofágica, Manometria esofágica, Teste respiratório de lactose]
    hours: *h
  - name: Dr. Tarcísio Lanna
    procedures: [Consulta neurologia, Eletroencefalograma, Eletroneuromiografia de membros superiores, Eletroneuromiografia de membros inferiores, Toxina botulínica para enxaqueca]
    hours: *h
  - name: Dra. Heloísa Quintão
    procedures: [Consulta endocrinologia, Bioimpedância, Punção de tireoide]
    hours: *h
  - name: Dra. Nádia Rabelo
    procedures: [Psiquiatria primeira consulta, Psiquiatria acompanhamento]
    hours: *h
  - name: Dr. Fabrício Tolentino
    procedures: [Consulta vascular, Escleroterapia de vasinhos, Escleroterapia com espuma, Doppler venoso de pernas, Doppler arterial de pernas, Doppler de carótidas]
    hours: *h
faq:
  - {question: "O retorno é cobrado?", answer: "Retorno gratuito dentro de 30 dias, exceto psiquiatria."}
  - {question: "Atendem online?", answer: "Psiquiatria e endocrinologia atendem por videochamada."}
  - {question: "Renovam receita sem consulta?", answer: "Receita só é renovada em consulta, inclusive as controladas."}
  - {question: "Precisa de encaminhamento?", answer: "Não, pode marcar direto com o especialista."}
  - {question: "Atendem crianças?", answer: "Nossos médicos são especialistas em adultos."}
  - {question: "Tem estacionamento?", answer: "Não temos próprio. Há um conveniado em frente, no número 320."}
  - {question: "Tem acessibilidade?", answer: "O prédio tem dois elevadores e emprestamos cadeira de rodas."}
  - {question: "O atendimento é sigiloso?", answer: "Sim, nada é repassado a familiares ou empregadores."}
  - {question: "A vasectomia tem anestesia?", answer: "É feita com anestesia local e o paciente vai embora no mesmo dia."}
  - {question: "Tem desconto?", answer: "Maiores de 65 anos têm 10% de abatimento no particular."}
  - {question: "Devo levar exames anteriores?", answer: "Traga os do último ano e a lista dos remédios em uso."}
  - {question: "Como chegar de metrô?", answer: "Desça na estação Santa Efigênia, são 600 metros a pé."}
