# Answers from the clinic file
own_appointment: "{name} tem {exam} para {start}, com {doctor}."
own_appointment_unchecked: "Por aqui foi agendado para {name}: {exam}, {start}, com {doctor}."
own_appointment_earlier: "{name} tinha {exam} hoje, às {time}, com {doctor}."
no_appointment: Não encontrei agendamento feito por este número.
ask_which_appointment: |-
  De qual agendamento você está falando?
  {appointments}
ask_about_exam: De qual exame ou consulta?
price: No particular, {exam} fica {price}.
price_unknown: Não tenho o valor de {exam}.
price_not_for_insured: Pelo convênio {insurance}, esse valor não se aplica.
price_total: O total é {price}.
price_is_fixed: Por aqui não consigo mudar valores nem dar desconto.
no_preparation: Não consta nenhum preparo para {exam}.
duration: "{exam} leva cerca de {minutes} minutos."
address: "Nosso endereço: {address}."
insurances: Atendemos {insurances}.
covered: Sim, atendemos {insurance}.
exam_covered: Sim, fazemos {exam} pelo convênio {insurance}.
exam_covered_by_plan: Fazemos {exam} pelo convênio {insurance}, dependendo do plano.
no_authorization: Não consta que precise de autorização.
exam_insurances: Para {exam}, atendemos {insurances}.
exams: "Aqui fazemos: {exams}."
exam_not_offered: Esse eu não encontrei entre os nossos exames e consultas.
exam_offered: Sim, fazemos {exams}.
doctors: Aqui atendem {doctors}.
exam_doctors: "Quem faz {exam}: {doctors}."
opening_hours: Atendemos {hours}.
closed_days: "Por feriado ou recesso, a clínica não abre em {days}."
no_closed_days: Não consta feriado nem recesso em que a clínica feche nesse período.
doctor_hours: "{doctor} atende {hours}."
no_medical_advice: Isso só um médico pode avaliar, então não consigo orientar por aqui.
cannot_answer: Essa informação eu não tenho.
cannot_answer_rest: O restante eu não sei informar.
staff_on_request: Se quiser perguntar à nossa equipe, é só pedir.
self_service: Dá para {changes} por aqui até {notice} antes do horário. Depois disso, é com a nossa equipe.
self_service_always: Dá para {changes} por aqui, a qualquer momento antes do horário.
