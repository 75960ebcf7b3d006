# A photo or a PDF of the medical order
order_one: "Li no seu pedido: *{exam}*."
order_several: |-
  Li no seu pedido:
  {exams}
ask_order_one: É esse que você quer marcar?
ask_order_several: Quer marcar todos? Se for só algum, me diga qual.
ask_order_instead: Antes você tinha falado em {exams}. Quer marcar o que está no pedido, no lugar?
order_read: Li o seu pedido.
order_partly_read: Teve uma parte que não consegui ler. Se houver mais algum exame, me escreva o nome dele.
order_repeats: O pedido tem {exams} em mais de um lado ou região, e eu consigo reservar o tempo de um exame só. Deixei um aviso para a equipe.
order_received: Recebi o pedido, obrigada! Ele fica aqui na conversa.
