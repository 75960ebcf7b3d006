"""The clauses that say that something is covered, taken or done."""

import re
from collections.abc import Iterator

from language.claims._clauses import Clause, Sentence
from language.claims._words import cue

COVERING = cue("""
    aceit\\w+, cobr(?:e|em|ir), cobert\\w+, atend(?:e|em|emos|id[oa]s?), trabalha\\w*, credenciad\\w+, conveniad\\w+,
    faz, fazem, fazemos, feit[oa], realiza\\w*, (?:pode|da para|consegue) (?:fazer|usar|marcar|agendar), vale,
    inclu\\w+, entra, autoriza, convenios sao, temos convenio
""")
_UNCERTAIN = cue("ver, verificar, saber, sei, confirmar, conferir, qual, quais, voce (?:disse|tem|quer)")


def coverage_claims(sentence: Sentence) -> Iterator[tuple[Clause, bool]]:
    """The clauses that speak of coverage, and whether they deny it. The items of a list share their verb."""
    denied: bool | None = None
    for clause in sentence.clauses:
        if clause.asked or clause.supposed_at(len(clause.text)) or _UNCERTAIN.search(clause.text):
            denied = None
        elif verb := COVERING.search(clause.text):
            denied = clause.negated_at(verb.start())
            yield clause, denied
        elif (
            denied is not None
            and len(clause.text.split()) <= 4
            and not re.search(r"\b(?:mas|so|apenas|eh|exceto|menos)\b", clause.text)
        ):
            yield clause, denied or clause.negated_at(len(clause.text))
        else:
            denied = None
