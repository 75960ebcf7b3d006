"""What a date is to a pregnancy when no set phrase says so: the calendar decides, and then the words of its clause."""

from datetime import date, timedelta

from language.facts._grammar import BREAK, ParsedMessage, words
from language.facts._notation import Written
from language.facts._tokens import Token
from language.facts._types import Doubt, Gestation

TERM = timedelta(days=280)
LEEWAY = timedelta(days=13)
"""How far apart two datings of one pregnancy may be: whole weeks are rounded, and a scan corrects the last period."""
_SOON = timedelta(days=35)
"""Beside another dating, a date this near is the day that she wants to come."""

_ENDS_A_CLAUSE = words(f"{BREAK}|mas|DATING")
_WISH = words(
    "quero|queria|gostaria|prefiro|preciso|pode|posso|podia|poderia|consigo|marcar|agendar|agenda|remarcar|"
    "horario|vaga|encaixe|consulta|atende|atendem|disponivel|livre|folga|ferias|viajo|viagem|TIME"
)
_OTHER_EVENT = words("nasc|descobri|soube|teste|beta|positivo|transferencia|fiv|engravidei|relacao|aborto")
_EXAM = words("exame|ultrassom|ultra|usg|morfologico|morfologica|morfo")
_PERIOD = words("DUM|regra|regras|ciclo|desceu|menstruada|menstruo|chico")
_PAST = _PERIOD | words("ultima|ultimo|derradeira|foi|veio|vieram|chegou|comecou|iniciou|desde|tive|sangrei|periodo")
_BABY = words("bebe|nenem|nene|bebes|cegonha")
_ARRIVES = words("chega|chegar|chegam|chegada|vem|vir|ganho|ganhar|esperado|esperada")
_FUTURE = (
    _BABY
    | _ARRIVES
    | words(
        "DPP|para|vai|vou|deve|sera|luz|parir|espero|termina|vence|fecha|fecham|estimativa|estimada|cesarea|cesaria"
    )
)


def mark_loose_dates(sentence: ParsedMessage, today: date, ages: list[Gestation], *, was_asked: bool) -> None:
    """Leaves DATING for each date that is the last period or the due date. `ages` are what the weeks say."""
    tokens = list(sentence.tokens)
    known = [one.dum for one in (*ages, *sentence.values("DATING")) if one.dum]
    for at, token in enumerate(tokens):
        if token.word == "DATE" and token.value.month:
            clause = _clause(sentence.tokens, at)
            if dating := _dating(token.value, clause, known, today, was_asked):
                tokens[at] = Token("DATING", token.start, token.end, dating)
                known += [dating.dum] if dating.dum else []
    sentence.replace(tokens)


def _clause(tokens: list[Token], at: int) -> set[str]:
    """The words around a date, as far as the next date."""
    found = set()
    for side in (reversed(tokens[max(at - 12, 0) : at]), tokens[at + 1 : at + 12]):
        for token in side:
            if token.word in _ENDS_A_CLAUSE or token.word == "DATE":
                break
            found.add(token.word)
    return found


def _dating(written: Written, clause: set[str], known: list[date], today: date, was_asked: bool) -> Gestation | None:
    past, future = written.nearest(today, -1), written.nearest(today, 1)
    as_period = past if past and timedelta() < today - past <= TERM else None
    as_due = future - TERM if future and timedelta() <= future - today <= TERM else None
    is_an_arrival = bool(clause & _BABY and clause & _ARRIVES)
    if clause & _OTHER_EVENT or clause & (_WISH - {"pode"} if is_an_arrival else _WISH):
        return None
    if as_period and clause & _PERIOD:
        return Gestation(as_period, exact=True)
    if as_due and ("DPP" in clause or is_an_arrival):
        return Gestation(as_due, exact=True)
    readings = [dum for dum in (as_period, as_due) if dum]
    if "nascimento" in clause:  # A birth that is past is her own.
        readings = [as_due] if as_due and written.year else []
    is_soon = bool(future and timedelta() <= future - today <= _SOON)
    agreeing = [dum for dum in readings if any(abs(dum - other) <= LEEWAY for other in known)]
    if agreeing and not is_soon:
        return Gestation(agreeing[0], exact=True)
    if not was_asked or not readings or (known and is_soon) or (clause & _EXAM and not clause & _FUTURE):
        return None
    if len(readings) == 1:
        return Gestation(readings[0], exact=True)
    is_past, is_future = bool(clause & _PAST) or clause <= {"dia", "em", "no"}, bool(clause & _FUTURE)
    if is_past == is_future:
        return Gestation(doubt=Doubt.VAGUE)
    return Gestation(as_period if is_past else as_due, exact=True)
