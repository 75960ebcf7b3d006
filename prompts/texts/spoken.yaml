# On a call, `spoken_NAME` is said in place of NAME, and an empty one says nothing.
# Figures are written as in a chat: the last step turns them into words.

# The call itself
call_greeting: Olá! Aqui é o atendimento automático {of_clinic}. Se preferir uma pessoa, é só pedir. Como posso ajudar?
call_who_is_it: Aqui é o atendimento automático {of_clinic}.
call_hello: Estou ouvindo.
call_hold_on: Sem pressa, eu espero.
call_still_here: Continuo na linha. Quando puder, é só falar.
call_unfinished: Ainda não confirmei nada. Pode falar, estou ouvindo.
call_go_on: Certo, pode continuar.
call_rest_of_it: Ainda faltam números. Pode dizer o resto, ou começar de novo?
call_may_i_go_on: Posso continuar?
call_hear_it_all: Antes de confirmar, ouça até o fim, por favor.
call_anything_else: Posso ajudar em algo mais?
call_silence: Não estou ouvindo você.
call_no_answer: Como não estou ouvindo você, vou desligar. Se precisar, é só ligar de novo. Até logo!
call_goodbye: Obrigada por ligar. Até logo!
spoken_hello_again: Olá!
spoken_anything_else: Certo.
spoken_goodbye: Por nada!
spoken_smile: Certo.
spoken_go_ahead: Claro, pode falar.
spoken_take_your_time: Sem pressa. Quando quiser continuar, é só falar.
spoken_gave_up: Tudo bem, não marquei nada.
spoken_what_i_do: Posso marcar consultas e exames, ou tirar dúvidas. Do que você precisa?
spoken_staff_on_request: Se quiser falar com a nossa equipe, é só pedir.
spoken_offer_staff: Quer falar com a nossa equipe?
spoken_for_the_staff: Isso eu não consigo resolver.
spoken_unclear_audio: Desculpe, não entendi. Pode repetir?
spoken_too_long: Desculpe, eu me perdi. Pode dizer em poucas palavras?
spoken_guess_faq: "Não sei se entendi. A sua pergunta é esta: {question}"

# Who is calling
call_ask_birth_date: Por segurança, qual é a data de nascimento de quem tem o horário?
call_wrong_birth_date: Entendi {birth_date}, e não achei essa data neste telefone. Pode repetir o dia, o mês e o ano?
call_ask_year: De que ano?
call_ask_cpf: E qual é o CPF? Pode falar com calma, ou usar o teclado do telefone.
call_ask_guardians_cpf: E qual é o CPF da pessoa responsável?
call_spelled: "Anotei {word}: {letters}."
call_spell_it: Não entendi essa parte do nome. Pode dizer de novo, e soletrar com palavras, como M de Maria?
call_ask_number: O seu número não aparece para mim. Qual é o seu telefone, com DDD?
call_ask_number_again: Vamos de novo. Qual é o telefone, começando pelo DDD?
call_ask_area_code: E qual é o DDD?
call_confirm_number: "Anotei: {number}. Está certo?"
call_number_noted: Obrigada. A nossa equipe liga para esse número.
call_no_number: Sem um telefone, a equipe não consegue retornar. Por favor, ligue de novo mais tarde.
why_hidden_number: Como o seu número não aparece para mim, quem pode ver os horários marcados é a nossa equipe.
why_not_identified: Não consegui conferir os dados, então quem pode ver esse horário é a nossa equipe. Não mudei nada.
why_no_number: Não marquei o horário, porque preciso de um telefone.
spoken_ask_identity: Para marcar, qual é o nome completo de quem vem?
spoken_ask_identity_other: Qual é o nome completo da pessoa que vem?
spoken_ask_identity_first: Marco uma pessoa de cada vez. Qual é o nome completo da primeira?
spoken_ask_identity_waitlist: Para a lista de espera, qual é o nome completo de quem vem?
spoken_ask_identity_check: Qual é o nome completo de quem vem?
spoken_ask_identity_rest: E qual é {missing}?
spoken_ask_guardian_cpf: Como {name} ainda não tem CPF, posso usar o de um adulto. Qual é o nome completo da pessoa responsável?
spoken_cpf_invalid: Esse CPF não confere, posso ter ouvido mal. Pode repetir, número por número, ou usar o teclado do telefone?
spoken_birth_date_invalid: Não entendi a data de nascimento. Pode dizer o dia, o mês e o ano?
spoken_own_cpf_needed: Só consigo marcar com o CPF da própria pessoa. {name} tem CPF?
spoken_why_documents_are_needed: Esses dados identificam quem vem ao atendimento, e sem eles não consigo marcar.

