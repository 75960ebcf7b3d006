"""What an exam is like, against the clinic file: its length, its weeks, its preparation, and that it is done here."""

import re

from language.claims import Clause, cue, find_lengths, read_sentences, respell
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._subject import her_message, visits_at_hand
from scheduling import Procedure

_LASTING = cue("dura\\w*, leva, levam, demora\\w*")
_NOT_THE_EXAM = cue(
    "laudo, resultado, espera, antes, jejum, antecedencia, autorizacao, agendamento, marcar, agendar, cheg\\w+"
)
_WEEKS = re.compile(r"\b(?:entre|de|das?) (?:as? )?(\d\d?)a?(?: semanas)? (?:e|a|ate) (?:as? )?(\d\d?)a? semanas?")
_PREPARATIONS = (
    cue("jejum, jejuar, sem comer"),
    cue("bexiga (?:\\w+ )?cheia, ench\\w+ a bexiga, (?:beb|tom)\\w+ (?:\\w+ ){0,4}agua, segur\\w+ (?:o xixi|a urina)"),
    cue("bexiga (?:\\w+ )?vazia, esvazi\\w+"),
)
_NO_PREPARATION = re.compile(r"\b(?:nao (?:\w+ ){1,3}|sem )(?:preparo|preparacao)(?! (?:alem|especial))")


def check_exams(text: str, evidence: Evidence) -> Objection | None:
    clinic, catalogue = evidence.clinic, catalogue_of(evidence.clinic)
    topic = [name for words in evidence.patient_words[-1:] for name in catalogue.procedures.find(respell(words))]
    of_a_return = "retorno" in f"{text} {her_message(evidence)}".lower() or any(
        one.follow_up for one in visits_at_hand(evidence)
    )
    for sentence in read_sentences(text):
        topic = catalogue.procedures.find(sentence.text) or topic
        exams = [clinic.procedure(name) for one in topic for name in one.meanings] or list(clinic.procedures)
        for clause in sentence.clauses:
            if clause.asked or clause.supposed_at(len(clause.text)):
                continue
            is_true = _lasts_so_long(clause, exams, of_a_return) and _is_in_its_weeks(clause, exams)
            if not (is_true and _is_prepared_so(clause, exams, evidence)):
                return Objection(
                    "wrong_exam",
                    f"“{clause.text.strip()}” não confere com os dados da clínica. "
                    "Copie deles a duração, as semanas e o preparo, sem acrescentar nada.",
                )
    return None


def _lasts_so_long(clause: Clause, exams: list[Procedure], of_a_return: bool) -> bool:
    lasting = _LASTING.search(clause.text)
    if not lasting or _NOT_THE_EXAM.search(clause.sentence) or clause.negated_at(lasting.start()):
        return True
    said = find_lengths(clause.text[lasting.end() :])
    lengths = {exam.minutes_for(twins) for exam in exams for twins in (False, True)}
    lengths |= {exam.minutes_for(False, follow_up=True) for exam in exams if of_a_return}
    if re.search(r"junt|total|dois|duas| e [ao] ", clause.sentence):
        lengths |= {one + other + third for one in lengths for other in lengths for third in {0, *lengths}}
    return not said or any(min(said) <= length <= max(said) for length in lengths)


def _is_in_its_weeks(clause: Clause, exams: list[Procedure]) -> bool:
    said = _WEEKS.search(clause.text + clause.after)
    windows = [exam.gestational_window for exam in exams if exam.gestational_window]
    if not said or not windows or "voce" in clause.text:
        return True
    first, last = map(int, said.groups())
    # A window that ends at 13 weeks and 6 days is commonly told as ending at 14.
    return any(first == window.first // 7 and last in {window.last // 7, (window.last + 1) // 7} for window in windows)


def _is_prepared_so(clause: Clause, exams: list[Procedure], evidence: Evidence) -> bool:
    written = [respell(exam.preparation) for exam in exams]
    if _NO_PREPARATION.search(clause.text) and not re.search(r"\b(?:so|apenas|basta|alem|outro)\b", clause.sentence):
        return not all(written)
    for preparation in _PREPARATIONS:
        if not (said := preparation.search(clause.text)):
            continue
        asking = [own for own in written if preparation.search(own.replace("nao urine", "bexiga cheia"))]
        if clause.negated_at(len(clause.text)) or clause.text[: said.start()].endswith("sem "):
            return len(asking) < len(written) or not clause.negated_at(said.start())
        numbers = set(re.findall(r"\d+(?= ?(?:h\b|horas|copos|litro))", clause.text)) - {"1"}
        is_its_own = any(numbers <= set(re.findall(r"\d+", own)) for own in asking)
        return is_its_own or "sobre" in clause.text or catalogue_of(evidence.clinic).is_quoted(clause.text, 1)
    return True
