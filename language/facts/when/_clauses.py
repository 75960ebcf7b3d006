"""Which cue speaks for which mention. Patients leave out commas, and put the verb before or after the day."""

from collections.abc import Iterator
from datetime import time
from itertools import pairwise, takewhile

from language.facts._grammar import BREAK, words
from language.facts._tokens import Token
from language.facts.when._cues import EXCEPT, FILLERS, Cue
from language.facts.when._hours import PERIODS
from language.facts.when._leaning import ANY_HOUR, ANY_WEEKDAY
from language.facts.when._parts import TURNING, WISHED, Mention, Side, Stance

_REASONS = words("porque|pois|causa")
CLAUSE_ENDS = words(f"{BREAK}|mas|porem|entao|portanto|CORRECTION") | _REASONS
_VAGUE = (Stance.PAST, Stance.UNKNOWN, Stance.STORY)
_PLAIN = FILLERS | words("ou|por|favor|particular|tipo|assim|logo")
_REQUESTS = words("particular|consulta|exame|avaliacao|sessao|voces|ces|voce|tens|convenio|plano")
_HARMLESS = words(
    "agora|agr|agradeco|algum|alguma|ali|ambas|ambos|anota|anote|ate|atende|beleza|bora|caia|cair|caso|casos|certinho|"
    "combinado|comecando|contanto|cravado|dai|daria|datas|dela|delas|deles|dentro|dessas|desses|diante|doutor|doutora|"
    "enquanto|exatamente|faixa|faltando|fazem|fazer|fechado|gentileza|hein|isso|joia|kk|kkk|kkkk|levar|maximo|meus|"
    "moca|naquela|ne|num|numa|obrigada|oi|ola|olha|opcao|opcoes|outra|outro|peco|pediu|pelas|perto|ponto|pouco|"
    "precisamente|presencial|primeira|pronto|pros|proxima|qualquer|quando|quiser|realizam|rotina|rs|rsrs|sao|seguida|"
    "seriam|show|sim|ta|tal|talvez|tardar|teriam|top|trago|tudo|umas|uns|vamos|ve|veja|venho|ver|vez|viu"
)
"""Words that say nothing against the day beside them."""
_WINDOW = 14
"""How many words on either side of a mention are looked at."""


def bind_cues(tokens: list[Token]) -> None:
    """Sets the stance of each MENTION, from the cue that speaks for it or for those listed with it."""
    _turn_exceptions(tokens)
    clauses = list(_clauses(tokens))
    for clause in clauses:
        _bind(clause)
    pairs = [(one, other) for one, other in pairwise(clauses) if other[0].word in {",", "mas", "-"}]
    for one, other in reversed(pairs):
        _take_from_the_next(one, other)
    for one, other in pairs:
        _take_from_the_last(one, other)
    for at, clause in enumerate(clauses):
        _take_as_named(clause, has_loose_refusal=any(map(_is_a_loose_refusal, clauses[at : at + 3])))


def _take_as_named(clause: list[Token], *, has_loose_refusal: bool) -> None:
    """A mention that no cue speaks for is wanted, unless the words around it give cause for doubt."""
    is_wordy = any(token.word.islower() and token.word not in _PLAIN for token in clause[1:])
    has_exception = False
    for at, token in enumerate(clause):
        has_exception = has_exception or token.value is EXCEPT
        if token.word != "MENTION":
            continue
        mention: Mention = token.value
        if not mention.stance:
            mention.beside = tuple(filter(_is_strange, _around(clause, at)))
            is_requested = not mention.beside and any(one.word in _REQUESTS for one in clause[:at])
            mention.is_bare, mention.is_incidental = True, is_wordy and not is_requested
            if is_wordy and clause[1] is token and _names_a_thing(mention):
                mention.stance = Stance.STORY  # "depois da cesárea engordei"
            else:
                is_doubtful = is_wordy and (has_loose_refusal or has_exception)
                mention.stance = Stance.UNKNOWN if is_doubtful else Stance.WANTED
        has_exception = False
        if 2 <= len(clause) - at - 1 <= 3 and clause[at + 1].word in {"e", "esta", "fica"}:  # "sexta tá osso"
            mention.beside += tuple(filter(_is_strange, clause[-1:]))


def _is_strange(token: Token) -> bool:
    return token.word.islower() and not any(token.word in known for known in (_PLAIN, _HARMLESS, _REQUESTS))


