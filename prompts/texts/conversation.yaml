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
