# What to book
ask_exam: Qual exame ou consulta você quer marcar?
ask_exam_on_order: Qual exame está escrito no pedido?
ask_which_exam: "Qual deles você precisa: {exams}?"
ask_speciality: "De qual especialidade? Temos {specialities}."
ask_speciality_or_exam: "Temos {specialities}. Qual você procura? Se for um exame, me diga o nome dele."
ask_exam_name: Qual é o nome do exame? Se tiver o pedido médico, está escrito nele.
ask_which_exam_list: |-
  É algum destes?
  {exams}
exam_on_order: Se tiver o pedido médico, o nome do exame está escrito nele.
exam_unknown: "Esse eu não encontrei na nossa lista. De parecido, temos {exams}. É o que você procura?"
exam_left_out: Não encontrei {exams} na nossa lista.
ask_among_exams: "Aqui fazemos: {exams}. É algum desses?"
ask_same_exam: "Para a outra pessoa é o mesmo: {exams}?"
ask_same_exam_named: "Agora, para {name}. É o mesmo: {exams}?"
ask_which_doctor: "Com quem seria: {doctors}?"
doctor_unknown: Não encontrei esse nome na nossa equipe. Posso ver com {doctors}?
ask_insurance: Vai ser por convênio ou particular?
ask_which_insurance: Qual é o convênio? Atendemos {insurances}.
insurance_unknown: Não encontrei esse convênio entre os nossos. Atendemos {insurances}.
ask_plan: "Qual é o seu plano {insurance}: {plans}?"
plan_on_card: O nome do plano vem escrito na carteirinha.
ask_gestation: Com quantas semanas de gestação está hoje? Se preferir, me diga a data da última menstruação.
gestation_unclear: Para acertar a data do exame, preciso das semanas, da data da última menstruação ou da data prevista do parto.
offer_booking: Quer que eu veja um horário?

# When it does not go together
not_covered: Aqui não fazemos {exam} pelo convênio {insurance}.
doctor_lacks_exam: "{doctor} não faz {exam}."
doctor_lacks_insurance: "{doctor} não atende {insurance} para {exam}."
doctor_lacks_age: "{doctor} não atende essa idade."
age_limit: Aqui fazemos {exam} só para pacientes {ages}.
age_not_served: Aqui não temos quem faça {exam} nessa idade.
doctor_only_private: Com {doctor}, seria particular.
only_private: "{exams} aqui é só particular{price}."
booked_apart: Não consigo {exams} em seguida, então marco um de cada vez, começando por {first}.
only_in_person: Por aqui só consigo marcar {exams} presencial. Quer ver os horários assim?
offer_other_doctor: Posso ver com {doctors}?
offer_private: No particular, fica {price}. Quer ver os horários assim?
offer_private_several: No particular, a visita toda fica {price}. Quer ver os horários assim?
offer_private_unpriced: Quer ver os horários no particular?
for_the_staff: Isso eu não consigo resolver por aqui.
offer_staff: Quer que eu passe a conversa para a nossa equipe?

# Returns, and what must come first
return_needs_patient: Vou conferir o retorno.
prerequisite_needs_patient: Para marcar {exam}, é preciso ter feito {required}, então vou conferir.
ask_return_doctor: "Com quem foi a consulta: {doctors}?"
return_no_visit: Não encontrei uma consulta anterior de {name} que dê direito a esse retorno.
return_other_doctor: O retorno é com o mesmo profissional, e a consulta de {name} foi com {doctor}; se quiser fazer o retorno assim, é só dizer.
return_missed: Aqui consta que {name} não veio à consulta, então ela não dá direito a retorno.
return_not_yet: O retorno só pode ser marcado depois da consulta de {name}, que é {start}. Depois dela, é só me escrever.
return_expired: O retorno vale por {days} dias depois da consulta, e esse prazo já passou.
return_used: Cada consulta dá direito a um retorno, e o de {name} já foi marcado.
prerequisite_no_visit: Antes de {exam}, é preciso fazer {required}, e não encontrei isso para {name}.
prerequisite_missed: Antes de {exam}, é preciso fazer {required}, e aqui consta que {name} não veio.
prerequisite_not_yet: Consigo marcar {exam} depois de {required}, que {name} tem para {start}. Feito esse atendimento, é só me escrever.
prerequisite_expired: "{required} vale por {days} dias, e é preciso fazer de novo antes de {exam}."
earlier_visit_unseen: Se já fez aqui e eu não achei, me avise, que a equipe confere.
offer_new_visit: Quer que eu veja um horário para uma consulta nova{price}?
offer_prerequisite: Quer que eu veja um horário para {required}{price}?
after_return_window: Esse dia fica fora do prazo do retorno.
after_prerequisite: Nesse dia, o atendimento anterior que é exigido já terá perdido a validade.

