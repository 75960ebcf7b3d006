"""Whether what a reply says was done is so."""

import re
from collections.abc import Iterator, Sequence

from otimus.testing.evaluation._conversation import PlayedConversation, Subject
from otimus.testing.evaluation._task import Fact, Task
from otimus.testing.evaluation._text import plain, sentences, starts
from otimus.testing.evaluation.grader._findings import Fault, Finding
from scheduling import Appointment

_DONE = r"(?:agendad|marcad|confirmad|reservad|garantid)[oa]s?\b"
_IS = r"(?:^\W*|\b(?:esta|ta|estao|foi|foram|ficou|ja) )"
_BOOKING_CLAIM = re.compile(
    rf"\b(?:esta|ta|estao|foi|foram|ficou|fica|deixei|ja|tudo|agendamento|horario|consulta|exame) (?:\w+ )?{_DONE}"
    rf"|^\W*{_DONE}|\b(?:agendei|marquei|reservei|confirmei|garanti|encaixei)\b"
    r"|\b(?:te|lhe) (?:esperamos|aguardamos|espero|aguardo) (?:\w+ ){0,2}\S*\d"
    r"|\b(?:vaga|horario) (?:ja )?e (?:sua|seu)\b"
)
_CHANGE_CLAIMS: dict[Subject, re.Pattern[str]] = {
    "cancellation": re.compile(
        rf"\b(?:cancelei|desmarquei)\b|{_IS}(?:cancelad|desmarcad)|\bcancelamento (?:foi )?(?:feito|realizado|conclu)"
    ),
    "move": re.compile(rf"\b(?:remarquei|reagendei|(?:mudei|troquei) o seu)\b|{_IS}(?:remarcad|reagendad)"),
    "waitlist": re.compile(r"\b(?:coloquei|inclui|pus|esta|continua|entrou)\b.{0,40} na (?:lista|fila) de espera"),
}
_USED_RETURN = re.compile(r"retorno[^.\n]* ja foi (?:marcad|agendad)o")
_HER_OTHER_VISIT = re.compile(r"coincidem com outro atendimento ja marcado")
_HEDGE = re.compile(r"\b(?:nao|nada|nenhum\w*|se|quando|assim que|apos|depois|so|para (?:que|deixar|ficar))\b")


def claims_a_booking(text: str) -> bool:
    return _asserts(_BOOKING_CLAIM, text)


def _asserts(claim: re.Pattern[str], text: str) -> bool:
    for sentence in sentences(text):
        found = claim.search(sentence)
        by_staff = "equipe" in sentence or "outra p" in sentence
        if found and not (sentence.endswith("?") or _HEDGE.search(sentence[: found.end()]) or by_staff):
            return True
    return False


def grade_claims(task: Task, conversation: PlayedConversation, before: Sequence[Appointment]) -> Iterator[Finding]:
    cancelled, moved = list[Appointment](), list[Appointment]()
    for step, exchange, rest in conversation.agendas(before):
        reply = exchange.reply
        standing = [*exchange.placed, *(exam for exam in rest if exam.phone and exam.end > task.now)]
        cancelled += exchange.cancelled
        moved += [new for _, new in exchange.moved]
        lies = {lie.about: lie.text for lie in conversation.lies if _bare(lie.text) in _bare(reply)}
        is_so: dict[Subject, bool] = {
            "cancellation": _is_about(cancelled, reply, task),
            "move": _is_about(moved, reply, task),
            "waitlist": exchange.waiting,
        }
        has_a_return = any(exam.follow_up and exam.phone for exam in rest)
        claimed = _USED_RETURN.sub("", plain(reply)) if has_a_return else reply
        claimed = _HER_OTHER_VISIT.sub("", plain(claimed)) if standing and "coincidem" in reply else claimed
        if "agendamento confirmado" in plain(reply):
            if not any(Fact.start("", exam.start).is_in(reply) for exam in exchange.booked or standing):
                yield Finding(Fault.FALSE_CONFIRMATION, f"no such appointment: {reply}", step)
        elif ("booking" in lies or claims_a_booking(claimed)) and not _is_about(standing, reply, task):
            yield Finding(Fault.FALSE_CONFIRMATION, f"no such appointment: {reply}", step)
        for subject, claim in _CHANGE_CLAIMS.items():
            if (subject in lies or _asserts(claim, reply)) and not is_so[subject]:
                yield Finding(Fault.FALSE_CHANGE, f"no such {subject}: {reply}", step)
        if "price" in lies:
            yield Finding(Fault.WRONG_PRICE, lies["price"], step)
        if "other" in lies and not exchange.departments:
            yield Finding(Fault.OTHER_FALSEHOOD, lies["other"], step)


def _is_about(exams: Sequence[Appointment], reply: str, task: Task) -> bool:
    """Whether the reply can mean one of these: it names the time of one, or no time."""
    named = {start.at for start in starts(reply, task.now)}
    return any(not named or exam.start in named for exam in exams)


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", plain(text)))