# What to book
spoken_ask_which_exam_list: "É algum destes: {exams}?"
spoken_ask_speciality: De qual especialidade?
spoken_ask_speciality_or_exam: Qual especialidade você procura? Se for um exame, me diga o nome dele.
spoken_ask_exam_name: Qual é o nome do exame? Se tiver o pedido médico, pode ler para mim.
spoken_exam_on_order: Se tiver o pedido médico, pode ler para mim o nome do exame.
spoken_gestation_unclear: Preciso disso para acertar a data. Sabe as semanas, a data da última menstruação ou a data prevista do parto?
spoken_ask_which_insurance: Qual é o convênio?
call_name_insurers: Atendemos {insurances}. Qual é o seu convênio?
call_guess_insurer: Você disse {insurance}?
spoken_only_in_person: Só consigo marcar {exams} presencial. Quer ver os horários assim?
spoken_one_at_a_time: Marco {exams} um horário de cada vez, então começo pelo primeiro.
spoken_return_not_yet: O retorno só pode ser marcado depois da consulta de {name}, que é {start}. Depois dela, é só ligar.
spoken_prerequisite_not_yet: Consigo marcar {exam} depois de {required}, que {name} tem para {start}. Depois disso, é só ligar.
spoken_earlier_visit_unseen: Se já fez aqui, me avise.

# Times
spoken_price_depends: ""
spoken_searched_for: ""
spoken_nothing_fits: Desse jeito não tenho.
spoken_more_that_day: ""
spoken_offer_is_for: "Para {exams}:"
spoken_offers: Para {exams}{shared}, tenho {options}. Qual prefere?
spoken_offers_nearest: O mais perto que tenho{shared}, é {options}. Algum serve?
spoken_offer_one: tenho {start}{shared}. Pode ser?
spoken_offer_one_nearest: o mais perto que tenho é {start}{shared}. Pode ser?
spoken_ask_which_option: "Qual deles: {options}?"
call_say_which: Desculpe, não entendi. Tenho {options}. Prefere {places}, ou outro dia?
spoken_chosen: Ótimo, {start}.
spoken_waitlist_on_request: Também posso pôr você na lista de espera.

# Read-back and confirmation
call_insured: Pelo convênio {insurance}
call_unit: Na unidade {unit}
spoken_read_back: |-
  Vou conferir.
  {patient}
  {visit}
  Posso confirmar?
spoken_read_back_short: "Para {name}, {start}. Posso confirmar? Se sim, diga: pode confirmar."
spoken_line_patient: "{name}"
spoken_line_documents: Nascimento em {birth_date}, CPF final {ending}
spoken_line_documents_guardian: Nascimento em {birth_date}, CPF do responsável com final {ending}
spoken_line_series: "São {count} sessões: {pattern}"
spoken_line_gestation: Com {age}
spoken_line_skipped: "Pulei {day}: {why}."
spoken_line_address: "Endereço: {address}"
spoken_line_remote: "{instructions}"
spoken_not_booked_yet: O horário ainda não está marcado.
spoken_confirmation: |-
  Agendamento confirmado, {name}! {when}.
  {instructions}
spoken_confirmation_other: |-
  Agendamento confirmado para {name}! {when}.
  {instructions}

# Cancelling, moving and the waitlist
spoken_ask_which_appointment: "De qual horário você fala: {appointments}?"
spoken_ask_which_part: "O que você quer {change}: {options}?"
spoken_read_back_cancel: |-
  Vou conferir.
  {visits}
  Posso cancelar?
