# Every fixed text that a patient reads. A clinic rewords any of them under `texts:` in its file.
# A rewording keeps each {fact} of the original, and the words under `must_keep`. {clinic}, {assistant} and
# {of_clinic} ("da Clínica Aurora", "do Centro Médico Sul") may be used in any text.

must_keep:
  introduction: [virtual|automátic|automatizad|robô]
  introduction_named: [virtual|automátic|automatizad|robô]
  person_available: [pessoa|atendente|equipe|human|recepção]
  confirmation: [Agendamento confirmado]
  confirmation_other: [Agendamento confirmado]
  emergency: ["192"]
  emergency_pregnancy: ["192"]
  emergency_self_harm: ["188", "192"]
  emergency_violence: ["190", "192"]
  caution: ["192"]
  caution_pregnancy: ["192"]
  caution_self_harm: ["188", "192"]
  caution_violence: ["190", "192"]
  after_guidance: ["192"]

texts:
  # Opening and closing
  hello: Olá!
  introduction: Sou a assistente virtual {of_clinic}.
  introduction_named: Sou {assistant}, assistente virtual {of_clinic}.
  person_available: Se preferir falar com uma pessoa, é só pedir.
  how_can_i_help: Como posso ajudar?
  hello_again: Oi! Estou por aqui.
  sorry_to_hear: Sinto muito por isso.
  go_ahead: Claro, pode perguntar.
  anything_else: Certo! Se precisar de algo, é só chamar.
  goodbye: Por nada! Qualquer coisa, é só chamar. 😊
  smile: 😊
  take_your_time: Sem pressa! Quando quiser continuar, é só me escrever.
  gave_up: Tudo bem, fica para outra hora. Se mudar de ideia, é só chamar.
  not_understood: Desculpe, não entendi.
  what_i_do: Posso marcar consultas e exames e informar valores, convênios, preparo e endereço. Do que você precisa?
  is_robot: Sou uma assistente virtual. Se preferir uma pessoa da equipe, é só pedir.
  cannot_hear: Não consegui ouvir o áudio. Pode escrever para mim, por favor?
  unclear_audio: Não consegui entender o áudio. Pode repetir ou escrever, por favor?
  too_long: Essa mensagem ficou longa demais para mim. Pode resumir em poucas linhas, por favor?
  long_audio: Esse áudio ficou longo demais para mim. Pode mandar um mais curto ou escrever, por favor?
  overtaken: "Só agora recebi esta mensagem sua, que é mais antiga: “{words}”. Fiquei com o que você escreveu depois. Se ela ainda vale, é só mandar de novo."
  edited_too_late: Vi que você editou uma mensagem. O seu horário continua marcado como estava, e deixei um aviso para a equipe. Se quiser mudar algo, é só me escrever.
  cannot_read: Não consegui abrir essa mensagem. Pode escrever para mim, por favor?
  attachment: Recebi o arquivo, obrigada! Não consigo ler o que está nele, mas ele fica aqui na conversa.

  # What to book
  ask_exam: Qual exame ou consulta você quer marcar?
  ask_exam_on_order: Qual exame está escrito no pedido?
  ask_which_exam: "Qual deles você precisa: {exams}?"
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
  offer_other_doctor: Posso ver com {doctors}?
  offer_private: No particular, fica {price}. Quer ver os horários assim?
  offer_private_several: No particular, a visita toda fica {price}. Quer ver os horários assim?
  offer_private_unpriced: Quer ver os horários no particular?
  for_the_staff: Isso eu não consigo resolver por aqui.
  offer_staff: Quer que eu passe a conversa para a nossa equipe?

  # Times
  searched_for: "Procurei assim: {wish}."
  wish_unmet: "Não achei vaga nesta opção: {wish}."
  wish_unclear: Não tenho certeza de que entendi quando você pode. Que dias e horários ficam bons para {exams}?
  only_private_then: Nesse período não tenho horário pelo convênio {insurance}, só no particular. Pelo convênio, tenho outros.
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
  ask_identity_rest: Agora só preciso que você me passe {missing}.
  cpf_of_another: Esse CPF já está cadastrado aqui para outra pessoa. Qual é o CPF de {name}?
  why_documents_are_needed: Esses dados identificam quem vai ao atendimento, e sem eles não consigo marcar por aqui.
  cpf_invalid: Esse CPF não confere, acho que escapou algum número. Pode enviar de novo?
  birth_date_invalid: Não consegui entender a data de nascimento. Pode enviar com dia, mês e ano?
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
  after_booking: Estou passando a conversa para a nossa equipe, que fica à disposição.
  line_patient: "👤 {name}"
  line_documents: CPF {cpf}, nascimento em {birth_date}
  line_guardian: "Responsável: {guardian}"
  line_exam: "🩺 {exam}, com {doctor}"
  line_start: "📅 {start}"
  line_gestation: "🤰 {age} no dia do exame"
  line_twins: "👶 Gestação de gêmeos: {minutes} minutos de atendimento"
  line_payment: "💳 {payment}"
  line_address: "📍 {address}"
  preparation: "Preparo para {exam}: {preparation}"
  preparation_one: "Preparo: {preparation}"
  bring_order: Traga o pedido médico.
  bring_authorization: Traga a autorização do convênio {insurance}.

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

  # Transfers: why, then what happens now
  why_cancel: Quem faz o cancelamento é a nossa equipe; até ela responder, o horário continua valendo.
  why_reschedule: Quem faz a remarcação é a nossa equipe; até ela responder, o horário atual continua valendo.
  leave_new_time: Se quiser adiantar, já deixe aqui o dia e o horário que prefere.
  why_many_exams: Tantos exames na mesma visita são marcados pela nossa equipe.
  why_several_exams: Mais de um exame na mesma visita é marcado pela nossa equipe.
  why_staff_only: Esse procedimento é marcado diretamente pela nossa equipe.
  why_gestational_window: Esse exame tem um período certo da gestação, e no seu caso quem precisa avaliar a data é a nossa equipe.
  why_results: Resultados e laudos são com a nossa equipe.
  why_invoice: Nota fiscal e recibo são com a nossa equipe.
  why_certificate: Atestados e declarações são com a nossa equipe.
  why_late: Obrigada por avisar! Quem pode dizer se dá para atender é a nossa equipe.
  why_no_cpf: Sem o CPF, quem finaliza o agendamento é a nossa equipe, que recebe tudo o que você já me disse. Até lá, o horário não fica reservado.
  why_fit_in: Encaixes são com a nossa equipe, que recebe as suas preferências.
  why_authorization: Pelo seu convênio, esse exame precisa de autorização, e quem cuida disso é a nossa equipe.
  why_privacy: Pedidos sobre os seus dados são com a nossa equipe.
  why_unanswered: Nisso a nossa equipe ajuda você melhor do que eu.
  why_language: I only speak Portuguese, so our team will take it from here. Solo hablo portugués; nuestro equipo sigue con usted.
  why_stalled: Desculpe, não estou conseguindo ajudar como deveria.
  why_failure: Desculpe, tive um problema no sistema e não consegui concluir.
  why_changed: Desculpe a demora. A nossa equipe fez uma alteração no seu agendamento, e é ela quem confirma como ficou.
  why_unknown_outcome: Tive um problema no sistema e não sei se o horário ficou marcado. A nossa equipe precisa conferir.
  transferred: Já passei a conversa, e uma pessoa da equipe continua com você por aqui.
  already_transferred: A conversa já está com a nossa equipe, que responde por aqui.
  transferring: Estou passando a conversa para uma pessoa da equipe.
  transfer_refused: Ainda não consegui chamar a equipe, mas vou continuar tentando. Enquanto isso, sigo por aqui.
  transferred_later: Agora consegui passar a conversa para a nossa equipe, que continua com você por aqui.
  staff_return: A equipe está fora do horário agora e volta {when}.

  # Emergencies
  emergency: >-
    Isso pode ser uma emergência. Ligue agora para o *SAMU, 192*, ou vá ao pronto-socorro mais próximo.
    Não espere resposta por aqui.
  emergency_pregnancy: >-
    Isso precisa de avaliação agora. Vá à maternidade ou ao pronto-socorro mais próximo, ou ligue para o *SAMU, 192*.
    Não espere resposta por aqui.
  emergency_self_harm: >-
    Sinto muito que esteja tão difícil. Ligue agora para o *CVV, 188*: é gratuito e tem alguém para ouvir, a qualquer
    hora. Se houver risco imediato, ligue para o *SAMU, 192*, e peça a alguém de confiança para ficar por perto.
  emergency_violence: >-
    Sua segurança vem primeiro. Se há perigo agora, ligue para a *Polícia, 190*; se alguém se feriu, para o
    *SAMU, 192*. A Central de Atendimento à Mulher, 180, orienta a qualquer hora.
  caution: Se isso for forte, começou de repente ou está piorando, não espere a consulta; procure um pronto-socorro ou ligue 192.
  caution_pregnancy: Na gestação, se houver sangramento, perda de líquido, dor forte, febre ou o bebê mexer menos, vá à maternidade ou ligue 192.
  caution_self_harm: Se estiver difícil demais, o CVV ouve você a qualquer hora no 188, e em risco imediato o SAMU atende no 192.
  caution_violence: Se alguém estiver em perigo, ligue para a Polícia, 190, ou para o SAMU, 192.
  after_guidance: Não espere por nós para buscar ajuda; o SAMU atende no 192. Se não for uma emergência, me diga, que eu sigo atendendo você.
  alarm_withdrawn: Certo, sigo com você. Se algo piorar, não deixe de buscar socorro.

  # When we are not sure what she meant
  guess: Só para eu ter certeza, {question}
  guess_faq: Não sei se tenho essa informação. O mais próximo que tenho é “{question}” É isso que você quer saber?
  guess_cancel: você quer cancelar um horário marcado?
  guess_reschedule: você quer mudar um horário já marcado?
  guess_running_late: você está avisando que vai se atrasar?
  guess_results: você quer o resultado de um exame que já fez?
  guess_invoice: você precisa de uma nota fiscal ou de um recibo?
  guess_certificate: você precisa de um atestado ou de uma declaração?
  guess_fit_in: você quer pedir um encaixe?
  guess_privacy: é um pedido sobre os seus dados pessoais?
  guess_stop_reminders: você quer parar de receber os nossos lembretes?
  guess_person: você quer falar com uma pessoa da equipe?
  guess_own_appointment: você quer saber de um horário já marcado?
  guess_price: você quer saber o valor?
  guess_payment: você quer saber as formas de pagamento?
  guess_coverage: você quer saber dos convênios?
  guess_address: você quer o nosso endereço?
  guess_opening_hours: você quer saber o horário de atendimento?
  guess_doctors: você quer saber quem atende?
  guess_preparation: você quer saber o preparo?
  guess_duration: você quer saber quanto tempo leva?

  # Reminders, and news of what the staff changed
  visit: "{exams} de {name}: {start}"
  notice_reminder: "Olá! Este é um lembrete automático {of_clinic}. {name} tem horário marcado:"
  notice_booked: "Olá! A equipe {of_clinic} marcou este horário para {name}:"
  notice_moved: "Olá! A equipe {of_clinic} remarcou o horário de {name}. Agora ficou assim:"
  notice_cancelled: "Olá! A equipe {of_clinic} cancelou este horário de {name}:"
  notice_questions: Qualquer dúvida, é só responder por aqui.
  reminder_question: Responda *sim* para confirmar a presença, ou avise se não puder vir. Para não receber lembretes, escreva *parar*.
  reminder_confirmed_already: A presença já está confirmada. Se algo mudar, é só avisar.
  reminder_yes: |-
    Presença confirmada, obrigada!
    {visits}
  reminder_no: |-
    Obrigada por avisar. Deixei o recado para a nossa equipe; até ela responder, o horário continua marcado:
    {visits}
  reminder_unclear: |-
    Só para eu ter certeza sobre este horário:
    {visits}
    Responda *sim* para confirmar a presença, ou avise se não puder vir.
  reminder_which: |-
    Há mais de um horário neste número:
    {visits}
    Qual você confirma? Responda com o número, ou *todos*.
  reminders_stopped: Certo, não envio mais lembretes para este número. Isso não cancela nenhum horário marcado.
