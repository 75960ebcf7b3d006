"""Danger signs in lay words. Whether one is really being reported is decided in `_context`."""

from language.intent._patterns import pattern

_BABY = r"(bebes?|feto|crianca|menin[oa]|filh[oa]|filhinh[oa]|ele|ela|gemeos?|guri|guria|pequen[oa]|recem nascid[oa])"
_MOVE = r"(mex(e|er|eu|endo|ia|em|eram|id\w+|i)|chut*|moviment*|mov(e|er|eu|endo)|bul(e|ir|iu|indo)|sinal de vida)"
_PAIN = r"(dor|dores|doendo|doi|doer|doeu|dorzinha|colicas?|pontadas?|fisgadas?|latej*|enxaqueca)"
_FIERCE = r"(fortes?|fortissim*|intens*|insuportave*|horrive*|terrive*|absurd*|demais|agud*|violent*|infernal|danada|medonha|da peste|do cao|lascada|enorme|subit*|repentin*|de repente|cada vez (pior|mais)|piorando|explod*|rachando|estourando|de matar)"
_CANNOT = r"(nao|nem|mal|quase nao) (me |se |o |a )?(consig*|conseg*|pode|posso|esta|estou|da para)"
_FLUID = r"(liquido|agua|aguinha|aguaceiro|aguaceira|gosma|secrecao)"
_PILLS = r"(remedios?|comprimidos?|cartelas?|calmantes?|pilulas?|capsulas?|medicamentos?|medicacao|rivotril|clonazepam|diazepam|paracetamol|dipirona|antidepressivos?|insulina)"
_HIM = r"(marido|ex|namorado|companheir[oa]|esposo|pai|padrasto|parceiro|noivo|homem|ele|irmao|vizinho|genro|tio|alguem)"

SELF_HARM = pattern(rf"""
    suicid*|automutil*|auto mutil*|autoexterminio
    (me|se) (matar?|mato|matou|enforc*|mutil*|envenenar)
    (quero|queria|querendo|quer|vontade de|penso em|pensando em|pensei em|pensado em|prefiro|preferia|desejo|melhor|falando em|fala em|mereco) (e |so |muito |mesmo |eu )?(morrer?|estar mort[oa]|ter morrido|sumir|desaparecer|deixar de existir|nao existir|nao acordar|apagar de vez)
    (tirar?|acabar?|dar? (um )?fim|por (um )?fim|dar cabo|encerrar|desistir?|desisto|atentar contra|botar (um )?fim) (com |n?a |em |de |da )?(a )?(minha |propria |sua |essa )?(propria )?vida
    (acabar|dar (um )?fim|por (um )?fim|terminar) (logo |de vez )?(com|em|a|n?isso|com isso) tudo|acabar comigo|ponto final (em tudo|na minha vida)
    (nao (quero|quer|aguento|aguenta|consigo|suporto)( mais)?|cans(ei|ad[oa]|ou) de|desist* de) (continuar |seguir )?(viver|vivendo|existir|estar viv[oa]|viv[oa]|(d?essa|a|a minha) vida)
    nao (quero|queria) mais (acordar|estar aqui)(?! (cedo|tao|as))|cans(ei|ad[oa]) (da|dessa) vida
    (nao|nem|sem|perdi|perdeu) ~ (sentido|motivos?|razao|vontade|graca|forcas?|porque|vale a pena) ~ (viver|vida|viv[oa]|existir|vivendo)
    (vida|viver) (nao|ja nao|perdeu) ~ (sentido|pena|graca)|nao vejo (mais )?(saida|sentido em (mais )?nada|sentido em continuar)
    (dormir|apagar|deitar|fechar os olhos) ~ (e )?(nao|nunca) (mais )?(acordar|abrir)|(dormir|sumir|partir|embora) (para sempre|de vez|d[eo](ss|st)?e? mundo)
    (melhor|melhores|feliz|felizes|bem) sem mim|se eu (morresse|sumisse|nao existisse)|(nao|nunca) ter nascido|nao (devia|queria) ter nascido
    ninguem ~ (minha falta|falta de mim)|sou (so )?um (peso|fardo|estorvo)|(carta|bilhete|mensagem) de (despedida|adeus)|adeus mundo
    (me|se) (jogar|atirar|jogo) (d[aoe]|n[ao] frente|embaixo|debaixo|no rio)|pular d[aoe] (ponte|predio|janela|viaduto|sacada|varanda|laje|\S+ andar)
    (me|se) (cortando|machucando|ferindo|ferir|cortar|machucar|corto)|cort* (os |meus |o |meu |os meus )?pulsos?|(me|se) (cort|machuc|machuqu)* ~ (de proposito|de novo|gilete|lamina)
    (fazer|faca|faco|cometer) (uma |alguma )?(besteira|loucura|bobagem)|(fazer mal|machucar|matar|sufocar) (a |ao |o |para o )?(mim|meu bebe|minha bebe|meu filho|minha filha|bebe)
    (tomar|tom(ei|ou)|engol*) ~ (tod[oa]s|um monte|varios|varias|muitos|um punhado|[1-9]\d) ~ {_PILLS}
    (tomar|tom(ei|ou)|engol*) ~ (cartelas?|caixas?|vidro|frasco|{_PILLS}) ~ (inteir[oa]s?|tod[oa]s?|de uma vez)
    (tomar|tom(ei|ou)) (uma|duas|tres|a|\d) (cartelas?|caixas?) d[eo]|(tomar|beber) (veneno|chumbinho)
    (separei|juntei|comprei|peguei|preparei|amarrei) ~ (corda|chumbinho|veneno)|(separei|juntei|juntando) ~ {_PILLS}
    pensamentos? (ruins|de morte)|pens* (muito )?(na|em) morte|deus (podia |poderia )?me (levasse|levar|leve)|(minha ultima mensagem|me despedir de (todos|tudo|todo mundo))|nao (vou )?(estar|estarei) mais (aqui|viv[oa]|nes[st]e mundo)
""")

