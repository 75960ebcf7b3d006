"""What a text says that the clinic has, offers, accepts or allows, and what it says that the clinic does not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from language.claims._clauses import HEARSAY, Clause, Sentence, read_sentences
from language.claims._mentions import find_days, find_quantities, find_times
from language.claims._topics import TOPICS, Topic, TopicKind
from language.claims._words import any_of, cue, words

_WE_HAVE = any_of("""
    temos(?! (?:que|de|como)\\b), oferecemos, possuimos, dispomos de, contamos com, disponibilizamos, aceitamos,
    fornecemos, emitimos, fazemos, realizamos, aplicamos, vendemos, servimos, emprestamos,
    (?:clinica|unidade|predio|recepcao|gente) (?:tambem |nao )?(?:tem|oferece|possui|faz|realiza|conta com|dispoe de)
""")
_STATING = cue(f"""
    {_WE_HAVE}, \\w{{2}}\\w*[aei]mos, tem, ha, existem?, eh, sao, fica\\w*, estao?, sera, podem?, podera,
    da(?= para| sim), consig\\w+, consegue, faco, dou,
    aceit\\w+, permit\\w+, proibid\\w+, precisa, deve, vale, cobra\\w*, paga, recebe, ganha,
    sai, saem, entram?, traga, leve, chegue, use, pague, acesse, baixe, possu\\w+, oferece\\w*, contam? com,
    dispoem?, emite, fornece, envia, disponive\\w+, gratuit\\w+, gratis, demora\\w*, leva
""")
_STATING_BY_KIND = {
    TopicKind.SERVICE: cue(rf"""
        {_WE_HAVE}, atendemos, trabalhamos com, ^ ?(?:aqui |nao )?tem, posso (?:marcar|agendar),
        noss[oa]s? \w+(?:ista|atra|log[oa])s?
    """),
    TopicKind.DOCUMENT: cue("precis[ao], precisamos, precisar, necessari\\w+, obrigatori\\w+, exig\\w+, pedimos"),
    TopicKind.RESULT: cue("sai, saem, sair, prontos?, liberad\\w+, entreg\\w+, disponive\\w+, demora\\w*, leva, prazo"),
    TopicKind.DISCOUNT: re.compile(""),
}
_NOT_A_STATEMENT = cue("""
    sei, sabe, saber, sabemos, informac\\w+, informad[oa], informar, dizer, confirmar, verificar, conferir, garantir,
    nao (?:consigo|posso), (?:com|so) [ao] medic[ao], (?:equipe|recepcao|medic[ao]) que,
    certeza, constam?, pergunt\\w+, duvidas?, entend[oi], sinto, sobre, quanto a\\w?, talvez, tenho (?:acesso|[oa]s?),
    (?:com|so|pela|para|chamar|chamo) (?:a |uma )?(?:nossa )?(?:equipe|recepcao|atendente), transf[ei]r[oi]r?, quem,
    (?:equipe|recepcao|atendente) (?:\\w+ ){0,3}(?:ajud|resolv|cuid|orient|expli|inform|confirm|ve)\\w*, assunto,
    voce (?:ja |ainda |nao )*(?:quer|prefere|tem(?! direito)|esta|fez|recebeu|pagou|vem|vai de
        |precisa d[eao](?! pedido))
""")
_PLAIN = words("""
    nao sim infelizmente aqui nos a o os as um uma de da do com na no em e eh gente clinica nossa voce seu sua tambem
    nenhum nenhuma nem pagar pagamento entrar levar trazer permitido possivel para claro
""")
_YES_OR_NO = re.compile(
    r"(?:(?:oi|ola|claro|infelizmente)\W+)?(?:sim|nao|(?:nao )?(?:temos|tem|pode|aceitamos|fazemos|emitimos|precisa))"
    r"(?:,? (?:sim|nao|infelizmente|claro|temos|tem|pode|aceitamos|fazemos))*(?:,|$)"
)
_OBJECT = re.compile(
    rf"{_WE_HAVE}(?P<object>(?: (?!(?:em|n[ao]s?|para|com|por|pel[ao]s?|as|aos?|ate|que|a partir|se)\b)[\w/-]+)+)"
)
_SAID_BEFORE = re.compile(r" (?:primeiro |depois )?[oa] d[oa] ")
"""As in "fazemos o do Davi", where the thing is a visit that was already spoken of."""
_FILLER = words("""
    sim tambem ainda apenas somente aqui agora sempre umas uns dois duas tres quatro cinco varios varias alguns algumas
    mais muito muita nosso nossa nossos nossas proprio propria gratuito gratuita gratis otimo otima excelente mesmo
""")
_OF_ANY_CLINIC = cue("""
    horari\\w+, horas?, vag\\w+, opc\\w+, alternativas?, agend\\w+, marcac\\w+, disponi\\w+, livres?, encaixes?, datas?,
    dias?, tempo, manha, tarde, noite, semanas?, expediente, exames?, consultas?, procedimentos?, servicos?, tipos?,
    atend\\w+, avaliac\\w+, medic[oa]s?, doutor\\w*, dra?, especiali\\w+, profission\\w+, equipe, recepc\\w+,
    pacientes?, pessoas?, criancas?, adult\\w+, gestantes?, homens, mulheres, idos\\w+, unidades?, enderecos?,
    convenios?, planos?, particular, valor\\w*, precos?, pagamentos?, formas?, cadastro, dados?, nome, cpf, registro,
    informac\\w+, acesso, controle, prazer, cuidado, carinho, certeza, questao, possivel, melhor, tudo, tod[oa]s?,
    amb[oa]s, isso, assim, ess[ea]s?, est[ea]s?, outr[oa]s?, seus?, suas?, d?el[ea]s?, voce, problemas?, pressa,
    previsao, primeiro, cada, lista, audios?, fotos?, modalidades?, vers(?:ao|oes), clinic\\w+, \\d\\w*
