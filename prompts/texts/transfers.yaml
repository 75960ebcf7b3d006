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
why_payment: Quem confere pagamentos e comprovantes é a nossa equipe.
why_earlier_visit: Quem consegue conferir o seu atendimento anterior é a nossa equipe.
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