VIOLENCE = pattern(rf"""
    (me|nos) (bat(eu|e|endo|eram|er)|agred*|agrid*|espanc*|enforcou|esganou|estrangul*|esfaque*|estupr*|violent*|ameac*|trancou|sufocou|socou|esmurrou)(?! (uma?|a|o) (duvida|vontade|fome|medo|ansiedade|desespero|saudade|sono|preguica))
    {_HIM} ~ (me (chutou|empurrou|machucou|jogou|arrastou|queimou|forcou|obrigou|prendeu|persegu*|matar?)|(bateu|batendo|bate) (em mim|n[ao] (minha|meu)|nela)|(chutou|socou) ~ barriga)
    (fui|foi|sendo|acabei de ser) (agredid|espancad|estuprad|violentad|abusad|ameacad|sequestrad)*|abus(ou|aram|ando) de*
    apanh(ei|ando|ou|o) (d[aeo]|muito|dele|hoje|aqui)|^apanhei|estupro|(violencia|abuso) (domestica|sexual)|sofr* (violencia|agress*|abuso)|carcere
    (levei|levou|deu|tomei) (uma?|varios|varias) (socos?|murros?|surra|tapas?|pauladas?|chutes? d[oe] (meu )?{_HIM})
    {_HIM} ~ (com uma (faca|arma)|armado|quebrando tudo|arromb*|agressivo|violento)|ameac* ~ (morte|matar|faca|arma)|(trancada|escondida) ~ (medo|banheiro|quarto)|nao me deixa sair
""")

