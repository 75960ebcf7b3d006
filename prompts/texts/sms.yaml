# The SMS that stands in for a notice. It goes without accents, so "é" reads as "e".
sms_reminder: "Lembrete: {name} tem horário {when}."
sms_booked: Marcamos o horário de {name} para {when}.
sms_moved: O horário de {name} mudou para {when}.
sms_cancelled: Foi cancelado o horário de {name}, {when}.
sms_absence: Não poderemos atender {name} {when}. Precisamos remarcar.
sms_kept: Imprevisto resolvido. Fica mantido o horário de {name}, {when}.
sms_pending: Falta aprovar o horário de {name}, {when}. Só venha se confirmarmos.
sms_accepted: Confirmamos o horário de {name}, {when}.
sms_rejected: Não conseguimos marcar o horário de {name}, {when}.
sms_rest_stands: "Continua marcado: {when}."
sms_closing: "Não responda este SMS. Contato: {phone}"
