name: Clínica da Família Gralha Azul
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Rua dos Pinheirais, 842, Água Verde, Curitiba - PR
payment: Pix, dinheiro, débito ou crédito em até 3x sem juros. Não aceitamos cheque.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: CLINIPAM
  - name: SANEPAR SAÚDE
procedures:
  - {name: Consulta clínico geral, minutes: 30, price: 180}
  - {name: Consulta pediatria, minutes: 30, price: 240}
  - {name: Consulta de puericultura, minutes: 40, price: 265, preparation: Trazer a caderneta da criança.}
  - {name: Consulta ginecologia, minutes: 30, price: 270}
  - {name: Consulta pré-natal, minutes: 40, price: 295, preparation: Trazer a carteira de gestante.}
  - {name: Consulta cardiologia, minutes: 30, price: 320}
  - {name: Consulta geriatria, minutes: 50, price: 360}
  - {name: Avaliação de risco cirúrgico, minutes: 40, price: 345}
  - {name: Papanicolau, aliases: [preventivo], minutes: 20, price: 115, preparation: "Não estar menstruada. Sem relação e sem creme vaginal por 48 horas."}
  - {name: Colposcopia, minutes: 30, price: 225, preparation: Trazer o último preventivo.}
  - {name: Inserção de DIU de cobre, minutes: 45, price: 690}
  - {name: Inserção de DIU hormonal, aliases: [Mirena], minutes: 45}
  - {name: Retirada de DIU, minutes: 20, price: 255}
  - {name: Implante contraceptivo, minutes: 30}
  - {name: Eletrocardiograma, aliases: [ECG], minutes: 15, price: 75}
  - {name: Ecocardiograma, minutes: 40, price: 335}
  - {name: Teste ergométrico, minutes: 45, price: 285, preparation: "Vir de tênis e roupa leve. Não tomar café no dia."}
  - {name: Holter 24h, minutes: 20, price: 210, preparation: "Tomar banho antes, o aparelho não pode molhar."}
  - {name: MAPA 24h, minutes: 20, price: 195, preparation: Vir com blusa de manga larga.}
  - {name: Ultrassom transvaginal, minutes: 20, price: 170}
  - {name: Ultrassom obstétrico, minutes: 30, price: 205}
  - {name: Ultrassom de mamas, minutes: 20, price: 165}
  - {name: Ultrassom de abdome total, minutes: 30, price: 230, preparation: Jejum de 8 horas e bexiga cheia.}
  - {name: Lavagem de ouvido, minutes: 20, price: 130, preparation: Pingar Cerumin por 3 dias antes.}
  - {name: Retirada de pontos, minutes: 15, price: 60}
  - {name: Teste da orelhinha, minutes: 20, price: 140}
  - {name: Teste da linguinha, minutes: 15, price: 125}
doctors:
  - name: Dr. Osmar Kowalczuk
    procedures: [Consulta clínico geral, Consulta geriatria, Lavagem de ouvido, Retirada de pontos]
    hours: &h [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Letícia Baggio
    procedures: [Consulta pediatria, Consulta de puericultura, Teste da orelhinha, Teste da linguinha]
    hours: *h
  - name: Dra. Simone Wosniak
    procedures: [Consulta ginecologia, Consulta pré-natal, Papanicolau, Colposcopia, Inserção de DIU de cobre, Inserção de DIU hormonal, Retirada de DIU, Implante contraceptivo]
    hours: *h
  - name: Dr. Renato Hirano
    procedures: [Consulta cardiologia, Avaliação de risco cirúrgico, Eletrocardiograma, Ecocardiograma, Teste ergométrico, Holter 24h, MAPA 24h]
    hours: *h
  - name: Dra. Priscila Zanlorenzi
    procedures: [Ultrassom transvaginal, Ultrassom obstétrico, Ultrassom de mamas, Ultrassom de abdome total]
    hours: *h
faq:
  - {question: "Tem estacionamento?", answer: "Temos 6 vagas gratuitas nos fundos. Na rua é EstaR."}
  - {question: "A clínica é acessível?", answer: "Sim, tudo térreo, com rampa e banheiro adaptado."}
  - {question: "Tem direito a retorno?", answer: "Um retorno sem custo em até 21 dias."}
  - {question: "Aplicam vacinas?", answer: "Não temos sala de vacina, procure a unidade de saúde do bairro."}
  - {question: "Quais documentos levar?", answer: "Documento com foto e carteirinha. Para criança serve a certidão de nascimento."}
  - {question: "Menor de idade pode ir sozinho?", answer: "Menores de 16 anos só com um adulto responsável."}
  - {question: "Fazem atendimento domiciliar?", answer: "Não fazemos visita em casa."}
  - {question: "Tem teleconsulta?", answer: "Por vídeo somente para quem já é paciente."}
  - {question: "Tem fraldário?", answer: "Temos trocador e poltrona de amamentação ao lado da recepção."}
  - {question: "Qual ônibus passa perto?", answer: "O biarticulado para no tubo Pinheirais, a duas quadras."}
  - {question: "Qual a tolerância de atraso?", answer: "Esperamos até 10 minutos."}
  - {question: "Cobram multa por cancelamento?", answer: "Não cobramos nada, só pedimos aviso na véspera."}