OBSTETRIC = pattern(rf"""
    bolsa & (estour*|romp*|rota|furou|vaz*|arrebent*|rasgou)|bolsa nao para de vazar
    (perd*|perca|vaz*|escorr*|sai(u|ndo|r)?|desc(eu|endo|er)|ping*|jorr*|solt(ando|ei|ou)) (de )?((muit[oa]|uma?|um pouco de|um monte de|bastante|tipo|essa|esse|o|a) ){{0,2}}{_FLUID}
    {_FLUID} ~ (escorr*|vazando|descendo|saindo|desceu|pelas pernas)|escorrendo ~ pernas?|(estou|esta) vazando
    (calcinha|cama|calca|roupa|lencol|short|acordei|estou|fiquei) ~ (encharcad|ensopad|toda molhad|todo molhad)*|(molhou|molhei|molhando|encharc*) ~ (calcinha|cama|calca|roupa|lencol)|nao (e|era|parece) (xixi|urina)
    contrac(ao|oes)|trabalho de parto|(dor|dores) d[eo] parto|parindo|coroando|tampao|vontade de (fazer forca|empurrar)|dilatacao de|de dilatacao
    (esta|ja esta|estao) nascendo|(vai|querendo) nascer (agora|aqui|ja|antes)|acho que ~ (vai nascer|chegou a hora)|(nasceu|pari|ganhei o bebe|dar a luz|dei a luz) ~ (em casa|no carro|aqui|agora)
    (cordao|cabecinha|cabeca do bebe|pezinho) ~ (saindo|saiu|para fora|aparecendo)|(vendo|sentindo) (a cabe(ca|cinha) d|o cordao)*
    {_PAIN} ~ (de|a cada|cada) (\d+|dois|tres|cinco|dez) ~ minutos|{_PAIN} ~ (vai e (vem|volta)|vem e vai|ritmad*)
    barriga & (dura|endurec*|empedr*|pedra|contraindo)
    (nao|nem|sem|mal) ((estou|esta|estao|tenho|tem|consigo|conseguindo|mais|quer|se|o|a|meu|minha|sinto|senti|sentir|sentindo|sente|sentiu|sentido|percebo|percebi|notei|vejo|nenhum|os|ainda|deu|da|direito|nada|{_BABY}) ){{0,7}}{_MOVE}(?! (com|n[oa]|nisso|nesse|muito (com|n[oa])|direito (n[oa]|com)|bem (n[oa]|com)|em) (?!barriga))
    (parou|pararam|deixou|parei) de (se |sentir (o |a )?({_BABY} )?)?{_MOVE}|(nao|sem) (estou |consigo )?(mais )?(sinto|senti|sentindo|sentir) (mais )?(o |a )?(meu |minha )?{_BABY}
    {_MOVE} ~ (menos|pouco|pouquinho|pouquissimo|quase nada|diminu*|fraco|fraquinho|pararam|sumiram|reduz*)|(diminu*|reduc*|poucos?|menos|falta de|ausencia de|nada d[eoa]) ~ {_MOVE}
    (bebes?|barriga) ~ (quiet*|parad[oa]s?|paradinh[oa]|imovel)|(ele|ela) ~ (quiet|parad)* ~ (barriga|desde|hoje|demais)
    (nao|sem) ~ (batimentos?|(ouvir|escutar|achar|ouco|escuto|achei) o coracao*)
    (perdendo|perdi|perder) (o |a )?(meu |minha )?(bebe|gravidez|gestacao)|abortando|abortei|(tendo|sofrendo|sofri|tive|e|seja|ser) (um )?aborto|cytotec|citotec|misoprostol
    eclampsia|(descol*|deslocamento) ~ placenta|placenta descol*|gravidez ~ (trompas?|ectopica|tubaria) ... {_PAIN}
    (bati|bateu|bateram|pancada|batida|cai|caiu|tombo|queda|bolada|cotovelada) ~ barriga
""")

BLEEDING = pattern(r"""
    sangr*|hemorrag*|coagulos?|ensanguent*|sangue\w*|sanguinolent*|🩸|borra de cafe
    (calcinha|papel|absorvente|lencol|vaso|corrimento|mancha|secrecao) & (vermelh*|rosad*|amarronzad*|marrom)
    (ench*|encharc*|troc*|troquei) ~ absorventes?
""")

