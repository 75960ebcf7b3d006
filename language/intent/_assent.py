"""What a yes may be made of. Anything that is not here leaves the answer in doubt."""

from language.intent._patterns import pattern

_THIS = r"((n?es[st][ea]|o|a|meu|minha|a minha|o meu) (horario|dia|data|hora|consulta|exame|agendamento|vaga|marcacao))"
_BOOK = r"(confirmar?|marcar?|agendar?|fechar?|reservar?|finalizar?|concluir|prosseguir|seguir|continuar|garantir)"
_RIGHT = r"(cert[oa]s?|certinh[oa]s?|certissimo|corret[oa]s?|corretissimo|ok|perfeit[oa]s?|otim[oa]|em ordem|de acordo)"
_DATA = r"((todos )?(os |meus |os meus )?dados|(todas )?(as )?informacoes)"
_YOU = r"(voces?|a voces?|a todos|para voces?|para todos)"

ASSENT = pattern(rf"""
    (claro|logico|obvio|com certeza|e claro) que (sim|pode|quero|vou|confirmo)
    (ja )?(voce )?(podem?|favor|quero|vamos|bora|vou querer|gostaria de) (sim )?(ja )?{_BOOK}( {_THIS}| isso| es[st][ea])?
    (ja )?pode (sim )?(deixar|manter) (marcad[oa]|agendad[oa]|confirmad[oa]|reservad[oa]|assim|{_THIS}|es[st]e)
    (deixa|deixe) (marcad[oa]|agendad[oa]|confirmad[oa]|reservad[oa])
    (pode )?(mandar?|meter?|tocar?) (ver|bala|brasa|ficha|marcha|o barco|para frente)
    pode (ser|crer|por|colocar|botar|anotar|fazer|ir em frente|me (colocar|encaixar|marcar|agendar)|contar comigo)
    (estou )?(confirm(o|a|e|ando)|marca|marque|agenda|agende|fecha|reserva|reserve|aceito|mantenho)( {_THIS})?( presenca| (a )?minha presenca| a presenca)?
    (presenca |horario |consulta |exame |agendamento |{_THIS} )?(ja )?(esta |fica )?(mais (do )?que )?(confirma|combina|fecha|marca|agenda|aprova|autoriza)d(o|a|issim[oa]|inho|ao)
    (ja )?(conferi|li|chequei|revisei|verifiquei|conferido)( aqui)?( tudo| {_DATA})?( ,| e)? (esta|estao|tudo)( tudo)? {_RIGHT}
    ({_DATA} |{_THIS} |es[st]e )?((esta|estao|tao|ficou|fica|e) )?(tudo )?(super |muito )?{_RIGHT}
    ({_THIS} |es[st]e )?(esta|ficou|fica) (tudo )?(muito |super )?(bom|boa|bem|excelente|lindo|joia|show|massa|valendo|tranquilo)
    ({_DATA} |tudo )?(confere|conferem|bate|batem|batendo)
    ({_THIS} |es[st]e )?(me )?(serve|atende|funciona)( bem| perfeitamente)?
    (e |era )?(bem |exatamente )?isso( ai| mesmo)?
    (e |quero |fico com |vou ficar com |vou querer |vai ser )({_THIS}|es[st][ea])( mesm[oa])?
    (es[st][ea]|assim) mesm[oa]
    (estarei|estaremos|vou estar|vamos estar|estou) (la|ai|presentes?)
    (vou|vamos|irei|iremos) (comparecer|sim)|comparecerei|irei|vou querer|conte comigo|conta comigo
    (eu )?vou(?= [,.]|$)|vamos( nessa| la)?|bora( la)?|simbora|partiu|segue|prossiga|(vai|siga) em frente
    (estou )?de acordo|com (toda )?(a )?certeza|sem (sombra de )?duvidas?|por mim( ,)? (tudo bem|pode|sim|beleza)
    negocio fechado|tudo (bem|joia) (entao|para mim|por mim)
    sim|simsim|ok|pode|quero|claro|logico|exato|exatamente|positivo|afirmativo|perfeitamente|certamente|certeza|aham
    beleza|fechou|demorou|formou|concordo|autorizo|aprovo|topo|show( de bola)?|joia|joinha|maravilh(a|oso)|excelente|top
    esta(?= [,.]| obrigada| entao|$)|👍|👌|✅|✔|☑|🆗|🤝
""")

