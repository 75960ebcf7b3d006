name: Instituto Guavira Coração e Pulmão
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Av. dos Tuiuiús, 960, Bosque da Saúde, Cuiabá - MT
payment: Pix, débito e crédito até 6x. Empresas por boleto.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: CASSI
  - name: MT SAÚDE
procedures:
  - {name: Consulta cardiológica, minutes: 30, price: 350}
  - {name: Risco cirúrgico, minutes: 30, price: 390}
  - {name: Consulta Pneumologia, minutes: 30, price: 370}
  - {name: Consulta Vascular, minutes: 30, price: 340, aliases: [angiologista]}
  - {name: Consulta Medicina do Sono, minutes: 40, price: 420}
  - {name: Consulta Alergologia, minutes: 30, price: 330}
  - {name: Eletrocardiograma, minutes: 15, price: 80}
  - {name: Ecocardiograma transtorácico, minutes: 30, price: 310}
  - {name: Ecocardiograma com estresse, minutes: 60, price: 680, preparation: Jejum de 4 horas.}
  - {name: Teste ergométrico, minutes: 40, price: 260, preparation: Tênis e roupa leve. Sem café no dia.}
  - {name: Holter 24h, minutes: 20, price: 220, preparation: Vir de banho tomado.}
  - {name: MAPA 24h, minutes: 20, price: 210}
  - {name: Espirometria simples, minutes: 20, price: 130}
  - {name: Espirometria com broncodilatador, minutes: 40, price: 180, preparation: Suspender a bombinha conforme orientação do médico.}
  - {name: Raio-X de tórax, minutes: 10, price: 95}
  - {name: Doppler de carótidas, minutes: 30, price: 300}
  - {name: Doppler venoso de membros inferiores, minutes: 40, price: 400}
  - {name: Doppler arterial de membros inferiores, minutes: 40, price: 410}
  - {name: Escleroterapia, minutes: 30, price: 280}
  - {name: Polissonografia domiciliar, minutes: 30, price: 590}
  - {name: Titulação de CPAP, minutes: 40}
  - {name: Prick test, minutes: 30, price: 240, aliases: [teste de puntura], preparation: Ficar 7 dias sem antialérgico.}
  - {name: Teste de contato, minutes: 30, price: 360, aliases: [patch test]}
  - {name: Imunoterapia (aplicação), minutes: 15}
  - {name: Exame admissional, minutes: 20, price: 60}
  - {name: Exame demissional, minutes: 20, price: 65}
  - {name: Exame periódico, minutes: 20, price: 55}
  - {name: Exame de retorno ao trabalho, minutes: 20, price: 75}
  - {name: Audiometria ocupacional, minutes: 20, price: 50, preparation: Repouso auditivo de 14 horas.}
doctors:
  - name: Dr. Benedito Arruda Leme
    procedures: [Consulta cardiológica, Risco cirúrgico, Eletrocardiograma, Ecocardiograma transtorácico, Ecocardiograma com estresse, Teste ergométrico, Holter 24h, MAPA 24h]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Gisele Dalmolin
    procedures: [Consulta Pneumologia, Consulta Medicina do Sono, Espirometria simples, Espirometria com broncodilatador, Raio-X de tórax, Polissonografia domiciliar, Titulação de CPAP]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Evandro Pouso
    procedures: [Consulta Vascular, Doppler de carótidas, Doppler venoso de membros inferiores, Doppler arterial de membros inferiores, Escleroterapia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Samira Haddad Reis
    procedures: [Consulta Alergologia, Prick test, Teste de contato, Imunoterapia (aplicação)]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Jonas Figueiró
    procedures: [Exame admissional, Exame demissional, Exame periódico, Exame de retorno ao trabalho, Audiometria ocupacional]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Fazem contrato com empresa?", answer: "Sim, a partir de 10 funcionários."}
  - {question: "Onde devolvo o aparelho?", answer: "No balcão do térreo, no dia seguinte."}
  - {question: "Tem estacionamento?", answer: "Sim, coberto e gratuito."}
