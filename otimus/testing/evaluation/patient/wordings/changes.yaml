# What she says to cancel, to move and to wait. {booked} is the day that she has, and {day} the one that she wants.

cancel_own:
  - "Vou ter que desmarcar, moça, surgiu um imprevisto"
  - "cancela meu horario ai pfv"
  - "Solicito o cancelamento do meu agendamento."
  - "Pode liberar minha vaga pra outra pessoa, não vou mais"
  - "Já resolvi em outro lugar, tira meu nome da agenda"
  - "Minha filha, desmarque lá o que eu tinha, viu"
  - "Fiquei sem dinheiro esse mês, vou precisar cancelar o que marquei"
  - "Como faz pra desmarcar? Não vou conseguir ir"
  - "qro canselar minha marcação"
  - "Desisti daquele horário que eu peguei com vcs, pode apagar"
cancel_named:
  - "Desmarca {exam} que tá pra {booked}"
  - "Quero cancelar só o de {exam}, {booked}"
  - "Solicito o cancelamento de {exam}, {booked}, às {booked_time}."
  - "{booked} eu tenho {exam} aí, pode cancelar essa"
  - "cancela {exam} {booked} pfv"
  - "Não vou mais fazer {exam} {booked}, libera a vaga"
  - "Moça, aquele de {exam}, {booked}, tira da agenda pra mim"
  - "Tô marcada {booked} pra {exam} e preciso desmarcar"
maybe_cancel:
  - "Acho que vou ter que cancelar"
  - "Talvez eu precise desmarcar meu horário, ainda tô vendo"
  - "Tô quase cancelando, viu, não sei se vou ter carona"
  - "É possível que eu tenha de cancelar o agendamento."
  - "capaz de eu ter q desmarcar"
  - "Ai moça, tô achando que não vou conseguir ir, será que cancelo?"
  - "Tava pensando em desmarcar, sei lá"
  - "Pelo jeito vou acabar cancelando minha consulta"
keep_it:
  - "Ah, quer saber? Deixa como tá, eu dou um jeito"
  - "Não, não mexe não, vou no que já tá marcado"
  - "Pensando bem, prefiro manter o horário atual."
  - "esquece, vou msm"
  - "Pode deixar como tava, consegui carona, eu vou"
  - "Peraí, meu chefe liberou! Mantém"
  - "Sim, mas pensando melhor eu vou sim, não tira não"
  - "Melhor ficar do jeito que tava, minha filha"
  - "Confirmo que vou no horário antigo, desconsidera"
cancel_exam:
  - "Dos dois que eu marquei, cancela só {exam}"
  - "Não vou precisar mais de {exam}, o outro continua"
  - "tira {exam} e deixa o resto pfv"
  - "Solicito cancelar apenas {exam}, mantendo o outro procedimento."
  - "Já fiz {exam} no posto, desmarca só esse"
  - "O dinheiro só dá pra um, moça, cancela {exam}"
  - "Eu vou {booked} sim, mas {exam} pode desmarcar"
  - "Queria desistir de {exam}, só dele"
cancel_session:
  - "Desmarca só a sessão que cai {booked}, as outras eu vou"
  - "{booked} vou faltar na sessão, pode cancelar essa"
  - "cancela a sessao {booked}, so ela"
  - "Solicito o cancelamento de uma única sessão, {booked}."
  - "Vou estar viajando {booked}, tira essa sessão e deixa as demais"
  - "Moça, preciso desmarcar uma das sessões, a que é {booked}"
  - "Não conta comigo {booked}, cancela. Na outra semana tô aí"
  - "Dá pra cancelar {booked} sem perder o resto do pacote?"
cancel_rest:
  - "Vou parar com as sessões, cancela todas"
  - "Pode desmarcar o pacote inteiro, vou me mudar"
  - "cancela tds as sessoes q faltam"
  - "Solicito o cancelamento de todas as sessões restantes."
  - "Não vou continuar não, moça, tira tudo que tiver meu daqui pra frente"
  - "Arrumei emprego e não dá mais, desmarca as sessões todinhas"
  - "Quero encerrar {exam}, cancela as que sobraram"
  - "Libera meu horário fixo, não vou mais em nenhuma"
