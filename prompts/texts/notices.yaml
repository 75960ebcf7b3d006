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
