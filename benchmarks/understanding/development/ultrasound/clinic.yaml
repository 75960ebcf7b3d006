name: Ecovale Ultrassom e Doppler
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua Leopoldo Kuhnen, 418, sala 2, Centro, Ituporanga - SC
payment: Dinheiro, Pix, débito ou crédito em até 3x sem juros. Não pegamos cheque.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: SC SAÚDE
  - name: CASSI
procedures:
  - {name: Ultrassom de abdome total, minutes: 30, price: 210, preparation: "Jejum de 8 horas. Tomar 4 copos de água uma hora antes e segurar a urina."}
  - {name: Ultrassom de abdome superior, minutes: 20, price: 165, preparation: "Jejum de 6 horas."}
  - {name: Ultrassom de parede abdominal, minutes: 20, price: 148}
  - {name: Ultrassom de rins e vias urinárias, minutes: 20, price: 158, preparation: "Beber 1 litro de água e vir de bexiga cheia."}
  - {name: Ultrassom transvaginal, minutes: 20, price: 170, aliases: [endovaginal], preparation: "Esvaziar a bexiga logo antes do exame."}
  - {name: Ultrassom transvaginal com Doppler, minutes: 30, price: 255}
  - {name: Ultrassom pélvico via abdominal, minutes: 20, price: 152, preparation: "Tomar 5 copos de água e não urinar."}
  - {name: Ultrassom de próstata, minutes: 20, price: 162, preparation: "Bexiga cheia, 6 copos de água uma hora antes."}
  - {name: Ultrassom de mamas, minutes: 25, price: 175, preparation: "Não passar talco nem creme. Trazer a última mamografia."}
  - {name: Ultrassom de axilas, minutes: 15, price: 125}
  - {name: Ultrassom de tireoide, minutes: 15, price: 140}
  - {name: Ultrassom de tireoide com Doppler, minutes: 25, price: 225}
  - {name: Ultrassom obstétrico, minutes: 30, price: 180}
  - {name: Ultrassom obstétrico com Doppler, minutes: 40, price: 285}
  - {name: Morfológico 1º trimestre, minutes: 40, price: 320, aliases: [translucência nucal, TN]}
  - {name: Morfológico 2º trimestre, minutes: 60, price: 390}
  - {name: Ultrassom 4D, minutes: 40}
  - {name: Ultrassom de ombro, minutes: 20, price: 145}
  - {name: Ultrassom de joelho, minutes: 20, price: 147}
  - {name: Ultrassom de punho e mão, minutes: 20, price: 142}
  - {name: Ultrassom de tornozelo e pé, minutes: 20, price: 149}
  - {name: Ultrassom de bolsa escrotal, minutes: 20, price: 168}
  - {name: Ultrassom de região inguinal, minutes: 20, price: 155}
  - {name: Doppler de carótidas e vertebrais, minutes: 30, price: 295}
  - {name: Doppler venoso de membros inferiores, minutes: 50, price: 410, aliases: [mapeamento de varizes], preparation: "Trazer bermuda ou shorts."}
  - {name: Doppler arterial de membros inferiores, minutes: 50, price: 430}
  - {name: Doppler de artérias renais, minutes: 45, price: 360, preparation: "Jejum de 10 horas e simeticona na véspera."}
  - {name: Punção de tireoide (PAAF), minutes: 40}
doctors:
  - name: Dr. Anselmo Hoepers
    procedures: [Ultrassom de abdome total, Ultrassom de abdome superior, Ultrassom de parede abdominal, Ultrassom de rins e vias urinárias, Ultrassom de próstata, Ultrassom de bolsa escrotal, Ultrassom de região inguinal]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Greice Sebold
    procedures: [Ultrassom transvaginal, Ultrassom transvaginal com Doppler, Ultrassom pélvico via abdominal, Ultrassom obstétrico, Ultrassom obstétrico com Doppler, Morfológico 1º trimestre, Morfológico 2º trimestre, Ultrassom 4D]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Valdir Zanella
    procedures: [Doppler de carótidas e vertebrais, Doppler venoso de membros inferiores, Doppler arterial de membros inferiores, Doppler de artérias renais]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Luana Petry
    procedures: [Ultrassom de abdome total, Ultrassom de mamas, Ultrassom de axilas, Ultrassom de tireoide, Ultrassom de tireoide com Doppler, Punção de tireoide (PAAF)]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Maicon Bruggemann
    procedures: [Ultrassom de ombro, Ultrassom de joelho, Ultrassom de punho e mão, Ultrassom de tornozelo e pé]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Tem estacionamento?", answer: "Temos 6 vagas gratuitas nos fundos do prédio."}
  - {question: "Em quanto tempo sai o laudo?", answer: "O laudo sai em meia hora; os de Doppler ficam para o dia seguinte."}
  - {question: "Precisa de pedido médico?", answer: "No particular fazemos sem pedido. Por convênio o pedido é obrigatório."}
  - {question: "Pode levar acompanhante?", answer: "Podem entrar até duas pessoas junto na sala."}
  - {question: "A clínica tem acessibilidade?", answer: "É tudo no térreo, com rampa e banheiro adaptado."}
  - {question: "Atendem pelo SUS?", answer: "Não atendemos pelo SUS nem com guia da prefeitura."}
  - {question: "Pode filmar o exame?", answer: "Não pode filmar na sala, mas enviamos o vídeo do bebê por link."}
  - {question: "Posso fazer o exame menstruada?", answer: "Pode, a menstruação não atrapalha nenhum exame."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e os exames anteriores, se tiver."}
  - {question: "Com quanta antecedência devo chegar?", answer: "Chegue 10 minutinhos antes para fazer a ficha."}
  - {question: "Fazem exame a domicílio?", answer: "Não, o aparelho não sai da clínica."}
  - {question: "Com quantas semanas dá para ver o sexo do bebê?", answer: "Em geral a partir de 16 semanas, se a posição ajudar."}
