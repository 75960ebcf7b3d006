# A booking that the clinic must still approve in its own calendar
requested: |-
  Enviei o pedido de {name}, mas o horário *ainda não está confirmado*: falta a clínica aprovar.

  {visit}
  {instructions}
requested_next: Você recebe um aviso quando a clínica responder. Só conte com o horário depois dele.
requested_instead: O pedido anterior foi retirado.
own_request: "{name} pediu {exam} para {start}, com {doctor}. Ainda não está confirmado: falta a clínica aprovar."
still_pending: "O horário de {start} ainda não está confirmado: falta a clínica aprovar."
waitlist_ended_by_request: Com este pedido, a espera por uma vaga fica encerrada.
notice_accepted: "Olá! A equipe {of_clinic} aprovou o pedido de {name}. Este horário está confirmado:"
notice_accepted_series: "Olá! A equipe {of_clinic} aprovou o pedido de {name}. Estas sessões estão confirmadas:"
notice_rejected: "Olá! A equipe {of_clinic} não pôde aprovar o pedido de {name}, então este horário não ficou marcado:"
notice_rejected_series: "Olá! A equipe {of_clinic} não pôde aprovar estas sessões de {name}, que não ficaram marcadas:"
notice_pending: "Olá! A equipe {of_clinic} ainda não respondeu ao pedido de {name}, então este horário *não está confirmado*:"
notice_pending_closing: Só venha se receber a confirmação. Se preferir remarcar, é só pedir por aqui.
