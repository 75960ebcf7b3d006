name: Ipezinho Pediatria e Vacinas
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: SGAS 912, Bloco D, sala 107, Edifício Buriti Sereno, Asa Sul, Brasília - DF
payment: Pix, débito e crédito. Vacinas parcelamos em até 6x, consultas só à vista.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: GEAP
  - name: SAÚDE CAIXA
  - name: BRADESCO SAÚDE
procedures:
  - {name: Consulta pediátrica, minutes: 30, price: 380, aliases: [puericultura]}
  - {name: Primeira consulta do recém-nascido, minutes: 60, price: 460, preparation: "Trazer o resumo de alta da maternidade."}
  - {name: Consulta Neuropediatria, minutes: 50, price: 720, preparation: "Trazer relatório da escola e vídeos do comportamento."}
  - {name: Consulta Cardiopediatria, minutes: 40, price: 520}
  - {name: Consulta Gastropediatria, minutes: 40, price: 510}
  - {name: Consulta Pneumopediatria, minutes: 40, price: 495}
  - {name: Consulta Endocrinopediatria, minutes: 40, price: 540}
  - {name: Consulta Alergista infantil, minutes: 40, price: 485}
  - {name: Avaliação fonoaudiológica, minutes: 60, price: 290}
  - {name: Sessão de fonoaudiologia, minutes: 45, price: 185}
  - {name: Terapia ocupacional, minutes: 50, price: 215, aliases: [integração sensorial]}
  - {name: Psicologia infantil, minutes: 50, price: 230}
  - {name: Avaliação neuropsicológica, minutes: 90}
  - {name: Fisioterapia respiratória, minutes: 40, price: 195, preparation: "Não dar mamada nem comida 1 hora antes."}
  - {name: Fisioterapia motora, minutes: 45, price: 205}
  - {name: Consultoria de amamentação, minutes: 75, price: 340}
  - {name: Teste da orelhinha, minutes: 20, price: 160, preparation: "O bebê deve vir de preferência dormindo."}
  - {name: Teste da linguinha, minutes: 20, price: 135}
  - {name: Teste alérgico (prick test), minutes: 40, price: 310, preparation: "Suspender antialérgico 7 dias antes."}
  - {name: Ecocardiograma infantil, minutes: 40, price: 440}
  - {name: Vacina Meningocócica B, minutes: 15, price: 690, aliases: [Bexsero]}
  - {name: Vacina Meningocócica ACWY, minutes: 15, price: 415}
  - {name: Vacina Hexavalente, minutes: 15, price: 325}
  - {name: Vacina Pneumocócica 15, minutes: 15, price: 365}
  - {name: Vacina Pneumocócica 20, minutes: 15, price: 560}
  - {name: Vacina Rotavírus, minutes: 15, price: 305, preparation: "Evitar mamar 20 minutos antes."}
  - {name: Vacina Influenza, minutes: 15, price: 115}
  - {name: Vacina Varicela, minutes: 15, price: 245}
  - {name: Vacina HPV nonavalente, minutes: 15, price: 930}
  - {name: Vacina Dengue, minutes: 15}
doctors:
  - name: Dra. Maíra Valadão
    procedures: [Consulta pediátrica, Primeira consulta do recém-nascido, Consultoria de amamentação, Vacina Meningocócica B, Vacina Meningocócica ACWY, Vacina Hexavalente, Vacina Pneumocócica 15, Vacina Pneumocócica 20, Vacina Rotavírus, Vacina Influenza, Vacina Varicela, Vacina HPV nonavalente, Vacina Dengue]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Heitor Caiado Lustosa
    procedures: [Consulta Neuropediatria, Avaliação neuropsicológica, Psicologia infantil]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Sayuri Brandão
    procedures: [Consulta Cardiopediatria, Ecocardiograma infantil, Consulta Endocrinopediatria]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Otávio Meireles
    procedures: [Consulta pediátrica, Consulta Gastropediatria, Consulta Pneumopediatria, Consulta Alergista infantil, Teste alérgico (prick test)]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Talita Roriz
    procedures: [Avaliação fonoaudiológica, Sessão de fonoaudiologia, Teste da orelhinha, Teste da linguinha]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Jussara Pimenta
    procedures: [Terapia ocupacional, Fisioterapia respiratória, Fisioterapia motora]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Até que idade vocês atendem?", answer: "Do nascimento até os 17 anos."}
  - {question: "A consulta dá direito a retorno?", answer: "Sim, um retorno sem custo em até 21 dias."}
  - {question: "Aplicam vacina em domicílio?", answer: "Sim, no Plano Piloto, Lagos e Águas Claras, com taxa de R$ 70."}
  - {question: "A criança pode ir sem os pais?", answer: "Pode vir com outro adulto, trazendo autorização assinada por um dos pais."}
  - {question: "Tem brinquedoteca?", answer: "Temos brinquedoteca com monitora, ao lado da recepção."}
  - {question: "Tem fraldário?", answer: "Sim, com trocador, poltrona de amamentação e micro-ondas."}
  - {question: "Onde estacionar?", answer: "Há garagem paga no subsolo e vagas públicas em frente."}
  - {question: "Fazem teleconsulta?", answer: "Por vídeo só para quem já é paciente da casa."}
  - {question: "Precisa levar a caderneta de vacinação?", answer: "Traga sempre a caderneta. Se perdeu, fazemos uma segunda via na hora."}
  - {question: "Criança resfriada pode vacinar?", answer: "Coriza e tosse leve não impedem. Com febre, espere 48 horas."}
  - {question: "Vocês têm pronto atendimento?", answer: "Não temos plantão, é só com hora marcada."}
  - {question: "Tem desconto para irmãos?", answer: "Damos 12% a partir do segundo filho no mesmo dia."}
  - {question: "Usam algo para diminuir a dor da vacina?", answer: "Usamos a abelhinha vibratória com gelo, sem cobrar a mais."}