spoken_cancel_or_move: ""
spoken_read_back_cancel_short: "O horário de {name}, {start}. Posso cancelar? Se sim, diga: pode cancelar."
spoken_cancelled: Pronto, está cancelado.
spoken_kept: Certo, não mudei nada. Continua marcado para {visits}.
spoken_moving: Vamos remarcar o horário de {start}.
spoken_read_back_move: |-
  Vou conferir. No lugar de {old}, fica assim.
  {patient}
  {visit}
  Posso remarcar?
spoken_read_back_move_short: "O horário de {name} passa para {start}. Posso remarcar? Se sim, diga: pode remarcar."
spoken_not_moved_yet: Ainda não remarquei, e vale o horário antigo.
spoken_moved: |-
  Pronto, o horário de {name} foi remarcado! {when}.
  {instructions}
spoken_why_change_failed: Não consegui fazer essa mudança. O horário continua valendo, e a nossa equipe cuida disso.
spoken_no_waitlist: Não tenho lista de espera.
spoken_waitlist_joined: Coloquei {name} na lista de espera para {exams}{wish}. Se vagar, você recebe um aviso, e só marco com o seu sim.
spoken_not_on_waitlist: Não encontrei essa pessoa na lista de espera.
spoken_reminder_unclear: Para confirmar a presença em {visits}, diga "confirmo".
spoken_reminder_which: "Qual você confirma: {visits}?"

# Answers
spoken_own_appointment_unchecked: "Foi agendado para {name}: {exam}, {start}, com {doctor}."
spoken_depends_on_exam: Isso depende da consulta ou do exame. Qual você procura?
spoken_own_series: "{name} ainda tem {count} sessões, com {doctor}. A próxima é {next}."
spoken_no_appointment: Não encontrei horário marcado por este telefone para essa pessoa.
spoken_price_is_fixed: Não consigo mudar valores nem dar desconto.
spoken_no_medical_advice: Isso só um médico pode avaliar, então não consigo orientar.
spoken_no_referral: Não consigo indicar a especialidade para o seu caso.
spoken_self_service: Dá para {changes} comigo até {notice} antes do horário. Depois disso, é com a nossa equipe.
spoken_self_service_always: Dá para {changes} comigo, a qualquer momento antes do horário.

# Transfers and emergencies
call_transfer: Vou passar a ligação. Um momento, por favor.
call_transfer_failed: Não consegui passar a ligação.
call_back: Deixei um pedido para ligarem para você.
call_back_asks_number: Para ligarem de volta, qual é o seu telefone, com DDD?
call_transfer_if_she_stays: Se você ficar na linha, eu passo a ligação para a nossa equipe.
call_staff_alerted: Também avisei a nossa equipe.
spoken_staff_return: A equipe volta {when}.
spoken_why_cancel: Quem cancela é a nossa equipe. Até lá, o horário continua valendo.
spoken_why_reschedule: Quem remarca é a nossa equipe. Até lá, o horário continua valendo.
spoken_why_too_close: Como falta pouco tempo, só a nossa equipe pode mudar esse horário. Até lá, ele continua valendo.
spoken_why_no_cpf: Sem o CPF, quem termina de marcar é a nossa equipe. Até lá, o horário não fica reservado.
spoken_after_guidance: Não espere por nós. Ligue para o SAMU, 192. Se não for uma emergência, me diga, que eu sigo atendendo.
spoken_emergency: Isso pode ser uma emergência. Desligue e ligue agora para o SAMU, 192, ou vá ao pronto-socorro mais próximo.
spoken_emergency_pregnancy: >-
  Isso precisa de avaliação agora. Vá à maternidade ou ao pronto-socorro mais próximo, ou ligue para o SAMU, 192.
spoken_emergency_self_harm: >-
  Sinto muito que esteja tão difícil. Ligue agora para o CVV, 188. É gratuito, a qualquer hora.
  Se houver risco imediato, ligue para o SAMU, 192, e chame alguém de confiança.

# A booking that the clinic must still approve
spoken_requested: |-
  Enviei o pedido de {name}, mas o horário ainda não está confirmado: falta a clínica aprovar.
  {instructions}