COURTESY = pattern(rf"""
    (oi|oie|ola|bom dia|boa tarde|boa noite)( [,.])? tudo (bem|bom|joia|certo)( com voces?)?( \?)?
    (e )?((tenha|tenham|um|uma) )?(um |uma )?(bom|boa|otim[oa]|excelente|lind[oa]|feliz) (dia|tarde|noite|semana|trabalho|descanso|(fim|final) de semana|natal|ano novo)( abencoad[oa])?( {_YOU})?
    ((muito|muitissimo|super|mil vezes|eu que|te|lhe|ja) )?(obrigada|agradeco|agradecid[oa]|valeu|gratidao)( {_YOU})?
    (pel[ao]|por (toda a|todo o|sua)|a|o) (sua |seu )?(otimo |bom )?(atencao|ajuda|paciencia|atendimento|carinho|gentileza|rapidez|agilidade|cuidado|retorno|aviso|lembrete|forca)
    por (tudo|favor|gentileza|obsequio|(me )?(ajudar|atender|avisar|lembrar))|(se )?faz favor|fazendo( o)? favor|desde ja
    (que )?deus (te |lhe |os |vos )?(abencoe|pague|ilumine)( {_YOU})?|(fica|fique|fiquem) com deus|(gracas|gloria) a deus
    se deus quiser|com fe em deus|em nome de jesus|amem|aleluia
    (nao vejo a hora|mal posso esperar|(ja )?(estou|estamos) (muito |super |tao )?(ansios|animad|empolgad|doid|louc)[oa]s?)( (de|para) (ver|conhecer|ouvir|saber) (o |a )?(meu |minha |nosso )?(bebe|filh[oa]|sexo|coracaozinho|rostinho|carinha|princesa|pequen[oa]))?
    (estou|fico|fiquei|estamos) (muito |super |tao )?(feliz|felizes|contente|aliviad[oa]|obrigada)
    (voces? (e|sao|foi|foram) )?(muito |super |tao |uma? |uns )?(gentil|gentis|atencios[oa]s?|anjos?|amor|querid[oa]s?|fof[oa]s?)
    voces? (e|sao|foi|foram) (demais|dez|10|nota (10|dez|mil)|otim[oa]s?|maravilhos[oa]s?|incrivel|incriveis)
    (amei|adorei|gostei)( d?o atendimento)?|(me )?ajudou (muito|demais|bastante)|(voce )?(me salvou|arrasou)
    que (bom|otimo|maravilha|alivio|alegria|bencao|legal|felicidade|rapido|beleza)( que (deu certo|tinha vaga|consegui))?
    sem (problemas?|falta|erro|alteracao|alteracoes)|nao (tem|ha) (problema|erro|nada errado)|nao (vou faltar|falto|faltarei)
    nada (a|para) (mudar|corrigir|alterar)|nao precisa (mudar|corrigir|alterar) nada
    ate (la|logo|mais|breve|o dia( do exame| da consulta)?)|(nos vemos|a gente se ve|te vejo|vejo voces)( la)?|tchau|beijo|(um )?abraco
    (ja )?(anotei|anotado|salvei|esta anotado)( aqui)?( na (minha )?agenda)?
    (vou levar|levo|levarei) (o pedido( medico)?|os documentos|a carteirinha|a guia|tudo)
    (vou chegar|chego|chegarei) (cedo|cedinho|no horario|na hora|com antecedencia)
    (minha|meu) (filha|filho|flor|querid[oa]|lind[oa]|anjo|amor|amig[oa]|bem|car[oa]|jovem|rei|patrao|consagrado|fia)
    (para|por) (mim|nos|a gente)|do jeito que (esta|eu queria)|desse jeito|como combinado|(era )?(tudo )?o que eu (queria|precisava)
    de (coracao|verdade|boa)|com (prazer|gosto)|(muito|bom) (bom|bem|demais)|tudo bem|ate que enfim|finalmente|(era |e )?so isso|pode deixar(?= , estarei| que (eu )?(vou|estarei))
    moc[oa]|senhor|senhora|doutora?|flor|lind[oa]|amig[oa]|amad[oa]|amore|gente|pessoal|mano|cara|chefe|fia|mulher|menina|guria|irma|irmao|parceiro|vei
    oi|oie|ola|opa|oba|eba|ufa|uhu|uhul|ah|ai|bah|tche|uai|oxe|oxente|visse|viu|nossa|kkk|legal|massa|bacana|tranquilo|suave|pronto|prontinho|tri|arretado
    entao|eu|mesmo|assim|demais|super|tudo|agora(?= sim)|sao(?= sim)|entendi|entendido|ciente|e(?= [^,.])
    [,.…🙏😊☺🙂😀😃😄😁😍🥰😘🤗😉🥹🤩🥳😇❤♥🧡💛💚💙💜🤍🩷🩵💖💕💗💓💞💝❣🫶🙌👏🎉✨🌷🌸🌹🌺🌻💐🤰👶💪🤙💯]
""")

HEDGED = pattern(r"""
    (?<!pode )(confirmo|marco|agendo|fecho)( para voce| isso)? (ate |so |n[ao] |de |a |as |pela )?(hoje|amanha|segunda|terca|quarta|quinta|sexta|sabado|domingo|tarde|noite|manha|dia|\d\S*)
    (hoje|amanha|segunda|terca|quarta|quinta|sexta|sabado|domingo|tarde|noite|manha|ai|h|\d\S*) (eu )?(confirmo|marco|agendo|fecho)
    ^ah (esta|sim|ok|certo)$
    (pode ser|ok|esta|esta bom|certo|aham|beleza|e) , …$
    ai (eu )?vou
    ^confirma (o|a) (horario|dia|data|hora)
""")
"""Made only of assent and facts, and still no plain yes: "confirmo amanhã" puts it off, "ah tá" only takes note."""