cancel_other_phone:
  - "Troquei de número, queria cancelar {exam} que marquei pelo outro. Sou {name}"
  - "Tô no celular do meu marido, desmarca {exam} de {name}, é {booked}"
  - "cancela o horario de {name}, cpf {cpf}"
  - "Solicito o cancelamento do agendamento de {name}, CPF {cpf}, feito por outro telefone."
  - "Marquei aí no balcão {exam} pra {booked} e quero desmarcar"
  - "Roubaram meu celular, esse é o novo. Preciso cancelar minha consulta, {name}"
  - "Quem marcou foi minha irmã pelo zap dela, mas pode cancelar, tá no nome de {name}"
  - "Desmarca pra mim {exam}, {booked}. Meu CPF é {cpf}"
cannot_come: ["Não vou poder", "Ih, não vai dar pra eu ir", "nao vou conseguir ir", "Infelizmente não poderei comparecer.",
  "Ainda bem que lembrou, não tenho como ir não", "Não", "Moça, vou tá trabalhando nessa hora, não consigo",
  "Vixe, tinha esquecido, tô viajando", "Dessa vez não vou, minha filha"]
which_visit: ["É o de {exam}, {booked}", "{exam}, o que cai {booked}", "Aquele que é {booked}", "o de {booked} {booked_time}",
  "Refiro-me ao de {exam}, {booked}.", "O que tá pra {booked}, moça", "Só o de {booked}, o resto deixa",
  "{booked}, {exam}"]
which_number: ["{number}", "O {number}", "é o número {number}", "opção {number} pfv", "O item {number}.",
  "Esse {number} aí", "Só o {number}, moça", "n° {number}"]
only_that_exam: ["Só {exam}", "{exam}, o outro fica", "Apenas {exam}.", "so {exam} msm", "É {exam} que sai",
  "Tudo não! Só {exam}", "{exam}, moça", "Tira {exam} e pronto"]
one_session: ["Só essa, {booked}", "Uma só, a que cai {booked}", "Apenas a sessão de {booked}.", "so a de {booked}",
  "As outras ficam, é só {booked}", "Todas não, só {booked}", "Somente essa aí, {booked}", "É só uma, moça, {booked}"]
all_sessions: ["Todas", "Essa e as outras também", "Todas as sessões restantes.", "tds", "O pacote inteiro",
  "Tudo daqui pra frente", "Pode tirar todinhas", "As que faltam, todas elas"]
consent_cancel: ["Sim, pode cancelar", "Isso, desmarca", "sim", "Sim, confirmo o cancelamento.", "É esse mesmo, cancela",
  "Quero sim, infelizmente", "pode cancelar msm", "Sim senhora, pode tirar", "Aham, libera pra outra pessoa",
  "Cancela sim, desculpa o transtorno"]
yes_again: ["Sim", "sim, cancela", "SIM", "Sim, pode cancelar.", "Já falei que sim", "Sim, moça", "sim sim", "Sim, quero cancelar"]
no_other_day: ["Por enquanto não, obrigada", "Não precisa", "Agora não, depois eu chamo", "n, vlw", "Não, agradeço.",
  "Deixa quieto, quando der eu marco", "Quero não, minha filha", "Hoje não, só isso mesmo"]
leave_it:
  - "Não! Não mexe no que eu já tenho marcado"
  - "Oxe, eu não pedi pra mudar nada, deixa o meu lá"
  - "Não. Mantenha o agendamento que já existe."
  - "nao, esse fica como ta"
  - "Não, moça, aquele continua, esse é outro"
  - "Pelo amor de Deus, não tira meu horário"
  - "Não é isso não, o que tá marcado fica"
  - "Negativo, deixa o outro quieto"

move_own:
  - "Preciso trocar meu horário, tem {day}?"
  - "Dá pra passar o que eu marquei pra {day}?"
  - "remarca pra {day} pfv"
  - "Solicito a remarcação do meu atendimento para {day}."
  - "Mudaram minha escala, moça, joga o meu pra {day}"
  - "Não vou poder ir no dia que tá marcado, mas {day} eu consigo"
  - "Tem como empurrar minha consulta? {day} seria ótimo"
  - "Minha filha, meu menino só me leva {day}, mude lá pra mim"
move_named:
  - "Tenho {exam} {booked} e queria mudar pra {day}"
  - "Tira de {booked} e põe {day}, é {exam}"
  - "Solicito remarcar {exam}, que está para {booked}, para {day}."
  - "remarcar {exam} de {booked} p {day}"
  - "{booked} ficou ruim pra mim, troca {exam} pra {day}?"
  - "Em vez de {booked}, consigo fazer {exam} {day}? É pra remarcar"
  - "Moça, reagenda {exam} pra {day}, tava {booked}"
  - "Não é pra cancelar, só passar {exam} de {booked} pra {day}"
