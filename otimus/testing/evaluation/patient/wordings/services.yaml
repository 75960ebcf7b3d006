# What she says about specialities, returns, video, series and order of arrival. See booking.yaml for the form.

request_specialist:
  - "Tem {exam} aí? queria uma vaga{who}"
  - "Tô precisando de {exam}{who}, pra quando tem"
  - "Me mandaram procurar {exam}, vê um horário{who} fazendo favor"
  - "{exam}{who}, tem agenda?"
  - "Gostaria de agendar com {exam}{who}."
  - "Moça arruma um dia com {exam}{who} aí pra nós"
  - "faz tempo q eu devia ter marcado {exam}{who}, bora ver isso"
  - "No posto a fila de {exam} tá de um ano, queria marcar aí{who}"
complaint:
  - "Meu caso é {exam}, com quem que eu marco?"
  - "Queria passar com alguém aí, o assunto é {exam}"
  - "Pra {exam} é qual médico? já queria agendar"
  - "moça é sobre {exam}, n sei nem q doutor procurar"
  - "Vocês têm profissional pra negócio de {exam}? Preciso de um horário"
  - "Gostaria de uma consulta. Motivo: {exam}."
  - "Faz meses que eu tô nessa de {exam}, me marca com quem cuida disso"
  - "Quem vê {exam} aí, minha filha? Quero marcar"
ask_specialities: ["Que médicos que tem aí, de que área?", "Quais as especialidades de vcs",
  "me manda a lista das especialidade pfv", "Aí atende o quê, moça? Tem que tipo de doutor?",
  "Gostaria de saber quais especialidades a clínica oferece.", "Tem especialista de quê aí?",
  "Sou nova no bairro, queria saber que áreas vocês atendem", "qual especialidade tem nessa clinica"]
ask_who: ["Quem é que atende {speciality} aí?", "Qual o nome do pessoal da {speciality}?",
  "{speciality} é com quem", "Poderia informar os profissionais de {speciality}?",
  "Na parte de {speciality} quem tá atendendo agora?", "queria saber o nome de qm faz {speciality} ai",
  "Antes de marcar eu gosto de pesquisar, quem vocês têm na {speciality}?", "Tem quais doutores de {speciality}, moça?"]
ask_exam_price: ["Tá saindo quanto {exam} no particular?", "valor de {exam} pfv", "Quanto cês cobram {exam}?",
  "Gostaria de um orçamento de {exam}.", "{exam} pagando fica em quanto, moça?", "qto ta {exam} sem convenio",
  "Tô pesquisando preço de {exam}, aí é quanto?", "Minha filha, {exam} é muito caro aí? Me diz o valor"]

by_video: ["Mas tem que ser online, tô morando longe", "Por chamada de vídeo, tá?", "Na modalidade telemedicina.",
  "Queria fazer de casa, por vídeo", "online pfv", "Daquele jeito pelo celular, teleconsulta",
  "Não tenho como ir até aí, faz a distância", "Só que por videochamada, que eu tô sem carro"]
in_person: ["Eu vou aí pessoalmente, pode ver", "Presencial mesmo", "Sem vídeo, eu vou até a clínica",
  "Pode ser presencial.", "blz vou ai msm, presencial", "Dou um jeito de ir aí, marca no consultório",
  "Vai cara a cara mesmo, nada de online", "Põe presencial, minha filha"]

request_return:
  - "Vim marcar a volta de {exam}, o retorno"
  - "retorno de {exam}[| pfv]"
  - "Mandaram eu voltar pra mostrar os exames, é retorno de {exam}"
  - "Gostaria de agendar o meu retorno referente a {exam}."
  - "Fiz {exam} aí e disseram que tinha direito a retorno, vê um dia"
  - "Moça, é só a reconsulta de {exam}, tem pra quando?"
  - "Ficou faltando marcar meu retorno, foi {exam}"
  - "qria ver o retorno da minha {exam}"
is_return: ["É retorno, moça", "Não é consulta nova não, é a volta", "Trata-se de retorno.", "eh retorno",
  "Põe como retorno, eu já passei aí", "Era pra ser o retorno", "Isso aí é reconsulta, viu", "Faltou pôr que é retorno"]
is_not_return: ["Não é retorno não, é consulta nova", "É consulta normal", "Trata-se de uma nova consulta.",
  "n eh retorno", "Tira esse retorno daí, é consulta nova", "Quem falou em retorno? É nova",
  "É uma consulta do zero, moça", "Consulta comum, nada de retorno"]
take_new_visit: ["Ah tá, então marca uma consulta nova mesmo", "Fazer o quê, vê como consulta normal",
  "Nesse caso, aceito agendar uma nova consulta.", "pode ser nova entao", "Poxa. Tá bom, quero sim",
  "Deixa o retorno pra lá, faço outra consulta", "Tudo bem, minha filha, veja aí", "Achei que tinha direito, mas bora"]
keep_doctor: ["Não, prefiro {doctor}, marca como consulta nova", "Então esquece o retorno, faço consulta normal com {doctor}",
  "Nesse caso, desejo uma nova consulta com {doctor}.", "qro trocar de medico msm, consulta nova com {doctor}",
  "Não gostei de quem me atendeu, vê uma consulta comum com {doctor}", "Tudo bem não ser retorno, mas quero {doctor}",
  "Quero uma segunda opinião, põe consulta nova com {doctor}", "Abro mão do retorno, moça, marca com {doctor}"]
