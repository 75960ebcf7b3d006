# Written for WhatsApp, with all that a voice cannot read.
name: Centro Médico Sto. Amaro
timezone: America/Sao_Paulo
address: Av. Dr. Abreu Sodré, nº 1.250, 3º andar, cj. 32 - Jd. Paulista, São Paulo/SP, CEP 04533-012
channel: "+55 11 3000-0500"
transfer:
  department_id: desk
  hours: [{days: mon-fri, times: "07:00-12:00"}]
self_service: {cancel: true, reschedule: true, until_hours_before: 2}
waitlist: {}
payment: "💳 Pix (5% de desconto), débito ou crédito em até 3x s/ juros. Parcela mínima: R$ 49,90."
remote_instructions: Enviamos o link por aqui 15min antes. Teste em https://video.exemplo.com.br/teste
insurances:
  - {name: PARTICULAR}
  - {name: CASSI, bring: "Traga carteirinha + RG/CNH."}
  - {name: GEAP}
  - {name: IAMSPE}
  - {name: NOTREDAME INTERMÉDICA}
  - {name: PORTO SEGURO SAÚDE}
procedures:
  - {name: Consulta de geriatria, speciality: Geriatria, minutes: 40, price: 420.5, remote: {}, follow_up: {within_days: 30}}
  - {name: Consulta de urologia, speciality: Urologia, minutes: 20, price: 380}
  - {name: Holter 24h, aliases: holter, minutes: 20, price: 210}
  - name: Colonoscopia
    minutes: 60
    price: 1200
    medical_order: true
    preparation: |-
      ⚠️ *IMPORTANTE*
      1. Dois dias antes, suspenda sementes, grãos e verduras cruas.
      2. Na véspera, às 18h, tome 2 comprimidos de bisacodil 5mg c/ 1/2 copo d'água.
      3. No dia, 6h antes, misture 500 mL de manitol em 1,5 L de suco coado e beba em até 1h30.
      4. Jejum absoluto de 4h. Venha c/ acompanhante maior de 18 anos.
      Dúvidas? Ligue (11) 3000-0500 ou 0800 770 1234.
doctors:
  - name: Dra. Iolanda Brás
    procedures: [Consulta de geriatria, Holter 24h]
    hours: {days: mon-fri, times: "11:00-14:00"}
  - name: Dr. Tadeu Neves Jr.
    procedures: [Consulta de urologia, Colonoscopia]
    hours: {days: [tue, thu], times: "13:00-20:00"}
faq:
  - question: Tem estacionamento?
    answer: "🚗 Sim! Na R. Tabapuã, 81. A 1ª hora sai R$ 12,00; as demais, R$ 5/hora. Seg-Sex 7h-19h."
  - question: Como pego o resultado do exame?
    answer: Acesse www.exemplo.com.br/laudos e digite o protocolo, ou escreva para laudos@exemplo.com.br.
  - question: Precisa de pedido médico?
    answer: Para exames, sim. Me envie a foto do pedido por aqui 😉
  - question: Vocês aplicam vacina?
    answer: "Temos:\n• Gripe: R$ 90\n• Herpes-zóster (2 doses): R$ 850,00 cada\nResponda 1 para falar com a enfermagem."
texts:
  ask_insurance: "Digite o *nome do convênio*, ou escreva _particular_ 👇"
