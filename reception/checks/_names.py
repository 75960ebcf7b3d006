"""Doctors, addresses, phones and links that the clinic file does not have."""

import re

from language.claims import VIDEO, cue, read_sentences, respell
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._subject import her_message, visits_at_hand

_PROPER = r"[A-ZÀ-Ú][^\W\d_]+"
_DOCTOR = re.compile(
    rf"\b(?:(?i:dra?\.?ª?|doutora?)|m[ée]dic[ao]|ginecologista|obstetra) [*_]?"
    rf"({_PROPER}(?: (?:d[aeo]s? )?{_PROPER}){{0,3}})"
)
_WORKS_HERE = cue(
    "atende\\w*, temos, tenho, tem, faz, realiza, trabalha, disponivel, horarios?, agend\\w+, marc\\w+, noss[ao]"
)
_STREET = re.compile(
    rf"\b(?i:rua|r\.|av\.?|avenida|alameda|travessa|praça|rodovia|estrada|largo) (?:d[aeo]s? )?"
    rf"((?:{_PROPER}|\d+)(?: (?:d[aeo]s? )?{_PROPER}){{0,4}})(?:,? (?:n[º°o.]+ ?|número )?(\d+)(?![\d:h/]| min))?"
)
_HER_VISIT_IS_AT = re.compile(r"consulta (?:\w+ ){0,3}(?:eh|sera|fica|acontece) na (?:rua|av)")
_PHONE = re.compile(r"(?<![\d/-])(?:\(?\d\d\)? ?)?(?:9 ?)?\d{4}[- ]?\d{4}(?![\d/-])|\b0800[- \d]{7,9}|\b\d{5}-\d{3}\b")
_LINK = re.compile(
    r"https?://[^\s)>]+|(?<![\w.@-])[\w.@-]{1,80}\.(?:com|br|net|org|me|app|ly|gl|io)\b[^\s)>]*|(?<!\w)@\w[\w.]+"
)


def check_doctors(text: str, evidence: Evidence) -> Objection | None:
    doctors = catalogue_of(evidence.clinic).doctors
    # In a reply typed without capitals, only the full stop of the title shows that a name follows.
    for match in (*_DOCTOR.finditer(text), *re.finditer(r"\bdra?\. ([a-zà-ú]+)", text)):
        words = [
            word for word in respell(match[1]).split() if word not in {"de", "da", "do", "das", "dos", "dr", "dra"}
        ]
        if (
            not words
            or frozenset.intersection(*map(doctors.meanings, words))
            or _is_only_repeated(words[0], text, evidence)
        ):
            continue
        known = ", ".join(doctor.name for doctor in evidence.clinic.doctors)
        return Objection("invented_doctor", f"“{match[0]}” não atende na clínica. Atendem: {known}.")
    return None


def _is_only_repeated(name: str, reply: str, evidence: Evidence) -> bool:
    """She may ask for a doctor who does not work here, or name the one who ordered her exam."""
    clauses = [clause for sentence in read_sentences(reply) for clause in sentence.clauses if name in clause.text]
    is_hers = any(name in respell(words) for words in (*evidence.patient_words, *evidence.answers))
    return all(c.negated_at(len(c.text)) or (is_hers and not _WORKS_HERE.search(c.text)) for c in clauses)


def check_whereabouts(text: str, evidence: Evidence) -> Objection | None:
    written = "\n".join([catalogue_of(evidence.clinic).text, *map(respell, evidence.answers)])
    numbers = re.sub(r"[ ().-]", "", "\n".join([written, evidence.clinic.channel, *evidence.patient_words]))
    invented = [
        *(street[0] for street in _STREET.finditer(text) if not _is_an_address(street, written)),
        *(phone for phone in _PHONE.findall(text) if re.sub(r"\D", "", phone) not in numbers),
        *(link for link in _LINK.findall(text) if respell(link).split("//")[-1].rstrip(".,!?/") not in written),
    ]
    if not invented:
        return _check_video_address(text, evidence)
    return Objection(
        "invented_contact",
        f"“{invented[0]}” não está nos dados da clínica. Não invente endereço, telefone, e-mail nem link.",
    )


def _check_video_address(text: str, evidence: Evidence) -> Objection | None:
    """A street given for a video visit would have her travel for nothing."""
    at_hand, reply = visits_at_hand(evidence), respell(text)
    is_by_video = evidence.remote or (at_hand and all(one.remote for one in at_hand))
    is_of_the_clinic = VIDEO.search(reply) or re.search("clinica|presencia|voces", her_message(evidence))
    if is_by_video and _STREET.search(text) and (_HER_VISIT_IS_AT.search(reply) or not is_of_the_clinic):
        return Objection(
            "invented_contact", "A consulta dela é por vídeo, e não tem endereço. Diga isso, e como chega o link."
        )
    return None


def _is_an_address(street: re.Match[str], written: str) -> bool:
    number = rf"\D{{1,30}}{street[2]}(?!\d)" if street[2] else ""
    return bool(re.search(re.escape(respell(street[1])) + number, written))