def _around(clause: list[Token], at: int) -> list[Token]:
    """The words that may be about the mention. What lies beyond a "consulta" or a "particular" is about that."""
    before, after = clause[max(at - _WINDOW, 1) : at][::-1], clause[at + 1 : at + _WINDOW]
    if any(token.word in _REQUESTS for token in before):  # "a consulta dia 5 que é quando sai o pagamento"
        after = list(takewhile(lambda one: one.word != "que", after))
    return [token for side in (before, after) for token in takewhile(lambda one: one.word not in _REQUESTS, side)]


def _turn_exceptions(tokens: list[Token]) -> None:
    """An exception to what she cannot is what she can: "trabalho todo dia menos quarta"."""
    is_negative = False
    for token in tokens:
        if token.value is EXCEPT and is_negative:
            token.value = EXCEPT._replace(stance=Stance.FREE)
        elif token.word == "CUE" and token.value is not EXCEPT:
            is_negative = token.value.stance is Stance.BUSY or _refuses(token)
        elif token.word in {".", "¶", "mas", "entao"} or (token.word == "MENTION" and _is_any(token.value)):
            is_negative = False


def _is_any(mention: Mention) -> bool:
    return mention.parts[0].value in (ANY_HOUR, ANY_WEEKDAY)


def _names_a_thing(mention: Mention) -> bool:
    return len(mention.parts) == 1 and mention.parts[0].symbol == "LIMIT" and mention.parts[0].value.names_a_thing


def _is_a_loose_refusal(clause: list[Token]) -> bool:
    """Whether it says that she cannot come, and not when."""
    said = [token for token in clause[1:] if token.word not in FILLERS]
    if not said or any(token.word == "MENTION" and token.value.stance for token in said):
        return False
    return _refuses(said[-1])


def _refuses(token: Token) -> bool:
    """Whether it is a whole "não posso", and no bare "não" or "menos"."""
    return token.word == "CUE" and token.value.stance is Stance.REFUSED and token.value.reach > 1


