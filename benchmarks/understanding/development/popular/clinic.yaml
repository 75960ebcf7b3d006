name: Policlínica Popular Samaúma
timezone: America/Sao_Paulo
channel: "+55 11 3000-0100"
address: Av. das Castanheiras, 1840, Cidade Nova, Manaus - AM
payment: Dinheiro, pix, débito ou crédito em até 3x.
transfer: {department_id: 3f6c1b0e-52a7-4d18-9c44-7a1e0b9d2c01, after_booking: false}
insurances:
  - name: PARTICULAR
  - name: SAMEL
  - name: GEAP
procedures:
  - {name: Consulta Clínico Geral, minutes: 30, price: 80}
  - {name: Retorno Clínico Geral, minutes: 15}
  - {name: Consulta Pediatria, minutes: 30, price: 100}
  - {name: Retorno Pediatria, minutes: 15}
  - {name: Consulta Ginecologia, minutes: 30, price: 110}
  - {name: Consulta Cardiologia, minutes: 30, price: 130}
  - {name: Consulta Dermatologia, minutes: 20, price: 125}
  - {name: Consulta Ortopedia, minutes: 20, price: 120}
  - {name: Consulta Oftalmologia, minutes: 20, price: 95}
  - {name: Consulta Otorrino, minutes: 20, price: 135}
  - {name: Consulta Urologia, minutes: 20, price: 140}
  - {name: Consulta Endocrinologia, minutes: 30, price: 150}
  - {name: Consulta Gastro, minutes: 30, price: 145}
  - {name: Consulta Neurologia, minutes: 30, price: 180}
  - {name: USG Abdome Total, minutes: 20, price: 105, preparation: Jejum de 8 horas e bexiga cheia.}
  - {name: USG Abdome Superior, minutes: 20, price: 85, preparation: Jejum de 8 horas.}
  - {name: USG Transvaginal, minutes: 20, price: 90, aliases: [endovaginal]}
  - {name: USG Obstétrica, minutes: 20, price: 88}
  - {name: USG Mamas, minutes: 20, price: 92}
  - {name: USG Tireoide, minutes: 20, price: 98}
  - {name: USG Rins e Vias Urinárias, minutes: 20, price: 87, preparation: Tomar 4 copos de água 1 hora antes.}
  - {name: RX Tórax, minutes: 10, price: 55}
  - {name: RX Coluna Lombar, minutes: 10, price: 68}
  - {name: RX Coluna Cervical, minutes: 10, price: 65}
  - {name: RX Joelho, minutes: 10, price: 58}
  - {name: RX Seios da Face, minutes: 10, price: 52}
  - {name: Eletrocardiograma, minutes: 15, price: 45, aliases: [ECG]}
  - {name: Preventivo, minutes: 15, price: 50, preparation: Não estar menstruada. Sem relação 2 dias antes.}
  - {name: Hemograma completo, minutes: 10, price: 18}
  - {name: Glicemia de jejum, minutes: 10, price: 10, preparation: Jejum de 8 horas.}
  - {name: Colesterol total e frações, minutes: 10, price: 32}
  - {name: Beta HCG, minutes: 10, price: 30}
  - {name: Urina tipo 1, minutes: 10, price: 14, aliases: [EAS]}
  - {name: Parasitológico de fezes, minutes: 10, price: 15}
doctors:
  - name: Dr. Raimundo Taveira
    procedures: [Consulta Clínico Geral, Retorno Clínico Geral, Consulta Cardiologia, Consulta Gastro, Consulta Endocrinologia, Eletrocardiograma]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Iracema Bentes
    procedures: [Consulta Pediatria, Retorno Pediatria, Consulta Ginecologia, Preventivo, Consulta Dermatologia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Wendell Picanço
    procedures: [Consulta Ortopedia, Consulta Neurologia, Consulta Urologia]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Suelen Maquiné
    procedures: [Consulta Oftalmologia, Consulta Otorrino]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dr. Aldemir Frota
    procedures: [USG Abdome Total, USG Abdome Superior, USG Transvaginal, USG Obstétrica, USG Mamas, USG Tireoide, USG Rins e Vias Urinárias, RX Tórax, RX Coluna Lombar, RX Coluna Cervical, RX Joelho, RX Seios da Face]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
  - name: Dra. Nayara Litaiff
    procedures: [Hemograma completo, Glicemia de jejum, Colesterol total e frações, Beta HCG, Urina tipo 1, Parasitológico de fezes]
    hours: [{days: mon-fri, times: "07:00-20:00"}, {days: sat, times: "08:00-13:00"}]
faq:
  - {question: "Precisa de carteirinha ou mensalidade?", answer: "Não, paga só o que usar."}
  - {question: "Qual ônibus passa aí?", answer: "Todos que vão para o Terminal 3. Ficamos a duas quadras."}
  - {question: "Tem estacionamento?", answer: "Só para motos. Carro fica na rua de trás."}