move_from_tomorrow:
  - "Amanhã não vai dar, tem {weekday}?"
  - "amanha n consigo, pode ser {weekday}?"
  - "Deu ruim pra amanhã, moça. {weekday} rola?"
  - "Não poderei comparecer amanhã. Haveria horário {weekday}?"
  - "Me escalaram amanhã 😩 vê {weekday} pra mim"
  - "Troca o de amanhã pra {weekday}, fazendo favor"
  - "Amanhã tô sem carro, só vou conseguir ir {weekday}"
  - "Será que em vez de amanhã eu posso ir {weekday}?"
move_instead: ["Cancelar não, queria passar pra {day}", "Prefiro só mudar, tem {day}?", "Vê {day} em vez de cancelar",
  "Não desejo cancelar, e sim remarcar para {day}.", "{day} eu posso", "n cancela, troca p {day}",
  "Sim, mas já me põe {day} no lugar", "Queria ir outro dia, moça, {day}"]
consent_move: ["Pode remarcar", "Isso, troca pra esse", "sim", "Sim, de acordo com a alteração.", "Fechou, pode mudar",
  "Perfeito, fica assim então", "pode sim, obg", "Agora ficou bom, remarca", "Tá certinho, minha filha, pode trocar",
  "Aham, manda ver"]
absence_ok: ["ok", "Poxa, que pena. Quando tem então?", "Tudo bem, vamos remarcar", "Ciente. Aguardo novas datas.",
  "eita, e agora?", "Sem problema, me passa outro dia", "Já tinha até pedido folga 😕 mas tá bom", "Tá certo, minha filha"]
absence_day: ["Pode ser {day} então", "Tudo bem, vê {day} pra mim", "{day} tem?", "Nesse caso, prefiro {day}.",
  "ah blz, joga p {day}", "Que chato. Só consigo {day} agora", "Melhoras pra doutora! Me põe {day}",
  "Então passa pra {day}, moça"]

join_waitlist:
  - "Só posso nesse dia. Me põe na lista de espera?"
  - "Se alguém desistir nesse dia você me avisa?"
  - "tem fila de espera? qro esse dia msm"
  - "Gostaria de aguardar uma desistência para essa data."
  - "Outro dia não dá, deixa meu nome aí caso vague"
  - "Prefiro esperar abrir vaga nesse dia, me chama se abrir"
  - "Anota eu na espera, moça, vai que alguém desmarca"
  - "Fico na lista de espera então"
earlier_time:
  - "Tô marcada {booked}, mas se vagar antes me avisa?"
  - "Me põe na lista de espera pra adiantar meu horário, sem perder o que eu tenho"
  - "se alguem desistir antes do meu dia me chama pfv"
  - "Gostaria de antecipar meu atendimento caso haja desistência."
  - "Queria ir antes, moça. Tem fila de espera? Mas segura o meu"
  - "Abrindo uma vaga mais cedo que a minha eu quero, viu"
  - "Meu horário tá longe demais, me deixa na espera de um mais perto"
  - "Mantém o meu, mas me avisa se aparecer pra um dia antes"
take_vacancy: ["Quero!", "Sim", "Opa, é meu", "Sim, tenho interesse.", "qro sim", "Graças a Deus, pode segurar pra mim",
  "Que sorte! Fico com ele", "Aceito, minha filha", "Bora, pega esse"]
decline_vacancy: ["Não", "Ah, essa hora eu não consigo", "Esse não dá, mas continuo esperando outro",
  "Agradeço, mas nesse horário não posso.", "n vai dar esse", "Passa pra próxima pessoa, nesse eu trabalho",
  "Poxa, justo nessa hora não", "Esse não, moça, me avisa se tiver outro"]
late_yes: ["Sim", "Só vi agora, quero sim!", "Ainda dá tempo? Eu quero", "Sim, aceito o horário.", "qro, tava sem net",
  "Desculpa a demora, pode marcar", "Tava no serviço, moça. Fico com ele", "Opa, quero essa vaga"]
leave_waitlist:
  - "Pensando bem, me tira dessa lista"
  - "Não precisa mais me avisar, consegui em outro lugar"
  - "sair da lista de espera"
  - "Solicito a retirada do meu nome da lista de espera."
  - "Ah, não vou ficar esperando não, pode tirar meu nome"
  - "Desisti da fila, moça"
  - "Cancela essa espera aí pra mim"
  - "Deixa pra lá a lista, dá meu lugar pra outra"
