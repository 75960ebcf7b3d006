"""Which of the days and hours that she names are about the visit, and still stand after her corrections."""

from datetime import date

from language.facts._grammar import ParsedMessage
from language.facts.when._hours import PERIODS
from language.facts.when._leaning import ANY_HOUR, ANY_WEEKDAY
from language.facts.when._parts import DAY_SYMBOLS, HOUR_SYMBOLS, WISHED, Mention, Part, Stance
from language.facts.when._ranges import days_before

_DEADLINE = (
    "levar|mostrar|apresentar|entregar|pronto|resultado|laudo|vence|vencer|expira|vale|valido|valida|validade|prazo|"
    "pre|preoperatorio|operatorio|operatorios|cirurgico|liberacao|atestado|preciso|precisa|remedio|remedios|receita"
)


def take_as_her_chance(sentence: ParsedMessage, mention: Mention) -> None:
    """The only time that she names is wanted, whatever happens then, if she goes on to say so: "é quando posso"."""
    if not (mention.is_bare or mention.stance is Stance.UNKNOWN):
        return
    is_dated = any(part.symbol == "DAYS" for part in mention.parts)
    if sentence.has(
        "e quando eu? posso|consigo",
        "e a|o? unica|unico? ai|h|horario|dia que eu? posso|consigo",
        "unica brecha|janela",
        "aproveitar|aproveito",
    ) or (is_dated and sentence.has("MENTION|REFUSED ... e ja|eu* queria|gostaria")):
        mention.stance, mention.beside = Stance.WANTED, ()


def without_the_incidental(mentions: list[Mention]) -> list[Mention]:
    """What she asks for outweighs what she only names: "a nenê mama às 9, marca às 10"."""
    wished = [one for one in mentions if one.stance in WISHED and one.parts[0].link != "ou"]
    asked = [one for one in wished if not one.is_bare and one.parts[0].value not in (ANY_HOUR, ANY_WEEKDAY)]

    def is_outweighed(one: Mention) -> bool:
        rivals = (other for other in asked if (other.has_days if one.has_days else other.has_hours))
        return one.is_incidental and one in wished and any(not _go_together(one, other) for other in rivals)

    return [one for one in mentions if not is_outweighed(one)]


def _go_together(one: Mention, other: Mention) -> bool:
    """Whether one may narrow the other, as a week and a weekday do, or two periods that overlap."""
    first, second = one.parts[0], other.parts[0]
    if first.symbol == second.symbol and first.symbol in {"DAYS", "HOURS"}:
        return bool(max(first.value.first, second.value.first) <= min(first.value.last, second.value.last))
    if first.symbol == second.symbol == "WEEKDAYS":
        return bool(first.value & second.value)
    return first.symbol != second.symbol


def about_the_visit(sentence: ParsedMessage, mentions: list[Mention], today: date) -> tuple[list[Mention], bool]:
    """Leaves only what is wanted or ruled out, and says whether that took a guess."""
    kept: list[Mention] = []
    is_a_guess = False
    wants_days = any(one.stance in WISHED and one.has_days for one in mentions)
    wants_hours = any(one.stance in WISHED and one.has_hours for one in mentions)
    wants_any = wants_days or wants_hours
    for mention in mentions:
        dates = [part.value for part in mention.parts if part.symbol == "DAYS"]
        is_ahead = mention.stance is Stance.STORY and any(_may_be_the_visit(part, today) for part in mention.parts)
        if is_ahead:
            mention.stance = Stance.EVENT if wants_days and mention.has_days else Stance.UNKNOWN
        if mention.stance in {Stance.UNKNOWN, Stance.EVENT} and sentence.has("aproveitar|aproveito"):
            mention.stance = Stance.WANTED
        if mention.stance is Stance.EVENT and wants_days and not mention.has_hours:
            continue
        if mention.stance is Stance.EVENT and dates and sentence.has(_DEADLINE):
            mention = Mention([Part("DAYS", days_before(today, min(dates)), ",")], Stance.WANTED)
        elif mention.stance in {Stance.EVENT, Stance.UNKNOWN}:
            mention.stance = Stance.BUSY if wants_any else Stance.WANTED
            is_settled = wants_days if mention.has_days else wants_hours
            is_a_guess = is_a_guess or not (is_settled or (wants_any and mention.is_a_reason))
        if mention.stance not in {Stance.PAST, Stance.STORY}:
            kept.append(mention)
    return kept, is_a_guess


def _may_be_the_visit(part: Part, today: date) -> bool:
    """A story has its months and its parts of the day, but seldom a day or an hour still to come."""
    if part.symbol == "DAYS":
        return bool(today < part.value.last and not 26 < (part.value.last - part.value.first).days < 31)
    return part.symbol != "HOURS" or part.value not in PERIODS


def apply_corrections(mentions: list[Mention]) -> None:
    """A new day replaces the days and a new hour the hours. The rest stands, as does the week around a weekday."""
    wanted = [one for one in mentions if one.stance in WISHED]
    for at, correction in enumerate(wanted):
        if not correction.corrects:
            continue
        correction.parts[0] = correction.parts[0]._replace(link=",")
        keeps_weeks = all(part.symbol != "DAYS" for part in correction.parts)
        replaced = (DAY_SYMBOLS if correction.has_days else frozenset()) | (
            HOUR_SYMBOLS if correction.has_hours else frozenset()
        )
        for earlier in wanted[:at]:
            earlier.parts = [
                part
                for part in earlier.parts
                if part.symbol not in replaced
                or (keeps_weeks and part.symbol == "DAYS" and part.value.first != part.value.last)
            ]
