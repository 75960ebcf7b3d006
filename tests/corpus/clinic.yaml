# The invented clinic that the corpus of replies speaks of.
name: Clínica Ipê
timezone: America/Sao_Paulo
address: Rua dos Jasmins, 45, Campinas
channel: "+551930000000"
transfer:
  department_id: recepcao
closed:
  public_holidays: none
payment: Aceitamos Pix, dinheiro ou cartão.
insurances:
  - name: PARTICULAR
  - name: UNIMED
  - name: AMIL
procedures:
  - name: Consulta ginecológica
    minutes: 30
    price: 300
  - name: Ultrassom transvaginal
    minutes: 30
    price: 200
    insurances: [PARTICULAR, UNIMED]
    preparation: Esvaziar a bexiga antes do exame.
  - name: Morfológico do 1º trimestre
    minutes: 60
    price: 450
    insurances: [PARTICULAR]
    gestational_window: {from: 11w0d, to: 13w6d}
doctors:
  - name: Dra. Helena Duarte
    procedures: [Consulta ginecológica, Ultrassom transvaginal, Morfológico do 1º trimestre]
    hours:
      - days: [mon, tue, wed, thu, fri]
        times: ["08:00-12:00"]
  - name: Dr. Caio Ferraz
    procedures: [Ultrassom transvaginal]
    hours:
      - days: [tue, thu]
        times: ["14:00-18:00"]
faq:
  - question: Tem estacionamento?
    answer: Sim, o estacionamento é gratuito.
  - question: Posso levar acompanhante?
    answer: Pode entrar um acompanhante.
  - question: O que preciso levar?
    answer: Chegue 15 minutos antes, com um documento com foto.