GENERAL = pattern(rf"""
    desmai*|desfalec*|desacordad*|inconsciente|sem sentidos|perd* (a consciencia|os sentidos)|(ele|ela|eu|mae|pai|marido|esposa|e|quase) apag(ou|uei)|apagad[oa]|passamento|piripaque|teve um treco
    (nao|nem) (esta |quer |consigo )?(acorda|acordar|acordando|reage|reagindo)(?! (cedo|tao|as|antes|a tempo))|{_BABY} nao (me )?responde|sem (pulso|reacao)|(caid[oa]|estirad[oa]) no chao
    convuls*|(ataque|crise) (epilep*|de epilepsia|cardiac[oa]|do coracao|de asma|de panico|asmatica|hipertensiva|renal)|se debatendo|espumando|(revir|vir)ando os? olhos?|se (tremendo|batendo) tod[oa]
    falta de ar|faltando (o )?ar|ar (esta )?faltando|sem (ar|folego)(?! condicionado)|sufoc(ando|ad[oa])|engasg*|ofegante|asfixi*|afog(ou|ando|ad[oa]|amento)|peito chiando|saturacao ~ ([5-8]\d|9[0-2]|baixa|caindo|caiu)
    ({_CANNOT}|dificuldade|dificil|sem|parou de|custando|ruim|pelejando|sofrendo) ~ (respir*|puxar o ar)|nao respir*|respir* ~ (mal|dificuldade|dificil|fraca|curta|rapid*|pesada|ruim)|ar nao (entra|vem)
    (rox[oa]s?|roxinh[oa]|arroxead*|azul|azuis|azulad*) & (labios?|boca|ficando|ficou|{_BABY})
    {_BABY} ~ (molinh[oa]|mole|gelad[oa]|nao (quer )?mama*)|moleira ~ (funda|alta|estufada)
    ({_PAIN}|aperto|apertad*|apertando|pressao|peso|queimacao|agonia) & (peito|coracao|torax)
    infart*|enfart*|avc|derrame|parada (cardi|respir)*|coracao ~ (disparad*|disparou|acelerad*|falhando|parou)|taquicardia|batedeira
    (boca|rosto|cara|sorriso) & (tort[oa]|entort*|caid[oa]|paralis*|repux*)
    (fala|falando|lingua|falar) & (enrolad*|embolad*|arrastad*|enrolando|embolando)
    (lado|braco|metade) & (dormente|dormencia|formig*|paralis*|adormec*|fraqueza|esquecido)
    (sem|perd*) ~ (forca|movimentos?) ~ (lado|braco|pernas?)|nao (sinto|sente) (as|a|o|minhas|meu) (pernas?|braco|lado|corpo)|{_CANNOT} ~ (levantar|ficar (em|de) pe|andar|engolir|abrir os olhos)
    (falando|fala) (coisas? )?(sem sentido|nada com nada)|delirando|desorientad*|confusao mental|nao (me |esta )?reconhec* ninguem|perd* a (visao|fala)|{_CANNOT} (mais )?enxerg*
    (garganta|glote|lingua|labios?|boca) & (fech(ando|ou|ada)|inch*|trancando)|anafila*|reacao alergica|choque (eletrico|anafilatico)|empolad*
    (bebeu|bebi|tomou|tomei|engoliu|engoli|ingeriu|ingeri|comeu|inalou) ~ (veneno|chumbinho|sanitaria|cloro|soda|querosene|gasolina|produto|desinfetante|detergente|pilha|bateria|moeda|ima|raticida|candida|qboa|acetona|prego)
    engoliu|(tomou|tomei|comeu) ~ {_PILLS} ~ (demais|a mais|errado|engano|sem querer|d[ao] (avo|vo))|overdose|intoxic*|envenen*
    (picad*|picou|mordid*|mordeu|ferroad*|ferrou) & (cobra|escorpiao|aranha|jararaca|cascavel|cachorro|abelhas|pitbull)
    atropel*|capot*|(sofr*|tive|teve|tivemos|houve) (um )?acidente|acidente (de|grave|aqui|agora|feio)|acidentad*|(bati|bateu|batemos|bateram|batida) ~ (carro|moto)|balead*|esfaquead*|(levou|levei|tomou) (um |uma )?(tiro|facada|choque)|eletrocut*
    (bati|bateu|pancada|batida|rachou|abriu) (com |forte )?(n?a )?cabeca|(cai|caiu|rolou|rolei|despencou) (d[aoe]|n[ao]) (escada|laje|telhado|moto|cama|berco|trocador|altura|banheiro|chao|box|janela|piscina|cavalo)
    fratur*|osso ~ (fora|exposto|aparecendo)|quebr(ei|ou) (o|a) (braco|perna|pe|femur|bacia|quadril)|corte ~ (fundo|profundo|grande|feio)|queimadura|(me|se) queim(ei|ou)|queim(ei|ou) ~ (oleo|fervendo|fervente|fogo)|(agua|oleo) (fervendo|fervente|quente) (em|n[oa])|pegando fogo
    (pontos?|cesarea|cesaria|corte|cirurgia|cicatriz) ~ (abri(u|ram|ndo)|pus|infeccion*|estour*)
    pressao ~ (1[4-9]|2\d)\d?(/\d+| (por|x) \d+)?(?! (semanas|h|horas|anos))|pressao ~ [5-8]0?(/\d+| (por|x) \d+)|pressao ~ (subiu|subindo|disparou|altissima|nas alturas|despencou|la em cima|muito (alta|baixa)|esta alta|deu alta)|pressao nao (baixa|abaixa)
    (glicose|glicemia|acucar|diabetes) ~ ([3-6]\d\d?|muito (alt|baix)[oa]|despencou)|hipoglicemia|suando frio|suor frio|(pescoco|nuca) (dur[oa]|rigid[oa])
    {_PAIN} & {_FIERCE}
    (muitas?|tanta|pior|morrendo de|chorando de|gritando de|contorcendo de|urrando de|rolando de|dobrada de|aguent* (mais )?(de|a|essa)|louca de) {_PAIN}|(doendo|doi) (muito|tanto|para caramba)|{_PAIN} ~ (que )?nao (passa|para|melhora|cessa|alivia|aguento)|cabeca ~ (explod*|estour*|rach*)
    (febre|temperatura) ~ (alt[ao]|altissima|39\S*|4[0-2]\S*|nao (baixa|abaixa|passa|cede))|(39|4[0-2])\S* (graus )?de febre|(queimando|ardendo|pelando) (de|em) febre|febrao
    (vomit*|provocando) ~ (sem parar|tudo|direto|dia (todo|inteiro)|noite (toda|inteira)|muito|demais|\d+ vezes)|nao (paro|para|consigo parar) de vomitar|nada (para|fica) no estomago|nao (consigo )?segur* ~ (nem )?(agua|nada)|desidratad*
    (passando|passei|passou) (muito |super |bem )?mal|(estou|esta|sentindo) (muito|super|bem) mal|(estou|esta|acho que vou|vai) morre(ndo|r)(?! d[eo])|risco de (vida|morte)
    (?<!pronto )(?<!do )(?<!dona )(?<!maria )(?<!e )(?<!sou )(?<!chamo )(?<!doutora )(?<!a )socorro|socorr(e|am|a)|acode|acuda|acudam|sos|🆘|🚑|ambulancia|samu|(e|uma|estou (com|em|numa)|caso de|tenho) (uma )?emergencia|^emergencia
""")

