"""What this turn's messages say, apart from the facts that go into the draft."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from language import fold
from language.facts import Facts as Stated
from language.facts import read_facts, read_follow_up, read_remote
from language.intent import QUESTIONS, ConsentAnswer, Intent, Intents, read_consent, read_intents, sounds_automatic
from language.services import read_mentions
from reception.state import Question, Turn
from scheduling import Kind, NameMention

LONGEST_REREAD = 1000
"""Characters. A longer message is not read a second time, as the answer to another question."""
COURTESIES = frozenset({Intent.GREETING, Intent.THANKS, Intent.GOODBYE})
PAPERWORK = frozenset({Intent.RESULTS, Intent.INVOICE, Intent.PAID, Intent.CERTIFICATE})
CHANGES = frozenset({Intent.CANCEL, Intent.RESCHEDULE, Intent.CANNOT_ATTEND})
_SENTENCE_END = re.compile(r"[^\w\s,/:-]+\s+(?=\w)")
_KINDS = frozenset({"retorno", "online"})
_ANSWERS = frozenset({Intent.YES, Intent.NO, Intent.NONE, Intent.DONT_KNOW})
_ABOUT_HER_VISIT = CHANGES | {Intent.RUNNING_LATE, Intent.OWN_APPOINTMENT}
_MAY_I_COME = re.compile(
    r"(?:(?!nao |n |so )\w+\W+)*"
    r"((posso|podemos|devo|e (pra|para)( eu)?) (ir|vir|aparecer|comparecer|contar)|vou .* ou nao)\b"
)
_SHORT_QUESTION = 8
"""Words."""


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
    possible: tuple[Intent, ...] = ()
    """Intents that are too doubtful to act on."""
    pays: bool = False
    """She answers that she will pay for it herself."""

    @property
    def topics(self) -> list[Intent]:
        return [topic for topic in QUESTIONS if topic in self.intents]

    @property
    def asks(self) -> bool:
        return bool(self.topics) or "?" in self.text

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
        intents = self.intents | later.intents
        if self.intents & COURTESIES and later.intents & COURTESIES:
            intents = later.intents
        else:
            intents -= COURTESIES | (self.intents & {Intent.WILL_ASK, Intent.WAIT})
        return Heard(
            f"{self.text}\n{later.text}",
            intents,
            self.mentions + later.mentions,
            self.denied + later.denied,
            later.stated if later.stated != Stated() else self.stated,
            later.yes or (self.yes and not later.no),
            later.no or (self.no and not later.yes),
            possible=later.possible + self.possible,
        )


def hear(turn: Turn, text: str, stated: Stated, among: Sequence[str] = (), confirmed: Intent | None = None) -> Heard:
    """`among` are the exams that we asked her to choose from. `confirmed` is what she has since said that she meant."""
    mentions = [one for one in read_mentions(turn.clinic, text, among) if not _is_only_a_kind(turn, one)]
    denied = tuple(one for one in mentions if one.negated)
    named = tuple(one for one in mentions if not one.negated)
    read = Intents(frozenset({confirmed}), ()) if confirmed else _intents(turn, text, stated)
    if Intent.WAIT in read.sure and Intent.BOOK not in read.sure:  # "vou ver e retorno" names no return visit
        named = tuple(one for one in named if one.kind not in (Kind.PROCEDURE, Kind.UNKNOWN_PROCEDURE))
    if turn.dialogue.question is Question.READ_BACK and "?" not in text:  # "bota meu nome na agenda"
        read = replace(read, sure=read.sure - {Intent.OWN_APPOINTMENT})
    insurer_ends = max((one.end for one in named if one.kind is Kind.INSURANCE), default=0)
    rest = text[insurer_ends:]
    if insurer_ends and turn.dialogue.question is Question.INSURANCE:
        rest = re.split(r"[.!\n]", rest)[0]  # "particular. tem ou não tem?"
    if "?" not in rest and (turn.draft.wanted or Intent.BOOK in read.sure) and not confirmed:
        read = replace(read, sure=read.sure - {Intent.COVERAGE})  # she states her insurer, and the booking checks it
    if not (named or confirmed) and _asks_if_it_stands(turn, text, stated, read):
        read = Intents(frozenset({Intent.OWN_APPOINTMENT}), ())
    consent = read_consent(text)
    no = consent is ConsentAnswer.NO or (Intent.NO in read.sure and consent is not ConsentAnswer.YES)
    agrees = consent in (ConsentAnswer.YES, ConsentAnswer.UNSURE) or Intent.YES in read.sure
    yes = not no and (agrees or _opens_with_a_yes(text))
    return Heard(text, read.sure, named, denied, stated, yes, no, possible=read.possible)


def _asks_if_it_stands(turn: Turn, text: str, stated: Stated, read: Intents) -> bool:
    """Only her visits tell "posso ir sexta?" from a wish to book on Friday."""
    hers, when, words = turn.work.appointments or (), stated.when, fold(text)
    asks_of_more = read.sure & {*QUESTIONS} - {Intent.OTHER_QUESTION, Intent.WALK_IN}
    if turn.draft.wanted or asks_of_more or when.move or len(words.split()) > _SHORT_QUESTION:
        return False
    if "aprov" in words and any(one.is_pending for one in hers):
        return not read.sure & {*CHANGES, Intent.PERSON}
    is_then = bool(when) and any(when.allows(one.start) for one in hers)
    return is_then and "?" in text and bool(_MAY_I_COME.match(words))


def _is_only_a_kind(turn: Turn, mention: NameMention) -> bool:
    """Whether it says how the visit under way is to be, as "é retorno" does, and names no other exam."""
    if mention.kind is not Kind.PROCEDURE or not (turn.draft.exams or mention.negated):
        return False
    is_listed = any(read_remote(name) or read_follow_up(name) for name in mention.names)
    return not is_listed and bool(mention.concepts & _KINDS) and mention.concepts <= _KINDS | {"consulta"}


def hear_alone(turn: Turn, text: str) -> Heard:
    """Reads a text on its own, as if no question had been asked."""
    return hear(turn, text, read_facts(text, turn.today))


def is_an_away_message(text: str) -> bool:
    """Whether her phone answered by itself. In doubt it is she, since silence would cost her more."""
    read = read_intents(text)
    is_also_hers = {Intent.NO, *CHANGES} & set(read.possible)
    return read.sure == {Intent.AWAY} and sounds_automatic(text) and not is_also_hers


def _opens_with_a_yes(text: str) -> bool:
    opening, *rest = re.split(r"[,.!\n]", text, maxsplit=1)
    return bool(rest) and read_consent(opening) is ConsentAnswer.YES


def _intents(turn: Turn, text: str, stated: Stated) -> Intents:
    name = re.escape(turn.clinic.assistant.name or "")
    read = read_intents(re.sub(rf"(?i)\b{name}\b", "", text) if name else text, _expected(turn))  # "obrigada, Lia"
    if read.sure and read.sure <= COURTESIES and len(last := _SENTENCE_END.split(text.strip())[-1]) < len(text.strip()):
        after = read_intents(last, _expected(turn))  # a long greeting can drown the request that follows it
        read = after if after.sure - COURTESIES - _ANSWERS else read
    if stated.identity or stated.chosen:  # a rare surname can look like anything
        return Intents(read.sure - COURTESIES - {Intent.FOREIGN, Intent.OFF_TOPIC}, ())
    return read


def _expected(turn: Turn) -> frozenset[Intent]:
    if turn.dialogue.question is not Question.NOTHING:
        return _ANSWERS
    return _ABOUT_HER_VISIT if turn.work.appointments and not turn.draft.wanted else frozenset()