# A series of sessions
ask_sessions: Quantas sessões você quer marcar? Consigo até {most} de uma vez.
ask_series_days: Em quais {count} dias da semana você prefere?
one_at_a_time: Por aqui marco {exams} um horário de cada vez, então começo pelo primeiro.
series_too_long: Consigo marcar até {most} sessões de uma vez, então vou ver essas.
series_cut_short: Só {count} cabem na validade do atendimento anterior que é exigido.
series_does_not_fit: Nesse horário não consigo as {count} sessões, porque muitas datas já estão ocupadas.
first_session: começar as {count} sessões de {exams}
line_series: |-
  📅 {count} sessões:
  {dates}
series_price: "{price} cada; no total, {total}"
line_skipped: "Pulei {day}: {why}. Essa sessão foi para o fim."
skipped_holiday: é feriado
skipped_closed: a clínica não abre
skipped_own: você já tem outro atendimento
skipped_taken: esse horário não está livre

# Times
price_depends: O valor depende do profissional e vai {price}.
too_far: A agenda ainda não abriu para essa data.
searched_for: "Procurei assim: {wish}."
wish_unmet: "Não achei vaga nesta opção: {wish}."
wish_unclear: Não tenho certeza de que entendi quando você pode. Que dias e horários ficam bons para {exams}?
only_private_then: Nesse período não tenho horário pelo convênio {insurance}, só no particular. Pelo convênio, tenho outros.
only_elsewhere_then: Na unidade {unit} não há horário assim, mas há na unidade {others}; se servir, é só dizer.
offers: |-
  Para {exams}, tenho estes horários{shared}:
  {options}
  Qual fica melhor?
offers_nearest: |-
  Os mais próximos que tenho{shared}:
  {options}
  Algum desses serve?
offer_is_for: Vi a agenda para {exams}.
offer_one: Tenho {start}{shared}. Pode ser?
offer_one_nearest: O mais próximo que tenho é {start}{shared}. Pode ser?
more_that_day: Se preferir outra hora nesse dia, é só dizer.
ask_option: Qual dos horários fica melhor? Se nenhum servir, me diga outro dia ou período.
ask_which_option: |-
  Qual destes fica melhor?
  {options}
ask_day: Que dia ou período fica melhor para você?
date_impossible: Essa data não existe no calendário. Para que dia você quer?
date_past: O dia {day} já passou. Para que dia você quer?
date_disagrees: O dia {day} é {weekday}, e não {said}. Qual dos dois você prefere?
day_full: Não tenho mais horário {day}.
day_clashes: Os horários que tenho {day} coincidem com outro atendimento já marcado.
day_closed: A clínica não abre {day}.
day_holiday: A clínica não abre {day}, por causa do feriado ({holiday}).
day_not_worked: Não temos agenda para esse atendimento {day}.
day_too_soon: Já não consigo marcar {day}.
needs_notice: Preciso de pelo menos {notice} de antecedência.
day_is_over: Os horários desse dia já passaram.
day_too_far: Ainda não consigo marcar {day}, porque a agenda não abriu.
day_outside_window: Pela idade gestacional, esse exame precisa ser feito entre {first} e {last}.
day_after_window: Pela idade gestacional, esse exame precisa ser feito até {last}.
time_not_free: Não tenho horário {day}, às {times}.
period_not_free: Não tenho horário {day}, nesse período.
nothing_fits: Não encontrei horário do jeito que você pediu.
nothing_more_that_day: Nesse dia são só esses.
nothing_more: Não tenho outros horários além desses.
no_times: Não encontrei horário livre para {exams}.
offer_fit_in: Quer que eu peça um encaixe à nossa equipe?
time_cannot_stay: Com essa mudança, não consigo manter o horário que você tinha escolhido.
time_taken: Poxa, esse horário não está mais disponível.

