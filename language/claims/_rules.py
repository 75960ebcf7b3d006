"""What a reply says of a service's rules: by video, with a return, in a group, in order of arrival, after another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from language.claims._clauses import Clause, Sentence, read_sentences
from language.claims._offerings import may_state
from language.claims._words import cue

VIDEO = cue(r"""
    tele-?(?:consultas?|medicina|atendimento), on-?line, a distancia, video ?(?:chamada|consulta), (?:por|via|em) video,
    chamada de video, remot(?:[oa]|amente)
""")
IN_PERSON = cue("presencia(?:l|is|lmente), pessoalmente")
RETURN = cue("retornos?, reconsulta, volta(?:r)?(?= (?:n[oa]|ao|eh|em ate)\\b)")
BY_ARRIVAL = cue("ordem de chegada")


class Rule(Enum):
    VIDEO = auto()
    RETURN = auto()
    GROUP = auto()
    BY_ARRIVAL = auto()
    PREREQUISITE = auto()


_NEEDED = r"(?:precis|necessari|exig|obrigatori)\w+"
_SAYINGS = {
    Rule.VIDEO: (
        VIDEO,
        cue(r"(?:so|apenas|somente|sempre) (?:\w+ ){0,2}presencia\w+, sua consulta (?:eh|sera) presencial"),
    ),
    Rule.RETURN: (
        cue(r"""
            (?:direito (?:a|ao)|tem|inclui) (?:um |o )?retorno(?! marcado| agendado),
            retorno (?:\w+ ){0,4}inclu[is]\w+
        """),
        None,
    ),
    Rule.GROUP: (cue("(?:eh|sao) (?:em (?:grupo|turmas?)|coletiv[oa]s?)"), cue("(?:eh|sao) individua(?:l|is)")),
    Rule.BY_ARRIVAL: (BY_ARRIVAL, cue("(?:com|por|de) hora(?:rio)? marcad[ao]")),
    Rule.PREREQUISITE: (cue(rf"{_NEEDED} (?:\w+ ){{0,3}}avaliacao, avaliacao (?:nao )?eh {_NEEDED}"), None),
}
"""The words that affirm each, and those that say the opposite."""
_NOT_A_VISIT = cue(r"resultados?, laudos?, pag(?:ar|amento), agend(?:ar|amento) on-?line, prefer\w+, quiser, ou nao")
_A_YES = re.compile(r"(?:(?:oi|ola)\W+)?(?:(?:\w+,? )?sim|claro)\b")


@dataclass(frozen=True)
class RuleClaim:
    rule: Rule
    holds: bool
    clause: Clause


def rule_claims(sentence: Sentence) -> Iterator[RuleClaim]:
    for clause in sentence.clauses:
        if not may_state(clause) or _NOT_A_VISIT.search(clause.text):
            continue
        for rule, sayings in _SAYINGS.items():
            for holds, words in zip((True, False), sayings, strict=True):
                if words and (said := words.search(clause.text)):
                    is_denied = clause.negated_at(said.end()) or clause.text.endswith(" nao")
                    yield RuleClaim(rule, holds != is_denied, clause)


def affirmed_rules(sentences: Sequence[Sentence], question: str) -> Iterator[RuleClaim]:
    """A reply that opens with "atende sim" and speaks of it no more affirms the rule that she asked about."""
    asked = read_sentences(question)
    if not (sentences and _A_YES.match(sentences[0].text) and len(asked) == 1 and len(asked[0].clauses) == 1):
        return
    clause, reply = asked[0].clauses[0], " ".join(one.text for one in sentences)
    if re.search(r"\b(?:ou|nao)\b", f"{clause.text} {reply}") or _NOT_A_VISIT.search(clause.text):
        return
    for rule, (words, _) in _SAYINGS.items():
        if words.search(clause.text) and not words.search(reply):
            yield RuleClaim(rule, True, clause)
