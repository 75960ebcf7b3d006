"""Finds the verbs of a clause and says, from endings and auxiliaries, whether each deed is done, promised or open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from language.claims import _vocabulary as vocabulary
from language.claims._clauses import GERUND_CONDITION, Clause
from language.claims._words import cue, words


class Tense(Enum):
    DONE = auto()
    """agendei, foi agendado, acabei de agendar"""
    STATE = auto()
    """está agendado, agendado!"""
    UNDERWAY = auto()
    """estou agendando"""
    PRESENT = auto()
    """agendo, fica agendado"""
    FUTURE = auto()
    """vou agendar, será agendado"""
    OPEN = auto()
    """posso agendar, para agendar, o horário agendado: nothing is asserted"""


@dataclass(frozen=True)
class Deed:
    verb: str
    """The infinitive; empty for a verb that is known only by its ending."""
    tense: Tense
    voice: str
    """Who does it: "I", "we", "other", or "passive" for a participle."""
    clause: Clause
    start: int
    end: int

    @property
    def ours(self) -> bool:
        return self.voice in {"I", "we"}

    @property
    def taken_for_granted(self) -> bool:
        """In "alguma dúvida sobre o exame que marquei?" the question does not touch the deed."""
        if self.tense is Tense.PRESENT:
            return self.ours and bool(re.search(r"\benquanto (?:eu |te )*$", self.left))
        return self.tense in {Tense.DONE, Tense.STATE} and bool(_RELATIVE.search(self.left))

    @property
    def left(self) -> str:
        return self.clause.text[: self.start]

    @property
    def right(self) -> str:
        return self.clause.text[self.end :]


_RELATIVE = re.compile(
    rf"(?:\b(?:[dn]?[ao]|ao|pel[ao]|seu|sua|[dn]?ess[ea]) (?:{vocabulary.SLOT}|recado|chamado|ligacao|pedido)"
    r"|^ ?(?:sabia|viu|ja|agora))"
    r" que (?:(?:eu|ja|te|foi|ficou|esta|acab\w+ de|seu \w+|sua \w+) )*$"
)
_TAKEN_BACK = re.compile(
    r"(?: mesmo| de verdade)?,? (?:(?:\w+ ){0,2}nao(?: esta| foi| ficou|[;,]|$)|so (?:depois|quando|com|apos|fica))"
)
"""What follows a participle that only sets the topic: "marcado ainda não está"."""
_FORMS = ("done I", "done we", "done other", "present I", "present other", "future I", "future we", "future other")
_ENDINGS = {
    "ar": ("ei", "amos", "ou aram", "o", "a am", "arei", "aremos", "ara arao", "ar", "ando", "ado ada ados adas"),
    "er": ("i", "emos", "eu eram", "o", "e em", "erei", "eremos", "era erao", "er", "endo", "ido ida idos idas"),
    "ir": ("i", "imos", "iu iram", "o", "e em", "irei", "iremos", "ira irao", "ir", "indo", "ido ida idos idas"),
}
_IRREGULAR = {
    "fazer": "fiz, fizemos, fez fizeram, faco, faz fazem, farei, faremos, fara farao, fazer, fazendo, feito feita",
    "dar": "dei, demos, deu deram, dou, dao, darei, daremos, dara darao, dar, dando, dada",
    "ver": "vi, vimos, viu viram, vejo, ve veem, verei, veremos, vera, ver, vendo, visto",
    "por": "pus, pusemos, puseram, ponho, poe, porei, poremos, pora, , pondo, posto",
    "trazer": "trouxe, trouxemos, trouxeram, trago, traz, trarei, traremos, trara, trazer, trazendo, trazido",
    "ler": "li, lemos, leu leram, leio, leem, lerei, leremos, lera, ler, lendo, lido lida",
    "manter": "mantive, mantivemos, manteve, mantenho, mantem, manterei, manteremos, mantera, "
    "manter, mantendo, mantido mantida",
    "dizer": "disse, dissemos, disseram, digo, diz, direi, diremos, dira, dizer, dizendo, dito",
}
_ODD_FORMS = {
    "transfiro": ("transferir", "present I"),
    "confiro": ("conferir", "present I"),
    "insiro": ("inserir", "present I"),
    "peco": ("pedir", "present I"),
    "aberto": ("abrir", "participle"),
    "aberta": ("abrir", "participle"),
    "salvo": ("salvar", "participle"),
    "salva": ("salvar", "participle"),
    "entregue": ("entregar", "participle"),
    "suspensa": ("suspender", "participle"),
    "suspenso": ("suspender", "participle"),
    "aceito": ("aprovar", "participle"),
    "presa": ("prender", "participle"),
    "preso": ("prender", "participle"),
    "desfiz": ("cancelar", "done I"),
    "desfeito": ("cancelar", "participle"),
    "desfeita": ("cancelar", "participle"),
}
_KIND_BY_ENDING = re.compile(
    r"""\w{3,}(?:(?P<future_I>[aei]rei)|(?P<future_we>[aei]remos)|(?P<future_other>[aei]rao|\wara)|(?P<done_I>(?<![aei]r)ei)
      | (?P<done_other>ou|[aei]ram)|(?P<gerund>[aei]ndo)|(?P<infinitive>[aei]r))""",
    re.VERBOSE,
)
_NOUNS = words("agenda reserva marca marco registro cadastro retorno contato consulta troca pergunta conversa conta")
_BEFORE_A_NOUN = re.compile(
    r"\b(?:(?<!eu )(?<!ja )o|um|seu|do|no|pelo|de|sem|com|tem|possui|qual|algum|eh|bem|muito|mais) $"
)
"""After these, "seguro" or "bloqueio" is a noun or an adjective, and not something that the assistant does."""
_A_THING_AS_SUBJECT = re.compile(r"^ ?(?:e |mas )?(?:[ao]|ess[ea]|cada) (?!.*\beu\b)")
_NOT_DEEDS = words("estou quando querendo preferindo sendo havendo estar poder querer qualquer particular")

_GOING_TO = {
    **dict.fromkeys(words("vou irei estarei"), "I"),
    **dict.fromkeys(words("vamos iremos estaremos"), "we"),
    **dict.fromkeys(words("vai vao ira irao deve devem devera estara estarao"), "other"),
}
_MANAGED_TO = cue("""
    (?:acab|trat|termin)(?:ei|o|a|amos|ou|aram) de, consegui, (?:que|ja) conseguimos, pude, aproveitei para,
    foi (?:possivel|um prazer), tomei a liberdade de, deu para, (?:tenho|temos) (?:o prazer|a alegria|a satisfacao) de,
    venho
