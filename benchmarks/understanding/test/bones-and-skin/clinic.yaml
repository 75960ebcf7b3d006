name: Clínica Manguezal Ortopedia e Pele
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua das Castanheiras, 418, 2º andar, Praia do Canto, Vitória - ES
payment: Pix, dinheiro, débito ou crédito em até 4x sem juros. Não aceitamos cheque.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: SAMP
  - name: BRADESCO SAÚDE
procedures:
  - {name: Consulta Ortopedia, minutes: 30, price: 340}
  - {name: Consulta Reumatologia, minutes: 45, price: 430, preparation: Trazer exames de sangue recentes e a lista dos remédios.}
  - {name: Consulta Dermatologia, minutes: 30, price: 365}
  - {name: Avaliação fisioterapêutica, minutes: 50, price: 175}
  - {name: Sessão de fisioterapia, minutes: 50, price: 115, aliases: [fisio motora]}
  - {name: RPG, minutes: 55, price: 155, preparation: Vir de roupa de ginástica.}
  - {name: Pilates clínico, minutes: 50, price: 95}
  - {name: Acupuntura, minutes: 40, price: 145}
  - {name: Terapia por ondas de choque, minutes: 20, price: 385}
  - {name: Infiltração no joelho, minutes: 30, price: 520, preparation: Vir com acompanhante e avisar se usa anticoagulante.}
  - {name: Infiltração no ombro, minutes: 30, price: 560, preparation: Vir com acompanhante e avisar se usa anticoagulante.}
  - {name: Viscossuplementação, minutes: 30, aliases: [ácido hialurônico no joelho]}
  - {name: Raio-X de joelho, minutes: 15, price: 105}
  - {name: Raio-X de coluna lombar, minutes: 15, price: 128}
  - {name: Raio-X de coluna cervical, minutes: 15, price: 122}
  - {name: Raio-X de mão e punho, minutes: 15, price: 88}
  - {name: Ultrassom de ombro, minutes: 20, price: 215}
  - {name: Ultrassom de joelho, minutes: 20, price: 225}
  - {name: Densitometria óssea, minutes: 25, price: 198, preparation: Não tomar cálcio nas 24 horas antes. Roupa sem metal.}
  - {name: Capilaroscopia, minutes: 35, price: 295, preparation: Unhas sem esmalte. Não tirar cutícula por 3 semanas.}
  - {name: Baropodometria, minutes: 30, price: 185, aliases: [teste da pisada], preparation: Trazer o tênis que mais usa.}
  - {name: Mapeamento corporal de pintas, minutes: 60, price: 690, preparation: Vir sem maquiagem e sem creme no corpo.}
  - {name: Biópsia de pele, minutes: 40, price: 475}
  - {name: Cauterização de verrugas, minutes: 20, price: 265}
  - {name: Cirurgia de unha encravada, minutes: 60, price: 780, aliases: [cantoplastia], preparation: Vir de chinelo aberto. Não precisa de jejum.}
  - {name: Peeling químico, minutes: 40, price: 410, preparation: Suspender ácidos 7 dias antes e evitar sol.}
  - {name: Limpeza de pele, minutes: 75, price: 205}
  - {name: Toxina botulínica, minutes: 40}
doctors:
  - name: Dr. Otávio Zanotelli
    procedures: [Consulta Ortopedia, Infiltração no joelho, Infiltração no ombro, Viscossuplementação, Terapia por ondas de choque]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lívia Bragatto
    procedures: [Consulta Reumatologia, Capilaroscopia, Densitometria óssea]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Marcela Pimassoni
    procedures: [Consulta Dermatologia, Mapeamento corporal de pintas, Biópsia de pele, Cauterização de verrugas, Cirurgia de unha encravada, Peeling químico, Limpeza de pele, Toxina botulínica]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Tainá Loureiro
    procedures: [Avaliação fisioterapêutica, Sessão de fisioterapia, RPG, Pilates clínico, Acupuntura, Baropodometria]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Heitor Schwambach
    procedures: [Raio-X de joelho, Raio-X de coluna lombar, Raio-X de coluna cervical, Raio-X de mão e punho, Ultrassom de ombro, Ultrassom de joelho]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Temos garagem no subsolo, grátis por 2 horas."}
  - {question: "A clínica é acessível para cadeirantes?", answer: "Sim, temos rampa e elevador, e cadeira de rodas na portaria."}
  - {question: "A consulta dá direito a retorno?", answer: "Um retorno sem custo em até 21 dias."}
  - {question: "Atendem crianças?", answer: "Atendemos todas as idades. Menores só com o responsável."}
  - {question: "Precisa de pedido médico para fisioterapia?", answer: "Pelo convênio precisa. No particular basta a nossa avaliação."}
  - {question: "Fazem atendimento domiciliar?", answer: "Não, atendemos somente na clínica."}
  - {question: "Tem teleconsulta?", answer: "Por vídeo só reumatologia, para quem já é paciente."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e carteirinha do plano, se tiver."}
  - {question: "Tem desconto para pacote de sessões?", answer: "Fechando dez sessões damos 12% de desconto."}
  - {question: "Posso levar acompanhante?", answer: "Pode, uma pessoa por paciente."}
  - {question: "Tem wi-fi?", answer: "Sim, a rede é Manguezal Visitantes, senha no balcão."}
  - {question: "Vocês alugam muletas?", answer: "Não alugamos. A loja Passo Firme, no térreo, aluga e vende muletas, andadores e botas."}
