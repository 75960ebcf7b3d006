name: Clínica Garapuvu Coração e Metabolismo
timezone: America/Sao_Paulo
address: Rua das Rendeiras do Norte, 418, sala 305, Trindade, Florianópolis
channel: "+55 11 3000-0100"
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
payment: Pix, dinheiro, débito ou crédito em até 3x sem juros. Não aceitamos cheque.
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: SC SAÚDE
  - name: CASSI
procedures:
  - {name: Consulta Cardiologia, minutes: 30, price: 420}
  - {name: Consulta Endocrinologia, minutes: 40, price: 440}
  - {name: Consulta Geriatria, minutes: 60, price: 550}
  - {name: Consulta Nutricionista, minutes: 50, price: 260}
  - {name: Retorno Nutricionista, minutes: 30, price: 145}
  - {name: Consulta Nutrição Esportiva, minutes: 50, price: 295}
  - {name: Avaliação de risco cirúrgico, minutes: 40, price: 480, preparation: Trazer a carta do cirurgião e a lista de remédios.}
  - {name: Eletrocardiograma, aliases: [ECG], minutes: 15, price: 95, preparation: Não passar creme no tórax.}
  - {name: Ecocardiograma transtorácico, minutes: 30, price: 380}
  - {name: Ecocardiograma com estresse farmacológico, minutes: 60, price: 790, preparation: Jejum de 4 horas. Vir com acompanhante.}
  - {name: Teste ergométrico, aliases: [teste de esforço], minutes: 40, price: 310, preparation: Vir de tênis e roupa leve. Refeição leve 2 horas antes.}
  - {name: Ergoespirometria, minutes: 60, price: 620, preparation: Roupa de ginástica. Não treinar na véspera.}
  - {name: Holter 24h, minutes: 20, price: 230, preparation: Tomar banho antes porque o aparelho não pode molhar.}
  - {name: Holter 7 dias, minutes: 25, price: 860}
  - {name: MAPA 24h, minutes: 20, price: 215, preparation: Usar blusa de manga larga e tomar os remédios normalmente.}
  - {name: Tilt test, minutes: 60, preparation: Jejum de 6 horas.}
  - {name: Avaliação de marcapasso, minutes: 30, price: 365}
  - {name: Doppler de carótidas e vertebrais, minutes: 30, price: 340}
  - {name: Doppler venoso de membros inferiores, minutes: 40, price: 460}
  - {name: Doppler arterial de membros inferiores, minutes: 40, price: 475}
  - {name: Ultrassom de tireoide, minutes: 20, price: 185}
  - {name: Punção de tireoide (PAAF), minutes: 40, price: 680, preparation: Trazer o último ultrassom. Vir sem colar.}
  - {name: Bioimpedância, aliases: [InBody], minutes: 15, price: 120, preparation: Jejum de 3 horas e sem café no dia.}
  - {name: Calorimetria indireta, minutes: 45, price: 325, preparation: Jejum de 8 horas.}
  - {name: Densitometria óssea, minutes: 20, price: 205, preparation: Suspender o cálcio 24 horas antes. Roupa sem metal.}
  - {name: Avaliação de pé diabético, minutes: 30, price: 175}
  - {name: Colocação de sensor de glicose, minutes: 20}
  - {name: Avaliação de memória, minutes: 50, price: 510}
doctors:
  - name: Dr. Otávio Schlemper
    procedures: [Consulta Cardiologia, Avaliação de risco cirúrgico, Eletrocardiograma, Teste ergométrico, Ergoespirometria, Holter 24h, Holter 7 dias, MAPA 24h, Tilt test, Avaliação de marcapasso]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Lívia Dutra Koerig
    procedures: [Consulta Cardiologia, Eletrocardiograma, Ecocardiograma transtorácico, Ecocardiograma com estresse farmacológico, Doppler de carótidas e vertebrais, Doppler venoso de membros inferiores, Doppler arterial de membros inferiores]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Renata Bortoluzzi
    procedures: [Consulta Endocrinologia, Ultrassom de tireoide, Punção de tireoide (PAAF), Densitometria óssea, Avaliação de pé diabético, Colocação de sensor de glicose]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Anselmo Vieira Prazeres
    procedures: [Consulta Geriatria, Avaliação de memória]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Camila Hoepers
    procedures: [Consulta Nutricionista, Retorno Nutricionista, Consulta Nutrição Esportiva, Bioimpedância, Calorimetria indireta]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Sim, no subsolo do prédio, R$ 12 o período."}
  - {question: "A clínica tem acessibilidade?", answer: "Temos rampa e elevador, e emprestamos cadeira de rodas na portaria."}
  - {question: "Fazem teleconsulta?", answer: "Por vídeo só endocrinologia e nutrição, a partir da segunda consulta."}
  - {question: "Fazem atendimento domiciliar?", answer: "O geriatra faz visitas apenas na Ilha, a combinar com a recepção."}
  - {question: "Posso levar acompanhante?", answer: "Pode entrar um acompanhante por paciente."}
  - {question: "Quais documentos levar?", answer: "Documento com foto, carteirinha do convênio e exames anteriores."}
  - {question: "Qual o prazo do laudo?", answer: "Os laudos saem em até 4 dias úteis."}
  - {question: "Consulta médica dá direito a retorno?", answer: "Sim, um retorno sem custo em até 25 dias."}
  - {question: "Atendem crianças?", answer: "Atendemos a partir de 14 anos."}
  - {question: "Fazem coleta de sangue?", answer: "Não coletamos. Há um laboratório parceiro no térreo."}
  - {question: "Como chegar de ônibus?", answer: "Desça no TITRI, são 5 minutos a pé."}
  - {question: "Tem wi-fi?", answer: "Sim, rede Garapuvu Visitantes, senha no balcão."}