""")


@dataclass(frozen=True)
class Offering:
    clause: str
    topic: Topic
    denied: bool
    is_plain: bool
    """Said with no qualifier: "não temos estacionamento", but not "não temos estacionamento coberto"."""
    quantities: frozenset[tuple[str, int]] = frozenset()


def offerings(sentences: Sequence[Sentence], question: str = "") -> list[Offering]:
    """A reply that opens with a bare "temos, sim" speaks of the topic of the patient's question."""
    found = [one for sentence in sentences for one in _stated(sentence)]
    opening = _YES_OR_NO.match(sentences[0].text) if sentences and not sentences[0].asked else None
    if not opening or found or any(_NOT_A_STATEMENT.search(sentence.text) for sentence in sentences):
        return found
    asked = [
        clause for sentence in read_sentences(question) for clause in sentence.clauses if _STATING.search(clause.text)
    ]
    if len(asked) != 1 or "nao" in asked[0].text.split():
        return []
    text = re.sub(r"\b(?:voces )?(?:tem|fazem|faz)\b", "temos", asked[0].text)
    return [replace(one, clause=opening[0]) for one in _about_topics(asked[0], text, text, "nao" in opening[0])]


def written_offerings(text: str, question: str = "") -> Iterator[Offering]:
    """Every topic in one of the clinic's own texts, which may be the answer to a question of its FAQ."""
    sentences = read_sentences(text)
    whole, asked = " . ".join(one.text for one in sentences), " . ".join(one.text for one in read_sentences(question))
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    for topic in TOPICS:
        if topic.words.search(whole):
            denials = {_is_denied(clause, topic) for clause in clauses if topic.words.search(clause.text)}
        elif topic.words.search(asked):
            denials = {bool(re.match(r"(?:infelizmente,? |ainda )?nao\b", whole))}
        else:
            continue
        # After a "não" elsewhere in the text, as in "nem cheque, boleto ou vale", either reading may be right.
        for denied in denials | ({True} if re.search(r"\bnao\b", whole) else set()):
            yield Offering(whole, topic, denied, is_plain=False, quantities=find_quantities(whole))


def other_offerings(sentences: Sequence[Sentence]) -> Iterator[tuple[str, list[str]]]:
    """Each clause in which "we have" something that is no known topic, with the words that name the thing."""
    for clause in (clause for sentence in sentences for clause in sentence.clauses if may_state(clause)):
        had = _OBJECT.search(clause.text)
        if not had or clause.negated_at(had.start("object")) or find_days(had[0]) or find_times(had[0]):
            continue
        if _SAID_BEFORE.match(had["object"]):
            continue
        if not _OF_ANY_CLINIC.search(had["object"]) and not any(one.words.search(had[0]) for one in TOPICS):
            named = [word for word in re.findall(r"\w{3,}", had["object"]) if word not in _FILLER | _PLAIN]
            if named:
                yield clause.text, named


def _stated(sentence: Sentence) -> Iterator[Offering]:
    """The items of a list share their verb: "aceitamos Pix, boleto e cheque"."""
    stating: Clause | None = None
    for clause in sentence.clauses:
        is_an_item = len(clause.text.split()) <= 4 and not re.match(r" ?(?:mas|so|apenas|somente)\b", clause.text)
        if not may_state(clause):
            stating = None
        elif _STATING.search(clause.text) or not (stating and is_an_item):
            stating = clause if _STATING.search(clause.text) else None
            yield from _about_topics(clause, clause.text, clause.text)
        else:
            denied = stating.negated_at(len(stating.text)) or clause.negated_at(len(clause.text))
            yield from _about_topics(clause, clause.text, stating.text, denied)


def _about_topics(clause: Clause, text: str, verb: str, denied: bool | None = None) -> Iterator[Offering]:
    for topic in TOPICS:
        if not topic.words.search(text) or not _STATING_BY_KIND.get(topic.kind, _STATING).search(verb):
            continue
        quantities = find_quantities(text)
        if topic.kind is TopicKind.RESULT and not quantities:
            continue
        if topic.kind is not TopicKind.RESULT:
            quantities -= {("same day", 0)}
        rest = _STATING.sub("", topic.words.sub("", clause.before + text))
        is_plain = _PLAIN.issuperset(re.findall(r"\w+", rest))
        yield Offering(text, topic, _is_denied(clause, topic) if denied is None else denied, is_plain, quantities)


def may_state(clause: Clause) -> bool:
    if clause.asked or _NOT_A_STATEMENT.search(clause.text) or HEARSAY.search(clause.text):
        return False
    # A condition covers its own clause, and not what follows: "se vier de carro, temos estacionamento".
    verb = _STATING.search(clause.text)
    return not replace(clause, before="").supposed_at(verb.start() if verb else len(clause.text))


def _is_denied(clause: Clause, topic: Topic) -> bool:
    named = topic.words.search(clause.text)
    lead = clause.text[: named.start()] if named else ""
    return clause.negated_at(len(clause.text)) or lead.endswith("sem ") or "proibid" in clause.text
