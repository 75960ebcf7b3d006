"""Cuts a reply into sentences and clauses, and marks what keeps a clause from being an assertion."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from language._text import fold
from language.claims._words import any_of, cue

_SHORTHAND = {
    "q": "que", "pro": "para o", "vc": "voce", "ta": "esta", "to": "estou", "n": "nao", "td": "tudo", "vo": "vou",
    "aki": "aqui", "aq": "aqui", "agr": "agora", "hj": "hoje", "qnd": "quando", "qdo": "quando", "tb": "tambem",
    "tbm": "tambem", "msg": "mensagem", "ctg": "com voce", "qlq": "qualquer", "blz": "beleza", "jaja": "ja ja",
    "tu": "voce", "ti": "voce", "ce": "voce", "oce": "voce", "teu": "seu", "tua": "sua", "teus": "seus", "tuas": "suas",
}  # fmt: skip
_RESPELLINGS = (
    (re.compile(r"([aeiou])\1{2,}"), r"\1"),
    (re.compile(r"[*_~`\"“”]"), ""),
    (re.compile(r"[^\S\n]+"), " "),
    (re.compile(r"\b(dra?|sra?|av|ex|obs|aprox|seg|ter|qua|qui|sex|sab|dom)\."), r"\1"),
    (re.compile(r"^ ?(?:\d\d?(?:[.)] | ?[-–] (?=[a-z]|\d\d?[:h/])|⃣)|[-•>#]+ )", re.MULTILINE), ""),
    (re.compile(r"\bcontigo\b"), "com voce"),
    (re.compile(r"[- ]feiras?\b"), ""),
    (re.compile(r"\b(?:pra|p/?)(?= )"), "para"),
    (re.compile(r"\b(\w{2,20}[ai]d|cert|pront|feit|tud|consult)(?:inh|issim)([oa]s?)\b"), r"\1\2"),
    (re.compile(r"\b(\w{1,20}[aei])r?-(?:l[oa]s?|lhe|te)-(ei|emos|ao?)\b"), r"te \1r\2"),
    (re.compile(r"\b(\w{2,20}[aei])-l[oa]s?\b"), r"te \1r"),
)
# An emoji between two stretches of words is punctuation.
_SENTENCE_END = re.compile(r"(?:[!?\n…]|\.(?!\d)|(?<=[a-z] )[☀-➿\U0001f300-\U0001faff](?= [a-z]))+")
_CLAUSE_END = re.compile(
    r"(?<!\d)[,:]|[,:](?!\d)|[;()—]| [-–] "
    r"| (?=(?:e(?! meia\b| \d\d min)|mas|porem|entao|pois|porque|portanto|por isso) )"
)

NEGATION = cue("nao, nem, nenhuma?, nada, nunca, jamais, ninguem, impossivel")
_EMPTY_NEGATION = cue("""
    nao (?:precisa )?se preocup\\w+, nao (?:se )?esquec\\w+, pois nao, nao (?:tem|ha) (?:problema|de que|erro),
    (?:de|por) nada, nao so, nao deixe de, nao precisa (?:mais )?(?:\\w+ ){1,3}que, sem (?:problemas?|pressa)
""")
GERUND_CONDITION = re.compile(
    r"^(?:me |voce )?(?!lembrando)\w+[aei]ndo(?=[^,]*, (?:eu|voce|a gente|ja|esta|fica|o horario)\b)"
)
"""As in "confirmando, eu marco"."""
CONDITION = re.compile(
    any_of("""
        (?<!seu )(?<!nesse )(?<!neste )(?<!esse )(?<!\\bo )(?<!\\bno )caso, quando, assim que, logo que, tao logo,
        depois (?:que|disso), depois d[eao](?! \\d), apos(?! as \\d), uma vez, desde que, contanto que, mediante,
        antes (?:de|que), para que, ao (?:confirmar|escolher|responder), com (?:ess[ea]s?|isso|os|seus) ?(?:dados)?,
        com (?:a |o )?(?:sua |seu )?(?:confirmacao|autorizacao|sim|ok), tomara, querendo, preferindo, precisando,
        (?<=, )(?:depois|ai)(?= eu| sim| a gente)
    """)
    # "Se" is also the pronoun of "encontra-se" and "não se preocupe".
    + r"|(?<![\w-])(?<!nao )se (?!preocup|encontra|cuid|trata|esquec)"
)
REQUEST = cue("""
    me (?:pass|inform|envi|mand|confirm|fal|cont|indiqu|avis)(?:e|a|ar), me (?:diz|dizer), diga, informe, envie, mande,
    escolha, confirme, responda, digite, eh so, basta, preciso, precisamos, precisar d\\w+, falta, faltam
