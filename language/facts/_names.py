"""People's names: the words that no other rule wanted and that are not everyday words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from unicodedata import normalize

from language._text import fold
from language.facts._grammar import BREAK, ParsedMessage, words
from language.facts._name_words import PARTICLES, has_a_doubtful_end, looks_like_a_name, name_within
from language.facts._tokens import EDGE, Token
from language.facts._vocabulary import COMMON_WORDS, FIRST_NAMES, WEEKDAYS

_ALSO_SURNAMES = words("filho|filha|neta|segundo|março|sao|ponto|janeiro")
_SELDOM_SURNAMES = words(
    "h|barra|bom|boa|novo|tempo|guia|casa|bem|caro|passo|agosto|domingo|agua|cidade|claro|amor|pena|lindo|"
    "grande|bonito|pequeno|baixo|velha|cor|nota|sinal|simples|serio|calma|justo|serve|leva|cabeca|carro|mao|seguro|tal|cara"
)
_NUMERALS = words("ii|iii|iv")
_DOCTOR = words("doutor|doutora|medico|medica")
_PLACES = words("rua|avenida|bairro|unidade")
_NOT_A_PATIENT = _DOCTOR | _PLACES | words("com|plano|convenio|pela|pelo|em|na|no|nao")
_DONE_WITH_SOMEONE = words(
    "quero|queria|prefiro|gostaria|consulta|exame|retorno|horario|marcar|marca|agendar|ser|seja|fazer|passar|passo|"
    "vou|vai|ir|junto|falar|falei|moro|casada|casado|trato|so|mas|e|for|tem"
)
"""Before "com", these bring in a doctor or a companion. Other words bring in the patient: "preenche com Ana Lima"."""
_LEAD_IN = words(f"{BREAK}|:|e|a|o|completo|correto|certo|dela|dele|da|do|de|eu")
_MAY_BORDER = _LEAD_IN | words(
    "/|cpf|nasc|nascimento|data|meu|minha|sim|ok|beleza|ser|mesmo|favor|por|obrigada|segue|dados|para|oi|ola|claro|"
    "entao|isso|documento|rg|telefone|dia|sou|aqui"
)
_LABELS = _MAY_BORDER | PARTICLES | _DOCTOR | words("nome|sobrenome|mae|pai|responsavel|paciente|com|filha|filho")
_SYLLABLES = words("li|na|la|vi|ha|ma|mi|lu|su|xi|yu")
_VERB_OR_ADVERB = re.compile(r"...(ando|endo|indo|mente|[aei]rei|amos|emos|aram|avam?|asse|coes|ssimo|ssima)$")
_MOST_CHARACTERS = 200
_MOST_WORDS = 10


@dataclass(frozen=True)
class PersonName:
    text: str
    is_full: bool
    label: str
    """NAME, PATIENT, INTRODUCTION, CORRECTION, GUARDIAN, or nothing."""
    is_familiar: bool
    """It starts with a frequent first name."""
    is_likely: bool
    """Its spelling or its surnames show it to be a name."""
    is_doubtful: bool
    """Its first or last word may be no part of it."""
    stands_alone: bool
    """It is not in the middle of a sentence, nor a question."""
    is_a_line: bool
    is_beside_data: bool
    """A CPF or a birth date touches it."""


def tidy_name(name: str) -> str:
    """As in "Maria da Silva", from any capitals and spacing."""
    return " ".join(
        word if at and word in PARTICLES else word.upper() if word in _NUMERALS else word.title()
        for at, word in enumerate(normalize("NFC", name).lower().split())
    )


def name_was_given(name: str, texts: Iterable[str]) -> bool:
    """Whether the patient wrote this name, whatever the accents and capitals, at once or in two parts."""
    wanted = _key(name)
    parts: set[str] = set()
    for text in texts:
        sentence = ParsedMessage(text)
        runs = [(_key(_written(sentence, run)), before in _DOCTOR) for run, before in _runs(sentence)]
        doctors = [key for key, is_a_doctor in runs if is_a_doctor]
        if wanted and f" {_key(text)} ".count(f" {wanted} ") > sum(f" {wanted} " in f" {one} " for one in doctors):
            return True
        parts |= {key for key, is_a_doctor in runs if not is_a_doctor and key in wanted}
        first, _, surname = wanted.partition(" ")
        if surname and re.search(rf"\b{first} e(?: \w+){{1,2}} {surname}\b", _with_its_ands(text)):
            return True  # "Ravi e Gael Moura"
    return any(wanted.startswith(f"{first} ") and wanted[len(first) + 1 :] in parts - {first} for first in parts)


def _with_its_ands(text: str) -> str:
    return " e ".join(map(_key, re.split(r"(?i) e ", text)))


def _key(text: str) -> str:
    letters = "".join(char if char.isalpha() else " " for char in fold(_spelled_out(text)))
    return " ".join(word for word in letters.split() if word not in PARTICLES)


def shield_surnames(sentence: ParsedMessage) -> None:
    """Keeps the middle of "Irene Quintas Dias", or the start of "Li Na Wang", from being read as everyday words."""
    tokens = sentence.tokens
    for before, token, after in reversed(list(zip(tokens, tokens[1:], tokens[2:], strict=False))):
        if not _is_name_word(after):
            continue
        is_capitalised = all(sentence.raw(one).istitle() for one in (token, after))
        is_enclosed = is_capitalised and sentence.raw(before).istitle() and _is_name_word(before)
        is_a_syllable = token.word in _SYLLABLES and (
            _SYLLABLES & {before.word, fold(sentence.raw(after))} or (is_capitalised and token.word != "na")
        )
        is_everyday = token.word in {"NUMBER", *WEEKDAYS} or (token.word in COMMON_WORDS and token.word not in _LABELS)
        if (is_enclosed and is_everyday) or is_a_syllable:
            token.word, token.value = "surname", None


def read_names(sentence: ParsedMessage) -> list[PersonName]:
    sentence.mark(
        "GUARDIAN",
        True,
        "nome? completo? da|do? responsavel legal? e|sou|eu*",
        "nome completo? da|do mae|pai",
        "[¶|,|.|-] a|o? mae|pai dela|dele|deles|delas? :|-|e|sou? eu?",
        "sou a|o? mae|pai dela|dele? ,? meu? nome?",
    )
    sentence.mark("NAME", True, "nome|chamo|chama completo? da|do? paciente|KIN?", "paciente [:]", "sobrenome")
    sentence.mark("doutora", True, "paciente da|do")  # the name that follows is her doctor's
    sentence.mark("PATIENT", True, "paciente|OTHER|KIN")
    sentence.mark("INTRODUCTION", True, "sou", "aqui e", "quem fala e")
    return [
        _name(sentence, run, before)
        for run, before in _runs(sentence)
        if before not in _NOT_A_PATIENT and len(run) <= _MOST_WORDS
    ]


def _name(sentence: ParsedMessage, run: range, before: str) -> PersonName:
    tokens = sentence.tokens
    borders = tokens[run.start - 1], tokens[run.stop]
    parts = [tokens[at] for at in run if tokens[at].word not in PARTICLES and len(sentence.raw(tokens[at])) > 1]
    written = [sentence.raw(tokens[at]) for at in run]
    if borders[1].word == "aqui" and borders[0].word in words(BREAK) and not before.isupper():
        before = "INTRODUCTION"
    return PersonName(
        tidy_name(_written(sentence, run)),
        is_full=len(parts) > 1,
        label=before if before in {"NAME", "PATIENT", "INTRODUCTION", "CORRECTION", "GUARDIAN"} else "",
        is_familiar=fold(sentence.raw(tokens[run.start])) in FIRST_NAMES,
        is_likely=looks_like_a_name(written),
        is_doubtful=len(written) > 1 and before != "NAME" and has_a_doubtful_end(written),
        stands_alone=sentence.raw(borders[1]) != "?"
        and all(token.word in _MAY_BORDER or token.word.isupper() for token in borders),
        is_a_line=all(token.word == EDGE for token in borders),
        is_beside_data=any(token.word in {"CPF", "cpf", "BIRTH"} for token in borders)
        or (borders[1].word in {",", "-"} and tokens[run.stop + 1].word in {"CPF", "cpf", "BIRTH"}),
    )


def _runs(sentence: ParsedMessage) -> Iterator[tuple[range, str]]:
    """The positions of each stretch of name words, and the word that introduces it."""
    tokens, at = sentence.tokens, 1
    while at < len(tokens) - 1:
        if not _may_start_a_name(tokens[at], tokens[at + 1]):
            at += 1
            continue
        end = at + 1
        while step := _continues(sentence, at, end):
            end += step
        if tokens[end - 1].end - tokens[at].start <= _MOST_CHARACTERS:
            kept = name_within([sentence.raw(token) for token in tokens[at:end]])
            if kept:
                before = _introduction(sentence, at)
                still_applies = before.isupper() or before in _DOCTOR | _PLACES or not kept.start
                yield range(at + kept.start, at + kept.stop), before if still_applies else ""
                end = at + kept.stop
        at = end


def _may_start_a_name(token: Token, following: Token) -> bool:
    if token.word == "março":
        return following.word in PARTICLES
    return token.word in FIRST_NAMES or (_is_name_word(token) and not _VERB_OR_ADVERB.search(token.word))


def _introduction(sentence: ParsedMessage, start: int) -> str:
    tokens, crossed = sentence.tokens, False
    for at in reversed(range(max(start - 5, 1), start)):
        word, previous = tokens[at].word, tokens[at - 1]
        if word not in _LEAD_IN:
            fills_in = word == "com" and previous.word.islower() and previous.word not in _DONE_WITH_SOMEONE
            is_no_title = word == "medico" and previous.word == "pedido"
            return "" if (crossed and word.islower()) or fills_in or is_no_title else word
        # "Dra. Joana" is one phrase, but "com a doutora, Marina Lima" and "foi a doutora. Marina Lima" are two.
        ends_a_sentence = word == "." and len(sentence.raw(previous)) > len("dra")
        crossed = crossed or ends_a_sentence or word in {",", "-", EDGE}
    return ""


def _continues(sentence: ParsedMessage, start: int, at: int) -> int:
    """How many tokens from here on still belong to the name."""
    tokens = sentence.tokens
    token = tokens[at]
    if token.word == EDGE:
        return 0
    if _is_surname(sentence, start, at):
        return 1
    raw = sentence.raw(token)
    if token.word == "e" and (raw.lower() != "e" or tokens[at + 1].word in FIRST_NAMES):
        return 0
    is_hyphen = raw == "-" and tokens[at - 1].end + 1 == tokens[at + 1].start
    is_initial = len(raw) == 1 and raw.isalpha()
    if token.word in PARTICLES or is_hyphen or is_initial:
        step = 2 if is_initial and tokens[at + 1].word == "." else 1
        return step + 1 if _is_surname(sentence, start, at + step) else 0
    return 0


def _is_surname(sentence: ParsedMessage, start: int, at: int) -> bool:
    tokens = sentence.tokens
    if tokens[at].word == EDGE:
        return False
    if tokens[at].word in _SELDOM_SURNAMES:
        is_capitalised = sentence.raw(tokens[at]).istitle() and sentence.raw(tokens[start]).istitle()
        ends_the_name = not tokens[at + 1].word.islower() or tokens[at + 1].word == "cpf"
        return is_capitalised or ends_the_name or tokens[at - 1].word in PARTICLES - {"e"}
    is_linked = tokens[at - 1].word in {"da", "do", "das", "dos"} and not tokens[at + 1].word.islower()
    if is_linked and tokens[at].word.islower() and all(sentence.raw(tokens[one]).istitle() for one in (start, at)):
        return True
    if tokens[at].word != "nascimento":
        return _is_name_word(tokens[at]) or tokens[at].word in _ALSO_SURNAMES
    # A common surname, and also the label of the date that follows.
    if tokens[at + 1].word in {":", "em", "dia"}:
        return False
    if tokens[at + 1].word != "BIRTH" or tokens[at - 1].word == "do" or at == start + 1:
        return True
    same_case = sentence.raw(tokens[at]).istitle() == sentence.raw(tokens[at - 1]).istitle()
    return same_case and not sentence.has("cpf")


def _is_name_word(token: Token) -> bool:
    word = token.word
    return len(word) > 1 and word.islower() and word not in COMMON_WORDS and word not in PARTICLES


def _written(sentence: ParsedMessage, run: range) -> str:
    written = sentence.text[sentence.tokens[run.start].start : sentence.tokens[run.stop - 1].end]
    return "".join(
        char for char in normalize("NFKC", _spelled_out(written)) if char.isalpha() or char.isspace() or char in "'’.-"
    )


def _spelled_out(text: str) -> str:
    return text.replace("Mª", "Maria")
