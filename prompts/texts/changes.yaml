# Cancelling and moving
ask_which_part: |-
  O que você quer {change}?
  {options}
only_this_session: Só a sessão de {start}
all_sessions: Essa e as seguintes, {count} no total
all_exams: Tudo
read_back_cancel: |-
  Quer mesmo cancelar?

  {visits}

  Responda *sim* para eu cancelar. Até lá, continua marcado.
cancel_or_move: Se preferir só mudar o dia, me diga quando pode.
read_back_cancel_short: "Posso cancelar o horário de {name}: {start}? Responda *sim* para eu cancelar."
cancelled: |-
  Pronto, está cancelado:

  {visits}
offer_another_day: Quer que eu veja outro dia?
not_cancelled: Não cancelei nada.
kept: |-
  Certo, não mudei nada. Continua marcado:
  {visits}
moving: Vamos remarcar {exams} de {start}. Esse horário continua valendo até você confirmar o novo.
moving_dropped: Como é outro atendimento, marco à parte. O horário de {start} continua valendo.
changed_meanwhile: Esse agendamento mudou ou não está mais marcado, então não alterei nada. Se quiser, me pergunte como ele está agora.
calendar_is_down: Não consegui abrir a agenda agora, então não alterei nada. Pode pedir de novo daqui a pouco?
and_those_that_follow: "{start}, e as sessões seguintes"
read_back_move: |-
  Confere para mim, por favor? No lugar de {old}, fica assim:

  {patient}
  {visit}

  Posso remarcar?
read_back_move_short: "Posso remarcar o horário de {name} para {start}? Responda *sim* para eu remarcar."
not_moved_yet: Só para ficar claro, ainda não remarquei, e vale o horário antigo.
moved: |-
  Pronto, o horário de {name} foi remarcado! ✅

  {visit}
  {instructions}
why_too_close: Como falta pouco tempo, quem pode mudar esse horário é a nossa equipe; até ela responder, ele continua valendo.
why_not_hers: Não encontrei esse agendamento entre os feitos por este número, então quem pode mudá-lo é a nossa equipe.
why_change_failed: Não consegui fazer essa mudança por aqui. O horário continua valendo, e a nossa equipe cuida disso.
why_unknown_change: Tive um problema no sistema e não sei se a mudança foi feita. A nossa equipe precisa conferir.

# The waitlist
waitlist_on_request: Se preferir, coloco você na lista de espera e aviso se vagar como você pediu.
offer_waitlist: Quer entrar na lista de espera? Eu aviso se vagar um horário.
no_waitlist: Por aqui não tenho lista de espera.
no_need_to_wait: Nem precisa esperar, porque há horário livre.
waitlist_is_hopeless: Desse jeito não adianta esperar, porque não há atendimento nesse período.
waitlist_joined: Coloquei {name} na lista de espera para {exams}{wish}. Se vagar, eu aviso por aqui, e só marco com o seu sim.
waitlist_keeps: O horário de {start} continua valendo.
waitlist_left: Pronto, saiu da lista de espera para {exams}. Isso não cancela nenhum horário marcado.
not_on_waitlist: Este número não está na lista de espera.
offer_declined: Tudo bem, passo a vaga adiante, e você continua na lista de espera. Se quiser sair, é só dizer.
offer_lapsed: Que pena, o prazo dessa vaga acabou e ela não está mais livre. Você continua na lista de espera, e eu aviso se vagar outra.
offer_withdrawn: Que pena, essa vaga não está mais guardada, então não marquei nada. Se quiser que eu procure um horário, é só pedir.
waitlist_ended: Com este horário marcado, a espera por uma vaga fica encerrada.
waitlist_stopped: Também tirei este número da lista de espera.