""")
HEARSAY = cue("""
    voce (?:me )?(?:disse|falou|achou|pensou|comentou|mencionou|informou|contou|escolheu(?! e)|pediu(?=:| \\w+ as)),
    entendi que, quem (?:ja )?(?:tem|esta)
""")
_ASKS_BY_NAMING = cue("""
    agora (?:os? |a )?(?:seus? |sua )?(?:nome|cpf|dados|data de), (?:completo|cpf|nascimento),? por (?:favor|gentileza)
""")
_OPENS_A_QUESTION = cue("qual, quais, quer, posso, podemos, prefere, gostaria, deseja, que tal, voce (?:quer|prefere)")
_TAG = cue("""
    certo, ok, ne, esta, viu, combinado, beleza, bem, bom, pode, correto, isso, sim, fechado, visse, hein, tche,
    tranquilo
""")


@dataclass(frozen=True)
class Clause:
    text: str
    start: int
    """Where it begins in its sentence."""
    before: str
    after: str
    """The rest of its sentence, on either side."""
    asked: bool

    @property
    def sentence(self) -> str:
        return self.before + self.text + self.after

    def holds(self, position: int) -> bool:
        """Whether that position of the sentence lies in this clause."""
        return self.start <= position < self.start + len(self.text)

    def negated_at(self, position: int) -> bool:
        return bool(NEGATION.search(_EMPTY_NEGATION.sub("", self.text[:position])))

    def supposed_at(self, position: int) -> bool:
        """Whether a condition has been opened earlier in the sentence."""
        so_far = self.before + self.text[:position]
        is_closed = self.before.rstrip().endswith((";", " mas")) or self.text.startswith("mas ")
        return bool(
            CONDITION.search(self.text[:position] if is_closed else so_far) or GERUND_CONDITION.match(self.sentence)
        )


@dataclass(frozen=True)
class Sentence:
    text: str
    """Folded, without formatting or final punctuation. The verb "é" is spelled "eh", to tell it from "e"."""
    asked: bool
    clauses: tuple[Clause, ...]


@lru_cache(maxsize=256)  # Several checks read each of the patient's latest messages.
def respell(text: str) -> str:
    """The spelling that every reader of claims expects."""
    spelled = fold(re.sub(r"\b[éÉ]\b", "eh", re.sub("\\d\ufe0f?\u20e3", "", text)))
    for pattern, replacement in _RESPELLINGS:
        spelled = pattern.sub(replacement, spelled)
    return re.sub(r"(?<![\w/])[a-z]{1,4}\b(?!/|\.? ?\d{3})", lambda word: _SHORTHAND.get(word[0], word[0]), spelled)


@lru_cache(maxsize=64)
def read_sentences(reply: str) -> tuple[Sentence, ...]:
    text = respell(reply) + "\n"
    sentences = []
    start = 0
    for end in _SENTENCE_END.finditer(text):
        if body := text[start : end.start()].strip():
            asked = "?" in end[0]
            sentences.append(Sentence(body, asked, tuple(_clauses(body, asked))))
        start = end.end()
    return tuple(sentences)


def asks_something(sentences: Sequence[Sentence]) -> bool:
    """Whether the reply leaves the next step to the patient, other than by a tag such as "tá bom?"."""
    return any(
        REQUEST.search(sentence.text)
        or _ASKS_BY_NAMING.search(sentence.text)
        or (sentence.asked and not _is_courtesy(sentence.clauses[-1].text))
        for sentence in sentences
        if sentence.clauses
    )


def _is_courtesy(question: str) -> bool:
    return (
        len(question.split()) <= 2 and not re.search("esta correto|eh isso", question) and bool(_TAG.search(question))
    ) or bool(re.search(r"\bmais\b.*alg|alg.*\bmais\b", question))


def _clauses(sentence: str, asked: bool) -> Iterator[Clause]:
    start = 0
    for end in _CLAUSE_END.finditer(sentence + ";"):
        text, before, after = sentence[start : end.start()], sentence[:start], sentence[end.start() :]
        if text.strip():
            yield Clause(text, start, before, after, asked and _within_question(before + text, after))
        start = end.end()


def _within_question(so_far: str, rest: str) -> bool:
    """In "está marcado, tá bom?" the question mark belongs to the last clause alone."""
    pause = re.search(r"[,;:—–](?! ou )(?!\d)(.*)", rest)
    if pause is None or _OPENS_A_QUESTION.match(so_far):
        return True
    return len(pause[1].split()) == 1 and not _TAG.search(pause[1])  # only her name follows
