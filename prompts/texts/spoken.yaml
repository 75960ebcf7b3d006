# On a call, `spoken_NAME` is said in place of NAME. Figures are written as in a chat, and turned into words last.

# Only on a call
call_greeting: Olá! Aqui é o atendimento automático {of_clinic}. Se preferir uma pessoa, é só pedir. Como posso ajudar?
call_silence: Não estou ouvindo você.
call_no_answer: Como não estou ouvindo você, vou desligar. Se precisar, é só ligar de novo. Até logo!
call_goodbye: Obrigada por ligar. Até logo!
call_transfer: Vou passar a ligação para a nossa equipe. Um momento, por favor.
call_transfer_failed: Não consegui passar a ligação.
call_back: Deixei um pedido para a nossa equipe ligar para você.
call_anything_else: Posso ajudar em algo mais?
