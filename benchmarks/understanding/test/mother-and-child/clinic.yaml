name: Clínica Flor de Jambo - Mãe e Filho
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Av. Maria Celeste Toscano, 742, Manaíra, João Pessoa - PB
payment: Pix, dinheiro, débito ou crédito em até 3x sem juros. Não aceitamos cheque.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: GEAP
  - name: CASSI
procedures:
  - {name: Consulta ginecológica, minutes: 30, price: 300}
  - {name: Consulta pré-natal, minutes: 40, price: 330, aliases: [obstetra]}
  - {name: Consulta pediátrica, minutes: 30, price: 280}
  - {name: Consulta mastologia, minutes: 30, price: 360}
  - {name: Consultoria de amamentação, minutes: 60, price: 250}
  - {name: Citologia oncótica, minutes: 20, price: 95, aliases: [preventivo, papanicolau], preparation: "Não estar menstruada. 48 horas sem relação, ducha ou creme vaginal."}
  - {name: Colposcopia, minutes: 30, price: 185, preparation: "Três dias sem relação sexual e fora da menstruação."}
  - {name: Vulvoscopia, minutes: 20, price: 145}
  - {name: Biópsia de colo do útero, minutes: 30, price: 420}
  - {name: Inserção de DIU, minutes: 45, price: 850, preparation: "Trazer beta HCG negativo da semana e fazer um lanche leve antes."}
  - {name: Retirada de DIU, minutes: 20, price: 270}
  - {name: Implante contraceptivo, minutes: 30, aliases: [Implanon]}
  - {name: Histeroscopia diagnóstica, minutes: 40}
  - {name: USG transvaginal, minutes: 20, price: 160, preparation: "Esvaziar a bexiga antes do exame."}
  - {name: USG transvaginal com preparo intestinal, minutes: 60, price: 560, aliases: [mapeamento de endometriose], preparation: "Dieta sem resíduos e laxante na véspera."}
  - {name: USG pélvica, minutes: 20, price: 140, preparation: "Beber 5 copos de água uma hora antes e não urinar."}
  - {name: USG obstétrica, minutes: 25, price: 170}
  - {name: USG obstétrica com Doppler, minutes: 35, price: 290}
  - {name: USG morfológica 1º trimestre, minutes: 40, price: 340}
  - {name: USG morfológica 2º trimestre, minutes: 50, price: 390}
  - {name: USG 3D/4D, minutes: 40, price: 450}
  - {name: Ecocardiograma fetal, minutes: 45, price: 480}
  - {name: Cardiotocografia, minutes: 30, price: 130, preparation: "Vir alimentada, não fazer jejum."}
  - {name: USG das mamas, minutes: 20, price: 155}
  - {name: USG tireoide, minutes: 20, price: 135}
  - {name: USG abdome total, minutes: 30, price: 210, preparation: "Jejum de 8 horas e bexiga cheia."}
  - {name: USG rins e vias urinárias, minutes: 20, price: 165}
  - {name: USG quadril infantil, minutes: 20, price: 195}
  - {name: USG transfontanela, minutes: 20, price: 225}
  - {name: Teste da linguinha, minutes: 15, price: 110}
doctors:
  - name: Dra. Rosângela Nóbrega
    procedures: [Consulta ginecológica, Consulta pré-natal, Citologia oncótica, Colposcopia, Vulvoscopia, Biópsia de colo do útero, Inserção de DIU, Retirada de DIU, Implante contraceptivo]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Otacílio Gadelha
    procedures: [Consulta ginecológica, Consulta mastologia, Histeroscopia diagnóstica, USG das mamas]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Iara Wanderley
    procedures: [Consulta pediátrica, Consultoria de amamentação, Teste da linguinha]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Talita Maroja
    procedures: [USG obstétrica, USG obstétrica com Doppler, USG morfológica 1º trimestre, USG morfológica 2º trimestre, USG 3D/4D, Ecocardiograma fetal, Cardiotocografia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Heleno Queiroga
    procedures: [USG transvaginal, USG transvaginal com preparo intestinal, USG pélvica, USG das mamas, USG tireoide, USG abdome total, USG rins e vias urinárias, USG quadril infantil, USG transfontanela]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Sim, 12 vagas gratuitas nos fundos do prédio."}
  - {question: "Pode levar acompanhante?", answer: "Até dois acompanhantes na sala, criança conta como um."}
  - {question: "Pode filmar o ultrassom?", answer: "Fotos e vídeos curtos são liberados no final do exame."}
  - {question: "A consulta dá direito a retorno?", answer: "Um retorno sem custo em até 25 dias."}
  - {question: "Vocês aplicam vacinas?", answer: "Não temos sala de vacina, indicamos a Imuniza Tambaú."}
  - {question: "Tem fraldário?", answer: "Temos trocador e cantinho de amamentação no térreo."}
  - {question: "A clínica tem acessibilidade?", answer: "Temos rampa, elevador e banheiro adaptado."}
  - {question: "Menor de idade pode ser atendida sozinha?", answer: "A partir de 16 anos sim. Antes disso só com um responsável."}
  - {question: "Os médicos fazem parto?", answer: "Sim, normal e cesárea, na Maternidade Santa Clarice."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e carteirinha do plano. De criança, a certidão de nascimento."}
  - {question: "Fazem teleconsulta?", answer: "Não, nosso atendimento é somente presencial."}
  - {question: "Qual o prazo de entrega dos laudos?", answer: "Ultrassom sai na hora. Citologia e biópsia em 10 dias úteis."}
