"""Whether a message reports an emergency. A danger sign is one, unless its context rules that out."""

import re
from enum import Enum, auto

from language.intent import _signs as signs
from language.intent._context import Mention, without_figures
from language.intent._patterns import pattern
from language.intent._spelling import spell

_PREGNANT = pattern(r"""
    (?<!nao estou )(?<!nao esta )(gravida|gravidinha|gestante|buchuda)|gravidez|gestacao|de barriga|puerpera|resguardo|pos parto|cesar[ei]a
    (estou|esta|estou (de|com)|esta (de|com)|com|tenho|de) \d+ (semanas|sem|sim)|(estou|esta) de \S+ (semanas|meses)|^\d+ semanas|(?<!ha )(?<!faz )[23]\d semanas
    (ganhei|tive) (o |meu )?bebe|pari|dei a luz|esperando (um |uma )?(bebe|gemeos)|🤰|recem nascid[oa]
""")
_ERRAND = pattern(r"marc(ar?|o)|agend*|remarc*|desmarc*|cancel*|reagend*|horarios?|vagas?|consulta|pediu|pedido|ultrassom|exame|faltar|poder ir|quanto|valor")


class Emergency(Enum):
    OBSTETRIC = auto()
    GENERAL = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()


def read_emergency(text: str, *, pregnant: bool = False) -> Emergency | None:
    """`pregnant` is what earlier messages showed: it makes a fever, a fall or a cramp urgent."""
    said = without_figures(spell(text))
    pregnant = pregnant or bool(_PREGNANT.search(said))
    bodily = Emergency.OBSTETRIC if pregnant else Emergency.GENERAL
    if any(not (one.denied or one.over) for one in _mentions(signs.SELF_HARM, said)):
        return Emergency.SELF_HARM
    if any(not (one.denied or one.over) for one in _mentions(signs.VIOLENCE, said)):
        return Emergency.VIOLENCE
    if _reported(signs.OBSTETRIC, said):
        return Emergency.OBSTETRIC
    if _reported(signs.BLEEDING, said) or _reported(signs.GENERAL, said):
        return bodily
    complaints = _reported(signs.IN_PREGNANCY, said) if pregnant else []
    if pregnant or not _ERRAND.search(said):
        complaints += _reported(signs.UNLESS_ROUTINE, said)
    return bodily if any(not one.slight for one in complaints) else None


def _mentions(sign: re.Pattern[str], said: str) -> list[Mention]:
    return [Mention.of(found) for found in sign.finditer(said)]


def _reported(sign: re.Pattern[str], said: str) -> list[Mention]:
    return [one for one in _mentions(sign, said) if not (one.denied or one.over or one.supposed or one.on_record)]