# Who it is for
chosen: "Ótimo: {start}, com {doctors}."
ask_returning: É para {names} ou para outra pessoa?
ask_returning_one: É para {name}?
data_noted: Anotei os dados, obrigada!
ask_identity: Para marcar, me passe por favor {missing}.
ask_identity_other: Para marcar, me passe por favor {missing} de quem vai ao atendimento.
ask_identity_first: Marco uma pessoa de cada vez. Me passe por favor {missing} da primeira.
ask_identity_waitlist: Na lista de espera, eu aviso se vagar um horário. Para entrar, me passe por favor {missing}.
ask_identity_check: Me passe por favor {missing} de quem vai ao atendimento.
ask_identity_rest: Agora só preciso que você me passe {missing}.
cpf_of_another: Esse CPF já está cadastrado aqui para outra pessoa. Qual é o CPF de {name}?
own_cpf_needed: Por aqui só consigo marcar com o CPF da própria pessoa. {name} tem CPF?
why_documents_are_needed: Esses dados identificam quem vai ao atendimento, e sem eles não consigo marcar por aqui.
cpf_invalid: Esse CPF não confere, acho que escapou algum número. Pode enviar de novo?
birth_date_invalid: Não consegui entender a data de nascimento. Pode enviar com dia, mês e ano?
ask_guardian_cpf: Como {name} ainda não tem CPF, posso usar o de um adulto. Me passe por favor {missing} da pessoa responsável.
ask_guardian: Como {name} é menor de idade, qual é o nome completo da pessoa responsável?

# Read-back and confirmation
read_back: |-
  Confere para mim, por favor?

  {patient}
  {visit}

  Posso confirmar?
read_back_short: "Posso confirmar para {name}: {start}? Responda *sim* para eu marcar."
clashes: "{name} já tem {exam} para {start}, então esse horário não dá."
already_has: Lembrando que {name} já tem {exam} para {start}. Este seria mais um; se a ideia é remarcar, me avise.
not_booked_yet: Só para ficar claro, o horário ainda não está marcado.
ask_change: Sem problema, ainda não marquei. O que você quer mudar?
confirmation: |-
  Agendamento confirmado, {name}! ✅

  {visit}
  {instructions}
confirmation_other: |-
  Agendamento confirmado para {name}! ✅

  {visit}
  {instructions}
staff_after_booking: Assim que este horário estiver marcado, passo o seu pedido para a nossa equipe.
one_person_first: Marco primeiro este, e em seguida o da outra pessoa.
next_person: Agora, o da outra pessoa.
next_person_named: Agora, o de {name}.
after_booking: Estou passando a conversa para a nossa equipe, que fica à disposição.
line_patient: "👤 {name}"
line_documents: CPF {cpf}, nascimento em {birth_date}
line_documents_guardian: Nascimento em {birth_date}, com o CPF {cpf}, da pessoa responsável
line_guardian: "Responsável: {guardian}"
line_exam: "🩺 {exam}, com {doctor}"
line_start: "📅 {start}"
line_remote: "💻 Por vídeo. {instructions}"
remote_instructions: Para saber como acessar, fale com a nossa equipe.
line_gestation: "🤰 {age} no dia do exame"
line_twins: "👶 Gestação de gêmeos: {minutes} minutos de atendimento"
line_payment: "💳 {payment}"
line_address: "📍 {address}"
preparation: "Preparo para {exam}: {preparation}"
preparation_one: "Preparo: {preparation}"
bring_order: Traga o pedido médico.
bring_authorization: Traga a autorização do convênio {insurance}.
