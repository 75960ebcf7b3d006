"""What this turn's messages say, apart from the facts that go into the draft."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from language import fold
from language.facts import Facts as Stated
from language.facts import When, read_facts
from language.intent import ConsentAnswer, Intent, read_consent, read_intents
from language.services import read_mentions
from reception.state import Turn
from scheduling import Clinic, Kind, NameMention

# Low-stakes questions take a looser yes than a read-back does: "quero sim, de manhã".
_YES = re.compile(
    r"\W*(s+i+m+|s|ss|quero|queria|pode(?! ser (?:n[ao]|dia|as|de|outr))|isso|claro|por favor|pf|ok|aham|uhum)\b"
)
_NO = re.compile(r"\W*(nao|n|nn|nenhum\w*|negativo)\b(?! sei| lembro| entendi| importa| tenho pref)")
LONGEST_REREAD = 1000
"""Characters. A longer message is not read a second time, as the answer to another question."""
_ALONE = frozenset({Intent.GREETING, Intent.THANKS})
PAPERWORK = frozenset({Intent.RESULTS, Intent.INVOICE, Intent.CERTIFICATE})
"""Errands that may be only the motive for a booking ("marcar para mostrar o resultado"), or a question for the FAQ."""
CHANGES = frozenset({Intent.CANCEL, Intent.RESCHEDULE, Intent.CANNOT_ATTEND})
_BROUGHT_ALONG = re.compile(r"\b(?:lev|mostr|ve|avali|analis|entreg)(?:ar|r) (?:\w+ ){0,3}(?:result|laudo|exames)")
_FOR_THE_DAY = re.compile(r"\bvou (?:precisar|querer) (?:d?[aeo] |uma? )*(?:nota|recibo|atestado|declaracao)")
_LONG_DONE = re.compile(
    r"\b(?:cancelei|desmarquei|faltei|(?:tive|precisei)(?: que| q| de)? (?:cancelar|desmarcar|faltar)"
    r"|nao (?:pude|consegui) ir)"
)
_TO_BE_DONE = re.compile(r"\b(?:quer\w+|preciso|gostaria|pode\w*|favor)(?: de)? (?:cancel|desmarc|remarc|reagend)")
TOPICS = (
    Intent.OWN_APPOINTMENT,
    Intent.BARGAIN,
    Intent.COVERAGE,
    Intent.PRICE,
    Intent.PAYMENT,
    Intent.PREPARATION,
    Intent.DURATION,
    Intent.DOCTORS,
    Intent.EXAMS,
    Intent.OPENING_HOURS,
    Intent.ADDRESS,
    Intent.MEDICAL_ADVICE,
    Intent.IS_ROBOT,
)
"""What the clinic file can answer, in the order in which it is answered."""


@dataclass(frozen=True)
class Heard:
    """What one message, or a burst taken together, says: its intents, names, facts, and a yes or a no."""

    text: str = ""
    intents: frozenset[Intent] = frozenset()
    mentions: tuple[NameMention, ...] = ()
    denied: tuple[NameMention, ...] = ()
    """Named only to be ruled out: "não é a transvaginal"."""
    stated: Stated = field(default_factory=Stated)
    yes: bool = False
    no: bool = False
    sides: tuple[When, ...] = ()
    """The separate wishes on the two sides of an "ou"."""

    @property
    def topics(self) -> list[Intent]:
        return [topic for topic in TOPICS if topic in self.intents]

    @property
    def asks(self) -> bool:
        return bool(self.topics) or Intent.QUESTION in self.intents

    def says(self, pattern: str) -> bool:
        """Whether whole words match, ignoring case and accents."""
        return re.search(rf"\b(?:{pattern})\b", self._folded) is not None

    @cached_property
    def _folded(self) -> str:
        return fold(self.text)

    def candidates(self, kind: Kind) -> list[tuple[str, ...]]:
        """For each mention of this kind, the names that it may mean."""
        return [names for its_kind, names in self._distinct if its_kind is kind]

    @cached_property
    def _distinct(self) -> list[tuple[Kind, tuple[str, ...]]]:
        return list(dict.fromkeys((mention.kind, mention.names) for mention in self.mentions))

    def named(self, kind: Kind) -> tuple[str, ...]:
        """Returns the names of this kind that the message mentions unambiguously."""
        return tuple(names[0] for names in self.candidates(kind) if len(names) == 1)

    def then(self, later: "Heard") -> "Heard":
        """Returns this message and a later one as a single burst. The later one's facts and its yes or no win."""
        if not self.text:
            return later
        both = self.intents & later.intents & _ALONE
        return Heard(
            f"{self.text}\n{later.text}",
            (self.intents | later.intents) - _ALONE | both,
            self.mentions + later.mentions,
            self.denied + later.denied,
            later.stated if later.stated != Stated() else self.stated,
            later.yes or (self.yes and not later.no),
            later.no or (self.no and not later.yes),
        )


def hear(clinic: Clinic, text: str, stated: Stated, among: Sequence[str] = ()) -> Heard:
    mentions = read_mentions(clinic, text, among)
    denied = tuple(one for one in mentions if one.negated)
    consent = read_consent(text)
    folded = fold(text)
    no = consent is ConsentAnswer.NO or bool(_NO.match(folded))
    yes = not no and (
        consent in (ConsentAnswer.YES, ConsentAnswer.UNSURE) or bool(_YES.match(folded) and "?" not in text)
    )
    named = tuple(one for one in mentions if not one.negated)
    return Heard(text, _intents(clinic, text, stated), named, denied, stated, yes, no)


def hear_alone(turn: Turn, text: str) -> Heard:
    """Reads a text on its own, as if no question had been asked."""
    return hear(turn.clinic, text, read_facts(text, turn.today))


def _intents(clinic: Clinic, text: str, stated: Stated) -> frozenset[Intent]:
    """Returns the text's intents, without the errands that only explain why the patient is booking."""
    name = re.escape(clinic.assistant.name or "")
    intents = read_intents(re.sub(rf"(?i)\b{name}\b", "", text) if name else text)  # "obrigada, Lia"
    folded = fold(text)
    if Intent.BOOK in intents and (Intent.QUESTION not in intents or _BROUGHT_ALONG.search(folded)):
        intents -= PAPERWORK
    if _FOR_THE_DAY.search(folded) and stated.when.days:
        intents -= PAPERWORK
    if Intent.BOOK in intents and _LONG_DONE.search(folded) and not _TO_BE_DONE.search(folded):
        intents -= CHANGES
    return intents
