name: Espaço Duna Dermato e Estética
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Av. das Xananas, 1475, loja 6, Lagoa Nova, Natal - RN
payment: Pix ou espécie com 5% de desconto. Cartão em até 10x.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: HUMANA
procedures:
  - {name: Consulta dermatológica, minutes: 30, price: 330}
  - {name: Consulta de tricologia, minutes: 50, price: 420, aliases: [queda de cabelo], preparation: "Ficar 2 dias sem lavar o cabelo."}
  - {name: Mapeamento de pintas (dermatoscopia), minutes: 60, price: 480, preparation: "Vir sem maquiagem e sem esmalte."}
  - {name: Biópsia de pele, minutes: 40, price: 550}
  - {name: Cauterização de verrugas, minutes: 20, price: 270}
  - {name: Toxina botulínica facial, minutes: 40, price: 980}
  - {name: Toxina botulínica para hiperidrose, minutes: 50, price: 1900}
  - {name: Preenchimento labial, minutes: 50, price: 1150, preparation: "Nada de álcool nem aspirina 48 horas antes."}
  - {name: Preenchimento de olheiras, minutes: 50, price: 1280}
  - {name: Bioestimulador de colágeno, minutes: 60, aliases: [Sculptra]}
  - {name: Limpeza de pele, minutes: 75, price: 165}
  - {name: Peeling químico, minutes: 40, price: 345, preparation: "Suspender ácidos 5 dias antes."}
  - {name: Peeling de diamante, minutes: 40, price: 155}
  - {name: Microagulhamento facial, minutes: 60, price: 460}
  - {name: Microagulhamento capilar, minutes: 45, price: 395}
  - {name: Laser CO2 fracionado, minutes: 60}
  - {name: Depilação a laser axilas, minutes: 15, price: 125, preparation: "Raspar com lâmina na véspera, não usar cera."}
  - {name: Depilação a laser virilha, minutes: 25, price: 185, preparation: "Raspar com lâmina na véspera, não usar cera."}
  - {name: Depilação a laser pernas, minutes: 45, price: 360}
  - {name: Drenagem linfática, minutes: 50, price: 135}
  - {name: Massagem modeladora, minutes: 50, price: 145}
  - {name: Criolipólise, minutes: 90, price: 690}
  - {name: Consulta nutricional, minutes: 50, price: 240}
  - {name: Nutrição esportiva, minutes: 60, price: 295}
  - {name: Bioimpedância, minutes: 15, price: 105, preparation: "Jejum de 4 horas e sem treinar no dia."}
  - {name: Podologia completa, minutes: 60, price: 130}
  - {name: Tratamento de unha encravada, minutes: 45, price: 175, aliases: [espiculaectomia]}
  - {name: Laser para micose de unha, minutes: 30, price: 210}
  - {name: Podologia para pé diabético, minutes: 60, price: 190}
doctors:
  - name: Dra. Rafaela Dantas Wanderley
    procedures: [Consulta dermatológica, Toxina botulínica facial, Toxina botulínica para hiperidrose, Preenchimento labial, Preenchimento de olheiras, Bioestimulador de colágeno, Laser CO2 fracionado, Peeling químico]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Ítalo Bezerril
    procedures: [Consulta dermatológica, Consulta de tricologia, Mapeamento de pintas (dermatoscopia), Biópsia de pele, Cauterização de verrugas, Microagulhamento capilar]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Kaline Fagundes
    procedures: [Limpeza de pele, Peeling de diamante, Microagulhamento facial, Depilação a laser axilas, Depilação a laser virilha, Depilação a laser pernas, Drenagem linfática, Massagem modeladora, Criolipólise]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Moema Gurgel
    procedures: [Consulta nutricional, Nutrição esportiva, Bioimpedância]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Zuleide Câmara
    procedures: [Podologia completa, Tratamento de unha encravada, Laser para micose de unha, Podologia para pé diabético]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Vocês vendem pacotes?", answer: "Sim, fechando 10 sessões você paga só 8."}
  - {question: "Gestante pode fazer procedimentos?", answer: "Grávidas e lactantes só fazem drenagem, limpeza e podologia, com liberação do obstetra."}
  - {question: "Posso tomar sol depois do procedimento?", answer: "Depois de laser ou peeling são 15 dias longe do sol."}
  - {question: "O retoque do botox está incluso?", answer: "Sim, um retoque gratuito entre o 14º e o 25º dia."}
  - {question: "Tem vale-presente?", answer: "Temos cartão presente de qualquer valor, válido por 90 dias."}
  - {question: "Atendem homens?", answer: "Sim, todos os serviços são para eles também."}
  - {question: "Tem estacionamento?", answer: "Temos manobrista de cortesia na porta."}
  - {question: "Como é a esterilização dos materiais?", answer: "Tudo passa pela autoclave, e agulhas e lixas são descartáveis."}
  - {question: "Precisa pagar sinal?", answer: "Não cobramos nada adiantado, você paga no dia."}
  - {question: "Menor de idade pode ser atendido?", answer: "Sim, com um responsável presente."}
  - {question: "Usam anestesia?", answer: "Passamos pomada anestésica antes de agulhas e laser."}
  - {question: "O laser serve para pele negra?", answer: "Sim, nosso aparelho é seguro para todos os tons de pele."}