IN_PREGNANCY = pattern(rf"""
    (cai|caiu|escorreguei|escorregou|tombo|queda|acidente)(?! (a|o|na|no|de|em|num|numa) (ligacao|internet|sinal|sistema|sabado|domingo|feriado|semana|segunda|terca|quarta|quinta|sexta|dia|cabelo|conta))
    {_PAIN}(?! n[ao]s? (dente|joelho|ombro|garganta|ouvido))|pressao ~ (alta|baixa|caiu|embaixo|para baixo)|(coceira|cocando) ~ (corpo|maos|pes|forte|muito)
    incha*|inchei|inchou|vomit(ando|ei|ou)|tont(a|ura|uras|eira)|zonza|calafrios?|ardencia|corrimento ~ (verde|esverdead*|cheiro|escuro)|escapes?|menstru(ei|ando)|desceu|manchinhas?
""")
"""Everyday complaints, which need care at once in pregnancy or soon after the birth."""

UNLESS_ROUTINE = pattern(rf"""
    febre|febril|3[89]\S* graus|{_PAIN} & (barriga|ventre|utero|abdom*|pelv*|bucho|nuca|boca do estomago)|colicas
    (visao|vista|vistas|enxergando|vendo) & (embac*|embass*|turva|escur*|dupla|dobrado|borrad*|embaralhad*|pontinhos|pontos|estrelinhas|estrelas|luzes|luzinhas|brilh*|manchas|flashes|preto)
    (rosto|cara|maos?|toda|muito|de repente) & (incha*|inchei|inchou)|(muita|forte) tontura|muito (tont[oa]|palid[oa]|frac[oa]|confus[oa] e)|tudo (rodando|girando)|(com|de) (a )?pressao alta
""")
"""Taken as urgent, unless the writer is not known to be pregnant and names it as the reason for a booking or absence."""