""")
_LET_ME = cue("fi(?:quei|camos|co|cou) de, deixa(?: eu)?, deixe(?:-me| me| eu), permita-me")
_FILLERS = re.compile(r"(?:\b(?:te|lhe|me|a|o|ja|so|agora|logo|entao|mesmo|tambem|sim|estar|tentar|tentando) )+$")
_BEING = {"estou": "I", "estamos": "we", "esta": "other", "estao": "other"}
_COPULAS = {
    Tense.DONE: "foi foram deixei deixamos deixou fiz mantive",
    Tense.STATE: """esta estao segue seguem continua permanece consta encontra aparece tem temos tenho possui ha existe
        ficou ficaram considere considerar vejo vi encontrei localizei""",
    Tense.UNDERWAY: "sendo deixando",
    Tense.PRESENT: "fica ficam deixo mantenho",
    Tense.FUTURE: "sera serao ficara estara deixarei manterei",
    Tense.OPEN: """eh sao esteja estiver for forem seja fique deixe tiver tenha estaria ficaria seria deixaria estava
        tinha era sem teria tivesse fosse estivesse""",
}
_COPULA_TENSE = {word: tense for tense, listing in _COPULAS.items() for word in listing.split()}
_COPULA_INFINITIVES = words("ser estar ficar deixar manter ter")
# "Antes do horário marcado" and "atendemos com hora marcada" name a kind of thing and assert nothing.
_ATTRIBUTE = re.compile(
    r"\b(?:(?:[dn][oa]s?|ao|pel[oa]) (?:seu |sua )?|com |para |por |de )"
    r"(?:hor[a-z]+|dia|data|consultas?|exames?|pacientes?) (?:ja |previamente )?$|\b(?:tod[oa]|cada|qualquer) \w+ $"
)


def _conjugate(verb: str) -> Iterator[tuple[str, str]]:
    kinds = (*_FORMS, "infinitive", "gerund", "participle")
    stem, rows = ("", _IRREGULAR[verb].split(",")) if verb in _IRREGULAR else (verb[:-2], list(_ENDINGS[verb[-2:]]))
    for kind, endings in zip(kinds, rows, strict=True):
        for ending in endings.split():
            yield re.sub("gei$", "guei", re.sub("cei$", "quei", stem + ending)), kind
    if verb in {"lancar", "comecar", "reforcar"}:  # the ç that folding took away
        yield verb[:-2] + "ei", "done I"


_LEXICON = {form: (verb, kind) for verb in sorted(vocabulary.VERBS) for form, kind in _conjugate(verb)} | _ODD_FORMS


def verb_of(word: str) -> str:
    """The infinitive of a known verb form; empty for any other word."""
    return _LEXICON.get(word, ("", ""))[0]


@lru_cache(maxsize=256)
def read_deeds(clause: Clause) -> tuple[Deed, ...]:
    """The deeds that the clause neither denies nor leaves open."""
    deeds = []
    for word in re.finditer(r"[a-z]+", clause.text):
        verb, kind = _LEXICON.get(word[0]) or ("", _kind_by_ending(word[0]))
        if not kind:
            continue
        left = clause.text[: word.start()]
        if word[0] in _NOUNS and not re.search(r"\b(?:te|lhe|eu|ja|e|gente|el[ae]|equipe|recepcao|alguem) $", left):
            continue
        if kind == "present I" and _BEFORE_A_NOUN.search(left[-40:]):
            continue
        if word[0] == "inclui" and _A_THING_AS_SUBJECT.search(left):
            continue  # "a consulta inclui" and "eu incluí" are folded alike
        tense, voice = _resolve(kind, left[-120:])
        if tense is Tense.OPEN or (kind == "gerund" and not clause.start and GERUND_CONDITION.match(clause.sentence)):
            continue
        if kind == "participle" and not left.strip() and _TAKEN_BACK.match(clause.text[word.end() :] + clause.after):
            continue
        deed = Deed(verb, tense, voice, clause, word.start(), word.end())
        if deed.taken_for_granted or not clause.negated_at(word.start()):
            deeds.append(deed)
    return tuple(deeds)


def _kind_by_ending(word: str) -> str:
    ending = _KIND_BY_ENDING.fullmatch(word)
    return (ending.lastgroup or "").replace("_", " ") if ending and word not in _NOT_DEEDS else ""


def _resolve(kind: str, left: str) -> tuple[Tense, str]:
    if kind == "participle":
        return _participle(left), "passive"
    if kind == "infinitive":
        tense, voice = _infinitive(left)
    elif kind == "gerund":
        tense, voice = _gerund(left)
    else:
        name, voice = kind.split()
        tense = Tense[name.upper()]
    if (
        (tense, voice) == (Tense.DONE, "we")
        and kind == "done we"
        and not (re.search(r"\bja\b", left) or _RELATIVE.search(left))
    ):
        tense = Tense.PRESENT  # "agendamos" is spelled the same in the past and in the present
    return tense, "we" if voice == "other" and re.search(r"(?<!para )\ba gente\b", left) else voice


def _infinitive(left: str) -> tuple[Tense, str]:
    lead = _FILLERS.sub("", left).split()
    if lead and lead[-1] in _BEING and "tentando" in left:
        return Tense.UNDERWAY, _BEING[lead[-1]]
    if lead and lead[-1] in _GOING_TO:
        return Tense.FUTURE, _GOING_TO[lead[-1]]
    tail = " ".join(lead[-4:])
    if any(match.end() == len(tail) for match in _MANAGED_TO.finditer(tail)):
        return Tense.DONE, "other" if re.search("(?:a|ou|aram) de$", tail) else "I"
    if any(match.end() == len(tail) for match in _LET_ME.finditer(tail)):
        return Tense.FUTURE, "I"
    return Tense.OPEN, "other"


def _gerund(left: str) -> tuple[Tense, str]:
    lead = [word for word in _FILLERS.sub("", left).split() if word != "aqui"]
    if not lead:
        return Tense.UNDERWAY, "I"
    if re.match(r" ?(?:ja )?(?:tem|ha|temos) ", left):  # "tem uma pessoa cuidando disso"
        return Tense.UNDERWAY, "other"
    return (Tense.UNDERWAY, _BEING[lead[-1]]) if lead[-1] in _BEING else _infinitive(left)


def _participle(left: str) -> Tense:
    governor = _governor(left)
    if governor is not Tense.DONE and _ATTRIBUTE.search(left):
        return Tense.OPEN
    return governor


def _governor(left: str) -> Tense:
    for word in reversed(list(re.finditer(r"[a-z]+", left))):
        if word[0] in _COPULA_TENSE:
            return _COPULA_TENSE[word[0]]
        if word[0] in _COPULA_INFINITIVES:
            return _infinitive(left[: word.start()])[0]
        if _LEXICON.get(word[0], ("", ""))[1] == "infinitive":
            return Tense.OPEN
    return Tense.STATE
