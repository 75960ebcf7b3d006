# After one of the clinic's functions was used on a call. The model words a success.
function_done: Pronto, o seu pedido foi registrado.
function_read_failed: Não consegui consultar isso agora.
function_write_failed: Não consegui fazer esse pedido, e nada foi registrado.
why_function_unknown: O sistema não confirmou o seu pedido, e não sei se ele foi registrado.
function_still_unknown: Não sei se o pedido anterior foi registrado, por isso não vou repeti-lo. A nossa equipe vai conferir.
function_not_hers: Por telefone, só consigo tratar disso para quem já se consultou aqui e liga do número do cadastro.
