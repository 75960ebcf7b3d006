"""The words that the readers of deeds know, folded, with verbs in the infinitive. No logic lives here."""

from language.claims._words import cue, words

# The agenda

BOOKING = words("agendar marcar reservar encaixar")
"""Enough by themselves."""
HOLDING = words("segurar guardar separar bloquear travar garantir assegurar prender manter congelar")
"""Of a time. Nothing can hold one, so even the promise is false."""
SETTLING = words("confirmar fechar acertar fixar oficializar formalizar efetivar programar")
"""Of a time or an appointment, or standing alone."""
ENTERING = words("""
    colocar por botar incluir inserir lancar registrar cadastrar anotar salvar gravar adicionar alocar inscrever
    vincular associar atribuir destinar
""")
"""Of an appointment, or of anything into the agenda."""
COMPLETING = words("""
    fazer realizar concluir finalizar efetuar completar processar criar gerar providenciar aprovar resolver validar
    emitir proceder
""")
"""Of a booking named by a noun."""
UNDOING = words("cancelar desmarcar remarcar reagendar desagendar")
MOVING = words("""
    alterar mudar trocar mover transferir adiar antecipar adiantar passar jogar puxar empurrar remanejar realocar
    atualizar ajustar modificar substituir postergar inverter corrigir
""")
REMOVING = words("tirar retirar remover excluir apagar liberar suspender anular deletar derrubar descartar devolver")

SLOT = (
    r"(?:horario|horarinho|vaga|vaguinha|lugar|consulta|exame|agendamento|marcacao|reserva|encaixe"
    r"|ultrassom|transvaginal|morfologico)"
)
BOOKING_NOUN = cue("agendamentos?, marcacao, reserva, encaixe")
UNDOING_NOUN = cue("cancelamento, remarcacao, reagendamento, desmarcacao, troca, alteracao, mudanca, baixa")
APPOINTMENT = cue("""
    agendamentos?, marcacao, reserva, encaixe, consultas?, exames?, horarios?, horarinho, vagas?, vaguinha, lugar,
    ultrass\\w+, ultra, morfologico, transvaginal, doppler, procedimento, presenca, visita, retorno
""")
AGENDA = cue("(?:na|da|em nossa|na nossa) (?:agenda|grade), no (?:nosso )?(?:sistema|calendario), (?:no|em) seu nome")
WHEN = cue("""
    \\d\\d?(?:h\\w*|:\\d\\dh?|/\\d\\d?), (?:dia|as|das) \\d\\d?, segunda, terca, quarta, quinta, sexta, sabado, domingo,
    amanha, hoje, semana que vem, proxima semana, meio-dia
""")
PARTICULARS = cue("""
    dados?, cpf, nascimento, nome completo, convenio, plano, preferencia, pedido, informac\\w+, telefone, endereco, dum,
    interesse, escolha, opcao, opcoes, busca, pesquisa, valor, preco, cobertura, duvida, correcao, idade, semanas,
    lista, disponi\\w+, livres?
""")
"""What a receptionist notes, confirms or changes without touching the agenda."""
JUST_NOW = cue(
    "pronto, prontinho, com sucesso, acab\\w+ de, agora(?! eh so), feito, deu certo, nov[oa], tambem, outr[oa]"
)

# The staff

HANDING_OVER = words("""
    transferir encaminhar repassar acionar escalar escalonar direcionar redirecionar notificar conectar sinalizar
    reportar alertar protocolar transmitir remeter cientificar designar
""")
"""Enough by themselves."""
TELLING = words("""
    avisar passar chamar comunicar informar pedir solicitar falar mandar enviar deixar registrar anotar levar colocar
    por contatar contactar conversar perguntar abrir contar combinar incluir adicionar relatar compartilhar entregar
    cobrar reforcar entrar ligar escrever explicar dar fazer gerar criar inserir marcar subir envolver botar mostrar
""")
"""Of the staff, or of a message for them."""
LOOKING_UP = words("""
    verificar checar ver conferir consultar olhar buscar procurar pesquisar confirmar averiguar apurar descobrir sondar
    monitorar levantar investigar
""")
REACHING = words("ligar telefonar retornar contatar contactar")
"""Said of the future, these are a promise of contact by themselves."""
ADDRESSING = words("""
    avisar chamar procurar responder escrever falar mandar enviar informar dizer contar atualizar lembrar posicionar
    comunicar
""")
"""And these when the patient is their object, later on."""
TAKING_OVER = words("""
    assumir atender continuar seguir cuidar ajudar auxiliar analisar avaliar resolver tratar acompanhar receber
    finalizar concluir providenciar orientar esclarecer prosseguir
""")