def _clauses(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each starts with the last of the words and marks that open it."""
    start = 0
    for at, token in enumerate(tokens):
        if at and token.word in CLAUSE_ENDS:
            if at - start > 1:
                yield tokens[start:at]
            start = at


def _bind(clause: list[Token]) -> None:
    spent = 0  # cues up to here have looked back at an earlier mention
    for at, token in enumerate(clause):
        if token.word != "MENTION":
            continue
        mention: Mention = token.value
        mention.is_a_reason = clause[0].word in _REASONS
        before, distance = _cue_before(clause, at, spent)
        place = _cue_after(clause, at)
        after: Cue | None = clause[place].value if place else None
        if after and _looks_back(clause, place, mention, before, distance):
            mention.stance = Stance.REFUSED if _ends_in_a_refusal(clause, place) else after.stance
            spent = spent if _goes_on(clause, place, mention) else place
        elif before:
            is_for = clause[at - 1].word == "para" and before.stance in _VAGUE  # "meu médico pediu para sexta"
            is_for = is_for or (before.stance is Stance.EVENT and mention.parts[0].symbol == "LIMIT")
            mention.stance = Stance.WANTED if is_for else before.stance
            is_turned = after and (after.stance in WISHED) != (before.stance in WISHED)
            if after and is_turned and not _mention_after(clause, place) and any(p.link == "e" for p in mention.parts):
                mention.last_stance = after.stance
            elif is_turned and place == len(clause) - 1 and _refuses(clause[place]):
                mention.stance = Stance.UNKNOWN  # "queria sexta não dá"
        elif _ends_in_a_refusal(clause, at):
            mention.stance = Stance.REFUSED
        if _times_a_limit(clause, at):
            mention.stance = Stance.EVENT
        if (not before or distance) and mention.stance in (None, *WISHED) and _is_denied_something(clause, at):
            mention.stance = Stance.UNKNOWN


def _times_a_limit(clause: list[Token], at: int) -> bool:
    """As in "antes de eu pegar no batente às 10"."""
    earlier = next((token.value for token in clause[max(at - 5, 0) : at] if token.word == "MENTION"), None)
    is_an_hour = [part.symbol for part in clause[at].value.parts] == ["TIME"] and clause[at].value.stance in (
        None,
        *WISHED,
    )
    return bool(is_an_hour and earlier and _names_a_thing(earlier) and earlier.parts[0].value.side is Side.BEFORE)


def _is_denied_something(clause: list[Token], at: int) -> bool:
    """Whether a negation that speaks for no mention follows: "de manhã o ônibus não passa"."""
    for place, token in enumerate(clause[at + 1 : at + 8], at + 1):
        if token.word in {"MENTION", "que", "se"} or token.word in _REQUESTS:
            break
        if token.word == "CUE" and token.value.is_negated:
            return not _mention_after(clause, place)
        if token.word == "CUE" and token.value.stance in WISHED:
            break
    return False


def _ends_in_a_refusal(clause: list[Token], at: int) -> bool:
    """As in "de manhã eu vendo na feira e não tem como"."""
    rest = [token for token in clause[at + 1 : at + _WINDOW] if token.word in {"CUE", "MENTION"}]
    is_wished = clause[at].word == "CUE" and clause[at].value.stance in (*WISHED, *TURNING)
    if is_wished or not rest or any(token.word == "MENTION" for token in rest):
        return False
    return any(map(_refuses, rest[:2]))


def _cue_before(clause: list[Token], at: int, spent: int) -> tuple[Cue | None, int]:
    """The nearest cue that reaches the mention, and how many words lie between."""
    distance = 0
    if (
        clause[at - 1].word == "e"
        and clause[at - 2].word not in FILLERS | {"CUE", "MENTION"}
        and _cue_after(clause, at)
    ):
        return None, 0  # "trabalho em escala e essa semana folgo"
    for place in range(at - 1, max(spent, at - _WINDOW), -1):
        token = clause[place]
        if token.word == "MENTION":
            stance = token.value.stance
            if not stance or distance >= (1 if stance in WISHED else 4):
                return None, 0
            is_listed = all(one.word in _PLAIN for one in clause[place + 1 : at])
            carries_over = is_listed or stance in (*_VAGUE, Stance.EVENT)
            return Cue(stance if carries_over else Stance.UNKNOWN), max(distance, 1)
        if token.word == "CUE" and distance <= token.value.reach:
            verb = _verb_before(clause, place) if not token.value.looks_back else None
            return verb if verb and token.value.stance is Stance.WANTED else _in_context(clause, place), distance
        distance += token.word not in FILLERS
    return None, 0


def _verb_before(clause: list[Token], at: int) -> Cue | None:
    """In "trabalho só de manhã" and "volto só dia 10" the "só" is no wish."""
    cue = clause[at - 1].value if clause[at - 1].word == "CUE" else None
    is_its_own = cue and cue.stance in (Stance.BUSY, *TURNING)
    return cue if is_its_own and not any(token.word == "MENTION" for token in clause[max(at - 4, 0) : at]) else None


def _in_context(clause: list[Token], at: int) -> Cue:
    """After "quero marcar", a complaint or a past exam is only what she is booking for."""
    cue: Cue = clause[at].value
    if cue.stance in {Stance.STORY, Stance.UNKNOWN}:
        earlier = (token.value for token in clause[max(at - _WINDOW, 0) : at] if token.word == "CUE")
        return next((one for one in earlier if one.stance is Stance.WANTED), cue)
    return cue


def _cue_after(clause: list[Token], at: int) -> int:
    """The place of the cue that follows the mention closely, or 0."""
    for place, token in enumerate(clause[at + 1 : at + 7], at + 1):
        if token.word == "CUE" and token.value.looks_back:
            return place
        is_so = token.word == "CUE" and token.value.stance is Stance.WANTED  # "sexta só saio às 15"
        if token.word not in FILLERS and not is_so:
            break
    return 0


def _mention_after(clause: list[Token], place: int) -> int:
    """The place of the mention that the cue here may lead to, or 0."""
    distance = 0
    for at, token in enumerate(clause[place + 1 : place + 8], place + 1):
        if token.word == "MENTION":
            return at
        distance += token.word not in FILLERS
        if token.word in {"CUE", "e", "ou"} or distance > min(clause[place].value.reach, 2):
            break
    return 0


def _looks_back(clause: list[Token], place: int, mention: Mention, before: Cue | None, distance: int) -> bool:
    cue: Cue = clause[place].value
    following = _mention_after(clause, place)
    has_its_own = bool(following) and not _cue_after(clause, following)
    if cue.stance in (*TURNING, Stance.EVENT) and following:
        has_its_own = True
    if before is None and cue.is_weak:
        opens = all(token.word in FILLERS | {"MENTION"} and token.word != "para" for token in clause[1:place][:8])
        return opens and not has_its_own
    if before is None:
        is_alike = has_its_own and not _goes_on(clause, place, mention)
        return not is_alike or cue.stance is Stance.REFUSED  # "sábado trabalho a semana toda"
    if before.stance in _VAGUE:
        return cue.stance in WISHED and not has_its_own
    if cue.is_weak or (cue.stance in TURNING and place == len(clause) - 1) or clause[place - 1].word == "e":
        return False
    is_far = distance > 0 or before.reach > _WINDOW
    return is_far and before.stance is not cue.stance and not has_its_own and cue.stance is not Stance.STORY


def _goes_on(clause: list[Token], place: int, mention: Mention) -> bool:
    """Whether one statement lies on both sides of the cue, as in "segunda trabalho de manhã"."""
    following = _mention_after(clause, place)
    if not following:
        return False
    other: Mention = clause[following].value
    if other.parts[0].symbol == "LIMIT":
        return False
    is_a_week = mention.parts[-1].symbol == "DAYS" and mention.parts[-1].value.first != mention.parts[-1].value.last
    is_in_it = is_a_week and other.parts[0].symbol == "WEEKDAYS"
    if (mention.has_days and other.has_days and not is_in_it) or (mention.has_hours and other.has_hours):
        return False
    other.parts[0] = other.parts[0]._replace(link="")
    return True


def _take_from_the_next(one: list[Token], other: list[Token]) -> None:
    """As in "segunda, terça e quarta não posso" and "ia marcar dia 19, mas não vai dar"."""
    mention: Mention | None = next((token.value for token in reversed(one) if token.word == "MENTION"), None)
    if mention is None:
        return
    said = [token for token in other[1:] if token.word not in FILLERS]
    only_refuses = said and all(_refuses(token) for token in said)
    is_only_busy = [one.word for one in other[1:] if one.word != "eu"] == ["CUE"] and said[
        0
    ].value.stance is Stance.BUSY
    if only_refuses and mention.stance in (None, Stance.UNKNOWN, *WISHED):
        if (other[0].word == "mas" and one[-1].word == "MENTION") or mention.stance not in WISHED:
            mention.stance = Stance.REFUSED
    elif not mention.stance and is_only_busy:
        mention.stance = Stance.UNKNOWN  # "segunda, eu trabalho"
    elif one[-1].word == "MENTION" and _continues(one, other) and not (mention.stance and _is_led(one)):
        listed: Mention = said[0].value
        if _is_a_list(listed) and listed.stance:
            mention.stance = listed.stance
            mention.parts[0] = mention.parts[0]._replace(link="e")


def _take_from_the_last(one: list[Token], other: list[Token]) -> None:
    """As in "não posso segunda, terça ou quarta" and "trabalho de segunda a sexta, das 8 às 17"."""
    said = [token for token in other[1:] if token.word not in FILLERS]
    mention = next((token.value for token in reversed(one) if token.word == "MENTION"), None)
    if other[0].word == "mas" or not said or said[0].word != "MENTION":
        return
    listed = said[0].value
    if not mention:
        is_busy = any(token.word == "CUE" and token.value.stance is Stance.BUSY for token in one)
        if is_busy and len(said) == 1 and not listed.stance and _is_a_shift(listed):
            listed.stance = Stance.BUSY  # "trabalho numa fábrica, das 6 às 14"
        return
    is_its_time = other[1].word == "que" or listed.parts[0].symbol == "TIME"
    if _names_a_thing(mention) and listed.stance is None and is_its_time:
        listed.stance = Stance.EVENT  # "depois do pagamento, que é dia 5"
    if one[-1].word != "MENTION":
        return
    is_a_list = len(said) == 1 and (_is_a_list(listed) or listed.parts[0].symbol == "WEEKDAYS")
    if listed.stance is None and (
        is_a_list if _continues(one, other) else mention.stance is Stance.BUSY and len(said) == 1
    ):
        listed.stance = mention.stance
        if mention.stance not in (None, *WISHED):
            listed.parts[0] = listed.parts[0]._replace(link="")


def _is_a_shift(mention: Mention) -> bool:
    spans = (part.value for part in mention.parts if part.symbol == "HOURS" and part.value not in PERIODS)
    return any(first != time.min and last != time.max and last.hour - first.hour >= 4 for first, last in spans)


def _is_a_list(mention: Mention) -> bool:
    return any(part.link in {"e", "ou"} for part in mention.parts)


def _continues(one: list[Token], other: list[Token]) -> bool:
    """Whether a comma stands between two days, or two hours."""
    first = next((token for token in other[1:] if token.word not in FILLERS), other[0])
    return (
        other[0].word == ","
        and first.word == "MENTION"
        and not _is_any(first.value)
        and (first.value.has_days, first.value.has_hours) == (one[-1].value.has_days, one[-1].value.has_hours)
    )


def _is_led(clause: list[Token]) -> bool:
    """Whether a cue stands right before the mention that ends the clause."""
    return next((token.word for token in reversed(clause[:-1]) if token.word not in FILLERS), "") == "CUE"