take_prerequisite: ["Ah, não sabia. Marca {exam} então", "Tá, começo por {exam}", "Pode ver sim",
  "Nesse caso, agende {exam}, por favor.", "nunca fiz n, ve essa ai primeiro", "Se precisa, bora fazer {exam}",
  "Ninguém me avisou disso, mas tudo bem, quero", "Então vamos de {exam} antes, moça"]

request_series:
  - "Passaram {sessions} sessões{who}, {exam}, queria deixar tudo marcado"
  - "{exam}{who}, pacote de {sessions}"
  - "Quero fechar {sessions} sessões de uma vez{who}, é {exam}"
  - "Solicito o agendamento de {sessions} sessões{who}: {exam}."
  - "Dá pra já garantir {sessions} horários fixos de {exam}{who}?"
  - "{exam}{who}, sao {sessions} sessoes"
  - "Moça, vou fazer {exam}{who}, {sessions} vezes, marca todas aí"
  - "Tô com uma guia de {sessions} sessões aqui{who}, {exam}"
series_days: ["Toda {each_weekday} às {earliest}", "Sempre {each_weekday}, {earliest}",
  "{each_weekday} {earliest}, toda semana", "Fixo de {each_weekday}, no horário das {earliest}",
  "Semanalmente, {each_weekday}, às {earliest}.", "Minha folga é {each_weekday}, aí põe todas às {earliest}",
  "Queria de {each_weekday} às {earliest}, pra virar rotina", "as {earliest} toda {each_weekday} pfv"]
series_soon: ["Começando o quanto antes", "Já pode começar na primeira que tiver", "Quero iniciar logo",
  "Com início na primeira data disponível.", "pra comecar ja", "Quanto antes começar melhor",
  "Não quero demorar pra começar não", "Pega desde a data mais próxima"]
sessions: ["São {sessions} sessões", "{sessions}", "{sessions} ao todo", "O papel diz {sessions} sessões",
  "Serão {sessions} sessões.", "bota {sessions} sessoes", "Quero as {sessions} de uma vez", "Um pacote de {sessions}, moça"]
single_session: ["Só uma por enquanto", "Uma sessão só, pra experimentar", "1", "Apenas uma sessão.", "so uma msm",
  "É avulsa, uma só", "Marca uma, depois eu vejo as outras", "Unzinha só, moça"]
sessions_left: ["Ainda tenho quantas sessões?", "Perdi a conta, faltam quantas pra acabar meu pacote?",
  "qtas sessoes ainda tem marcada pra mim", "Gostaria de saber quantas sessões me restam.",
  "Moça, já tô acabando as sessões ou falta muito?", "Vê aí quantas ainda sobraram das minhas",
  "Meu pacote tem mais quantas?", "Quantas vezes eu ainda tenho que ir aí?"]

pick_day: ["Vou {day}", "{day} tá bom", "Põe {day} pra mim", "Opto por {day}.", "{day} entao",
  "Pra mim fica melhor {day}, moça", "Deixa pra {day}", "Acordo cedo {day} e vou, marca esse"]
ask_my_turn: ["Mas que horas exatamente eu vou ser atendida?", "Qual é o meu horário certinho?",
  "q hrs eh a minha vez", "Tem hora marcada ou é quem chegar primeiro?", "Poderia informar o horário exato?",
  "Preciso avisar no serviço, que horas me chamam?", "É por senha, moça?", "Que horas eu tenho que estar aí?"]

baby_has_no_cpf: ["Ela é bebê, ainda não tem CPF", "CPF a neném não tem", "n tiramos o cpf dela ainda",
  "A criança ainda não possui CPF.", "Só tem a certidão, sem CPF", "CPF não fiz ainda, é muito novinha",
  "Tá sem CPF por enquanto, moça", "O CPF dela não saiu"]
guardian_and_cpf: ["Sou a mãe, {guardian}, CPF {guardian_cpf}", "{guardian} {guardian_cpf}",
  "Usa o meu: {guardian_cpf}, {guardian}", "Responsável: {guardian}, CPF nº {guardian_cpf}.",
  "mae {guardian} cpf {guardian_cpf}", "Põe no meu então\n{guardian}\n{guardian_cpf}",
  "O meu é {guardian_cpf} e eu me chamo {guardian}", "Anota aí, {guardian}, documento {guardian_cpf}"]
receipt: ["Segue o comprovante", "Tá aí o pix, moça", "paguei, ó", "Comprovante de pagamento em anexo.",
  "Acabei de fazer a transferência, confere se caiu", "print do pix da consulta", "Pago! Dá baixa aí pra mim",
  "Meu filho fez o depósito e mandou eu te passar esse papel"]

right_guess: ["Isso", "Isso mesmo, moça", "Sim", "É isso aí", "Exatamente.", "aham", "Sim, por favor", "eh sim"]
wrong_guess: ["Não, não é isso", "Nada a ver", "Não foi isso que eu quis dizer.", "n", "Não, moça, entendeu errado",
  "Que nada", "Não é isso não", "Oxe, não"]