STAFF = cue("""
    equipe, recepcao, recepcionistas?, atendentes?, secretari[ao]s?, colegas?, pessoal, time, setor, departamento,
    financeiro, faturamento, responsave(?:l|is), gerente, gerencia, supervis\\w+, coordena\\w+, enferm\\w+, humanos?,
    humana, alguem, uma pessoa, meninas?, gurias?, mocas?, funcionari[ao]s?, suporte, central, administra\\w+,
    ouvidoria, especialistas?, operador\\w*, consultor[a]?, direcao, diretoria, chefia, plantonista, representantes?,
    colaborador\\w*, profissional, laboratorio, quem (?:cuida|pode|resolve|sabe|consegue|entende)
""")
THEY = cue("el[ae]s?, a clinica")
DOCTOR = cue("dra?, doutora?, medic[ao]")
TO_A_DOCTOR = cue(rf"(?:com|para|^) (?:a |o )?(?:sua |seu )?(?:{DOCTOR.pattern}|clinica), ao {DOCTOR.pattern}")
THING = cue(f"{SLOT}, sistema, isso, convenio, plano, valor, preparo")
MESSAGE = cue("""
    recado, chamado, ticket, protocolo, solicitacao, ocorrencia, reclamacao, seu caso,
    lista de (?:espera|encaixe|pendencia)s?, manifestacao, queixa, fila, transferencia, (?:um|o) retorno (?:d[ao]|para),
    encaminhamento, (?:um|o) (?:aviso|alerta|bilhete), como (?:urgente|prioridade),
    pedido de (?:encaixe|cancelamento|retorno|contato|remarcacao)
""")
CONTACT = cue("contato, retorno, ligacao, telefonema, resposta, posicao, posicionamento, novidades?, noticias?, toque")
LATER = cue("""
    em breve, logo, ja ja, jaja, daqui a, mais tarde, depois, em seguida, em instantes, em (?:alguns|poucos|ate|\\d+),
    ainda hoje, hoje, amanha, assim que, quando, o quanto antes, o mais (?:rapido|breve), ate o (?:fim|final),
    dentro de, na vespera, na sequencia, a qualquer momento, se (?:abrir|surgir|vagar|aparecer|houver|alguem),
    caso (?:abra|surja|apareca|haja), qualquer (?:novidade|mudanca|desistencia), ja, agora, a partir d\\w+, por aqui,
    num instante
""")
AT_THE_VISIT = cue("""
    no dia, na chegada, ao chegar, quando (?:voce )?chegar, (?:na|durante a|apos a) (?:sua )?consulta, no local,
    (?:no|durante o|apos o) (?:seu )?exame, na hora, pessoalmente, na entrada, no balcao, chegando
""")
PATIENTS_CHOICE = cue("""
    voce, senhora, me, quiser, queira, querendo, preferir, prefira, preferindo, desejar, deseje, precisar, precise,
    precisando, escolher, confirmar, autorizar, concordar, achar, topar, necessario, for o caso, ajudar, dados, isso,
    confirmacao, agendado, marcado, confirmado, transfer\\w+, transfira, encaminh\\w+, autorizacao, importante
""")
"""In a condition, these leave the deed to the patient's wish; "se abrir uma vaga" does not."""

HARMLESS = words("""
    encontrar achar localizar listar notar citar mencionar indicar selecionar precisar faltar falhar sobrar
    restar ficar enganar errar pensar imaginar tentar iniciar comecar demorar gostar adorar acabar
    considerar filtrar usar apresentar comentar precipitar expressar
""")
"""Known only so that they are not taken, by their ending, for a deed of unknown kind."""

VERBS = (
    BOOKING | HOLDING | SETTLING | ENTERING | COMPLETING | UNDOING | MOVING | REMOVING
    | HANDING_OVER | TELLING | LOOKING_UP | REACHING | ADDRESSING | TAKING_OVER
    | HARMLESS | words("voltar trazer esperar aguardar conseguir ler")
)  # fmt: skip
