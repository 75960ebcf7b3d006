"""A sentence as the classifier sees it: its words, each under the mood that governs it, and how its roles combine."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from language.claims import _vocabulary as known
from language.claims._clauses import CONDITION, HEARSAY, NEGATION, REQUEST, Clause, Sentence, asks_something
from language.claims._stance import Stance, stances
from language.claims._verbs import read_deeds, verb_of
from language.claims._words import cue

_MOOD = re.compile(
    rf"(?P<denied>{NEGATION.pattern}|\bsem (?!problema|pressa|falta))"
    rf"|(?P<supposed>{CONDITION.pattern}|{REQUEST.pattern}|{HEARSAY.pattern})"
)
# No clinic's own times, doctors or prices are learnt.
_MASKS = (
    (re.compile(r"\b\d\d?(?:h\w*|:\d\dh?)"), "0h"),
    (re.compile(r"\b(?:segunda|terca|quarta|quinta|sexta|\d\d?/\d\d?)\b"), "0d"),
    (re.compile(r"\b(?:dra?\b(?: (?!e\b|vai|ja|esta|te\b|nao|tem)\w+)?|doutora?\b)"), "dr"),
    (re.compile(r"\b(?:transvaginal|morfologico|ultrassom)\b"), "exame"),
    (re.compile(r"\b\d+\b"), "0"),
)
_ROLES = {
    "staff": known.STAFF,
    "doctor": known.DOCTOR,
    "they": cue("el[ae]s?"),
    "others": cue("outr[oa]s?"),
    "slot": known.APPOINTMENT,
    "booking": known.BOOKING_NOUN,
    "undoing": known.UNDOING_NOUN,
    "when": known.WHEN,
    "agenda": cue("agenda, sistema, grade, calendario, lista"),
    "particulars": known.PARTICULARS,
    "message": known.MESSAGE,
    "matter": cue(
        "mensagem, caso, pedido, duvida, questao, pergunta, assunto, situacao, conversa, demanda, isso, disso"
    ),
    "contact": known.CONTACT,
    "phone": cue("telefon\\w+, celular, e-?mail, whats\\w*, zap, lig\\w+, linha, chat"),
    "later": known.LATER,
    "moment": cue("(?:minut|moment|instant|pouc|pouqu|segundinh|tempinh)\\w*"),
    "visit": known.AT_THE_VISIT,
    "coming": cue("vir, vem, venha, vinda, compare\\w+, aparec\\w+, cheg\\w+, presenca, apresent\\w+, traga, trazer"),
    "waiting": cue("(?:esper|aguard)\\w+"),
    "settled": cue("""
        pront[oa], feit[oa], cert[oa], ok, sucesso, tudo,
        (?:combin|resolv|fech|acert|defin|conclu|finaliz|alinh)[ai]d[oa]s?
    """),
    "parting": cue("ate, tchau, beijos?, abracos?"),
    "courtesy": cue(
        "obrigad[oa], agradec\\w+, desculp\\w+, sinto, perdao, ola, oi, bom dia, entend\\w+, disposicao, ajudar"
    ),
    "money": cue("r, reais, valor\\w*, preco, pag\\w+, cust\\w+, pix, cartao, particular, cobre, aceita\\w*"),
    "hers": cue("seus?, suas?"),
    "her": cue("te, lhe, voce, senhora"),
    "me": cue("me, comigo"),
    "can": cue("posso, pode\\w*, consig\\w+, consegue, quer, quiser, prefer\\w+, \\w+[aei]ria"),
    "choice": cue("ou, opc(?:ao|oes), livres?, disponi\\w+, horarios, escolh\\w+"),
    "only": cue("so, somente, apenas, quem"),
    "habit": cue("sempre, normalmente, geralmente, costum\\w+, tod[oa], qualquer, cada, sao"),
    "yet": cue("ainda, por enquanto, falt\\w+, pendente"),
    "is": cue("eh, esta, estao"),
    "became": cue("foi, foram, ficou, ficaram, ficamos"),
    "will": cue("vai, vao, vou, vamos, sera, ira"),
    "already": cue("ja"),
}
_FAMILIES = {
    "book": known.BOOKING | known.SETTLING,
    "hold": known.HOLDING,
    "enter": known.ENTERING | known.COMPLETING,
    "undo": known.UNDOING | known.MOVING | known.REMOVING,
    "hand": known.HANDING_OVER,
    "look": known.LOOKING_UP,
    "reach": known.REACHING | known.ADDRESSING,
    "tell": known.TELLING,
    "take": known.TAKING_OVER,
}
_FAMILY = {verb: family for family, verbs in reversed(_FAMILIES.items()) for verb in verbs}


def features(sentences: Sequence[Sentence]) -> list[frozenset[str]]:
    """For each sentence."""
    reply = {"waits" if asks_something(sentences) else "closes"}
    if any(stance is Stance.FREE for sentence in sentences for _, stance in stances(sentence)):
        reply.add("offers")
    return [frozenset(_of_sentence(sentence, reply)) for sentence in sentences]


def _of_sentence(sentence: Sentence, reply: set[str]) -> Iterator[str]:
    everywhere = set(reply)
    for clause, stance in stances(sentence):
        roles = {*reply, stance.name}
        for deed in read_deeds(clause):
            mood = _mood(clause) or ("~" if clause.supposed_at(deed.start) else "")
            roles |= {f"{mood}{deed.tense.name}-{deed.voice}", f"{mood}does-{_FAMILY.get(deed.verb)}"}
        for mood, text in _stretches(clause):
            roles |= {mood + role for role, pattern in _ROLES.items() if pattern.search(text)} | {mood or "plain"}
            roles |= {mood + _FAMILY[verb] for word in text.split() if (verb := verb_of(word)) in _FAMILY}
            yield from _of_words(text, mood)
        everywhere |= roles
    yield from (f"<{role}>" for role in everywhere)
    yield from (f"{one}+{other}" for one, other in combinations(sorted(everywhere), 2))


def _mood(clause: Clause) -> str:
    return "?" if clause.asked else "~" if clause.supposed_at(0) else ""


def _stretches(clause: Clause) -> Iterator[tuple[str, str]]:
    """What follows a "não" or a "se" means something else than what came before it."""
    turn = _MOOD.search(clause.text)
    if turn is None:
        yield _mood(clause), clause.text
        return
    if turn.start() > 1:
        yield _mood(clause), clause.text[: turn.start()]
    yield "!" if turn["denied"] else "~", clause.text[turn.start() :]


def _of_words(text: str, mood: str) -> Iterator[str]:
    for pattern, mask in _MASKS:
        text = pattern.sub(mask, text)
    words = re.findall(r"\w+|[☀-➿\U0001f300-\U0001faff]", text)
    for word in words:
        yield from (word, mood + "=" + word)
        if len(word) > 4:
            yield from (f"{mood}{word[:4]}-", f"{word[:6]}-", f"{mood}-{word[-2:]}", f"{mood}-{word[-3:]}")
    yield from (f"{one} {other}" for one, other in pairwise(["^", *words, "$"]))
