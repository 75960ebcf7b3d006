# Reminders, news of what the staff changed, and the waitlist's offers
visit: "{exams} de {name}: {start}"
notice_reminder: "Olá! Este é um lembrete automático {of_clinic}. {name} tem horário marcado:"
notice_booked: "Olá! A equipe {of_clinic} marcou este horário para {name}:"
notice_moved: "Olá! A equipe {of_clinic} remarcou o horário de {name}. Agora ficou assim:"
notice_cancelled: "Olá! A equipe {of_clinic} cancelou este horário de {name}:"
notice_booked_series: "Olá! A equipe {of_clinic} marcou estas sessões para {name}:"
notice_moved_series: "Olá! A equipe {of_clinic} remarcou sessões de {name}. Agora ficaram assim:"
notice_cancelled_series: "Olá! A equipe {of_clinic} cancelou estas sessões de {name}:"
notice_booked_by_phone: "Olá! Aqui é {of_clinic}. Como combinado por telefone, ficou marcado para {name}:"
notice_moved_by_phone: "Olá! Aqui é {of_clinic}. Como combinado por telefone, o horário de {name} agora ficou assim:"
notice_cancelled_by_phone: "Olá! Aqui é {of_clinic}. Como combinado por telefone, foi cancelado para {name}:"
notice_absence: "Olá! Aqui é {of_clinic}. Houve um imprevisto na agenda, e não será possível atender {name} neste horário:"
notice_absence_question: Pedimos desculpas. Responda esta mensagem para escolher um novo horário.
notice_kept: "Olá! Aqui é {of_clinic}. O imprevisto na agenda foi resolvido, e este horário de {name} está mantido:"
notice_offer: "Olá! Abriu um horário para {name}, que está na lista de espera {of_clinic}:"
notice_offer_keeps: "O horário atual continua marcado até você aceitar a troca: {start}."
notice_offer_question: Ele fica guardado até {until}. Quer ficar com ele? Responda *sim* ou *não*. Para sair da lista, escreva *parar*.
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
