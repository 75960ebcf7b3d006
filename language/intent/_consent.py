"""Whether an answer to a read-back is a yes: only when every part of it is assent, courtesy or a repeated fact."""

import re
from enum import Enum, auto

from language.intent._assent import ASSENT, COURTESY, HEDGED
from language.intent._patterns import pattern
from language.intent._proposal import Proposal, repeated_facts
from language.intent._spelling import spell

_LONGEST_YES = 400
_REFUSAL = pattern(r"""
    ^((ah|oi|ola|opa|ih|nossa|hum|entao|infelizmente|melhor|acho que|claro que|agora|ainda|eu|bom dia|boa tarde|boa noite|[,.]) ){0,3}(nao|negativo|nem pensar|nunca|de jeito nenhum|👎|❌)(?! (sei|entendi|lembro|tenho certeza|vejo))
    ^(esta |tudo |esta tudo )?(errad[oa]|incorreto)
    ^(pode )?(cancel(a|e|ar)|desist[oi]|esquece|deixa (para la|quieto))
    ^(quero|pode|vou|e|confirmo|marca|esta certo|da|posso) nao
""")
_OBJECTION = pattern(r"""
    \?|nao|nem|mas|mais|porem|so|se|ou|outr[oa]s?|errad[oa]|err(o|ei|ou)|corrig*|troc*|mud*|alter*|cancel*|desmarc*|remarc*
    verdade|alias|quer dizer|ops|prefir*|prefer*|melhor|antes|depois|esper*|pera*|calma|aguard*|ver|vejo|pensar|falar|tambem
    qual|quais|quanto|quando|onde|como|precis*|tem|posso|aceita|nome|sobrenome|cpf|nasci*|convenio|plano|particular|\d\S*
    hoje|amanha|segunda|terca|quarta|quinta|sexta|sabado|domingo|manha|tarde|noite|semana|doutora?|pel[ao]|com|para
""")


class Consent(Enum):
    YES = auto()
    NO = auto()
    UNSURE = auto()
    """Leans to yes, but not certainly: ask for a plain yes."""
    OTHER = auto()
    """A question, a correction or anything else."""


def read_consent(text: str, proposal: Proposal | None = None) -> Consent:
    """Without a proposal, no day, time or name can be checked, so an answer that holds one is never a yes."""
    said = spell(text)
    if len(said) > _LONGEST_YES:
        return Consent.OTHER
    parts = [COURTESY, ASSENT, *([repeated_facts(proposal, text)] if proposal else [])]
    assents, unexplained = _account_for(said, parts)
    if assents and not unexplained:
        return Consent.UNSURE if HEDGED.search(said) else Consent.YES
    if _REFUSAL.search(said):
        return Consent.NO
    return Consent.UNSURE if assents and not _OBJECTION.search(" ".join(unexplained)) else Consent.OTHER


def _account_for(said: str, parts: list[re.Pattern[str]]) -> tuple[bool, list[str]]:
    """Takes the longest part at each word: whether one of them assents, and the words that none explains."""
    assents, unexplained, position = False, [], 0
    while position < len(said):
        found = [match for part in parts if (match := part.match(said, position))]
        if longest := max(found, key=lambda match: match.end(), default=None):
            assents |= longest.re is ASSENT
            position = longest.end() + 1
        else:
            unexplained.append(said[position:].partition(" ")[0])
            position += len(unexplained[-1]) + 1
    return assents, unexplained
