"""Turns a text that was written for a screen into words that a voice can read."""

import re
from datetime import date

from language.speech._figures import say_figures

_SHORT_FORMS = {
    "dr": "doutor", "dra": "doutora", "drª": "doutora", "drs": "doutores", "dras": "doutoras", "sr": "senhor",
    "sra": "senhora", "prof": "professor", "profa": "professora", "enf": "enfermagem", "av": "Avenida",
    "rod": "Rodovia", "trav": "Travessa", "pça": "Praça", "jd": "Jardim", "sta": "Santa", "sto": "Santo",
    "cj": "conjunto", "conj": "conjunto", "sl": "sala", "apto": "apartamento", "qd": "quadra", "lt": "lote",
    "bl": "bloco", "tel": "telefone", "obs": "observação", "aprox": "aproximadamente", "máx": "máximo",
    "mín": "mínimo", "jr": "Júnior", "vc": "você", "km": "quilômetro", "próx": "próximo", "sáb": "sábado",
}  # fmt: skip
_ONLY_WITH_A_DOT = {
    "r": "Rua", "al": "Alameda", "ed": "Edifício", "ap": "apartamento", "vl": "Vila", "cel": "Coronel",
    "gov": "Governador", "pres": "Presidente", "eng": "Engenheiro", "gen": "General", "estr": "Estrada",
}  # fmt: skip
_BEFORE_A_NAME = re.compile(  # and not within one, where "R." is an initial
    rf"(?:^|(?<=[:,.] )|(?<=\b[Nn]a )|(?<=Avenida )|(?<=Rua ))(?=[A-Z])(?i:({'|'.join(_ONLY_WITH_A_DOT)}))\.(?= \w)"
)
_WEEKDAYS = {
    "seg": "segunda", "ter": "terça", "qua": "quarta", "qui": "quinta", "sex": "sexta", "sab": "sábado",
    "sáb": "sábado", "dom": "domingo",
}  # fmt: skip
_DAY = "|".join(_WEEKDAYS)
_LINK = re.compile(
    r"(?i)(?:https?://|www\.)\S*[^\s.,;:!?)]|\b(?:[\w-]+\.)+(?:com|br|net|org|me|ly|gl|app|io)\b(?:/\S*\w)?"
)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<!\w)@[\w.]*\w")
_ITEM = re.compile(r"^\s*(?:\d{1,2}(?:[.)]| ?[-–])\s|\d\ufe0f?\u20e3|[a-z]\)\s|[-–•·*+>#]+\s)\s*")
_FIRST_ITEM = re.compile(r"(?<=:) (?=1[.)] |[-•*] )")
"""A list that starts on the line that introduces it."""
_UNSPOKEN = re.compile(r"[^\w\s.,;:!?%$+&/@()°'’–—=-]|_|[\ufe0f\u20e3ℹ]")
_SEND, _A_FILE = r"(?:envie|mande|envia|manda|anexe)", r"(?: \w+)? (?:foto|imagem|arquivo|print|pdf)s?\b"
_SPOKEN_FOR = tuple(
    (re.compile(written, re.IGNORECASE), spoken)
    for written, spoken in (
        # The clinic wrote its own texts for WhatsApp, which is what "aqui" means in them.
        (r"\b(?:por )?aqui (?:mesmo )?(?:no|pelo) (?:chat|whatsapp)\b", "pelo WhatsApp"),
        (r"\b(?:por aqui|(?:por |n)est[ae] (?:conversa|chat))\b", "pelo WhatsApp"),
        (rf"\b(?:me |nos )?{_SEND}({_A_FILE})(?![^.!?]*whatsapp)", r"use o WhatsApp para mandar\1"),
        (rf"\b(?:me |nos )?{_SEND}({_A_FILE})", r"é só mandar\1"),
        (r"\b(?:responda|digite|escreva|envie|tecle)(?: com)?(?: o)?(?: n[úu]mero)? \d\b(?: para)?", "diga se quer"),
        (r"\b(?:escreva|escrever) para (?=\w+(?: \w+){0,4} arroba)", "use o e-mail "),
        (r"\bdigite\b", "informe"),
        (r"\b(?:escreva|responda(?: com)?)\b(?! (?:[ao]s? )?(?:question|formul|ficha|pergunta))", "diga"),
        (r"\b(?:digitar|(?<=me )escrever|(?<=só )escrever|(?<=pode )escrever)\b", "dizer"),
        (r"\bclique (?:aqui|n[oa] link|em)\b", "acesse"),
        (r"\bs/n[º°]?(?!\w)", "sem número"),
        (r"\bn\.? ?[º°]\.?|\bn\.(?= ?\d)", "número "),
        (r"\bc/ ?", "com "),
        (r"\bp/ ?", "para "),
        (r"\bs/ ?", "sem "),
        (r"\be/ou\b", "ou"),
        (r"\bex\.?:", "por exemplo,"),
        (r"\betc\b", "e assim por diante"),
        (r"(?<=\w)\((?:a|as|s|es)\)", ""),
        (r"/(?=(?:dia|semana|mês|sessão|hora|pessoa)\b)", " por "),
    )
)  # fmt: skip
_MARKS = (
    (r"/(?=[A-Z]{2}\b)", ", "),
    (r" ?/ ?", " ou "),
    (r" ?\+ ?", " mais "),
    (r" ?& ?", " e "),
    (r"[()=]|[–—]| -+ |(?<!\w)-|-(?!\w)", ", "),
    (r"R\$", "reais"),
    (r"[$%@°ºª]", ""),
    (r"\s+", " "),
    (r" (?=[,.;:!?])", ""),
    (r"[,;:]+(?=[,.;:!?])|(?<=[.!?])[,.;:]+|^[ ,.;:!?]+", ""),
)


def say(text: str, today: date) -> str:
    """One paragraph of plain words, with no digit, emoji, list, link or abbreviation."""
    text = _EMAIL.sub(_email, text)
    text, links = _LINK.subn("uma página da internet", text)
    text = _FIRST_ITEM.sub("\n", text)
    text = " ".join(filter(None, map(_as_a_sentence, text.splitlines())))
    for written, spoken in _SPOKEN_FOR:
        text = written.sub(spoken, text)
    text = say_figures(text, today)
    for mark, words in _MARKS:
        text = re.sub(mark, words, text)
    text = re.sub(r"\b[A-ZÀ-Ú]{4,}\b", _as_a_word, text)
    if links:
        text = re.sub(r"(página da internet[^.!?]*[.!?])", r"\1 A nossa equipe informa qual.", text, count=1)
    return re.sub(r"(?:^|(?<=[.!?] ))\w", lambda first: first[0].upper(), text.strip())


def _as_a_sentence(line: str) -> str:
    line = _UNSPOKEN.sub("", _ITEM.sub("", line).replace("|", ",").replace("…", ".").replace("→", ",")).strip()
    line = _in_full(line)
    return line if not line or line[-1] in ".!?:;," else f"{line}."


def _email(found: re.Match[str]) -> str:
    words = {"@": " arroba ", ".": " ponto ", "-": " traço ", "_": " traço baixo "}
    return re.sub(r"\bbr$", "bê érre", re.sub(r"[@._-]", lambda mark: words[mark[0]], found[0])).strip()


def _in_full(text: str) -> str:
    def day_range(found: re.Match[str]) -> str:
        return f"{_WEEKDAYS[found[1].lower()]} {'e' if found[2] in 'e/' else 'a'} {_WEEKDAYS[found[3].lower()]}"

    def short_form(found: re.Match[str]) -> str:
        rest = found.string[found.end() :]
        is_last = found[2] and (not rest or (found[1].lower() == "jr" and rest[1:2].isupper()))
        return _SHORT_FORMS[found[1].lower()] + ("." if is_last else "")

    text = re.sub(rf"(?i)\b({_DAY})\.? ?([-–/aàe]) ?({_DAY})\b\.?(?! [a-z]+[aeio]r\b)", day_range, text)
    text = re.sub(
        r"(?i)\b(sab|dom|seg|qua|qui|sex)\b\.?(?=:? (?:\d|das ))", lambda day: _WEEKDAYS[day[1].lower()], text
    )
    text = re.sub(rf"(?i)(?<!\d)(?<!\d )\b({'|'.join(_SHORT_FORMS)})(?!\w)(\.)?", short_form, text)
    text = re.sub(r"(?i)(?<=\d )\b(sl|cj|conj|apto|bl|lt|qd)\b(\.)?", short_form, text)
    return _BEFORE_A_NAME.sub(lambda found: _ONLY_WITH_A_DOT[found[1].lower()], text)


def _as_a_word(found: re.Match[str]) -> str:
    """A voice may spell a word in capitals. One that cannot be pronounced is left to be spelled."""
    return found[0] if re.search(r"^[^AEIOUÁÉÍÓÚÃ]{3}|[^AEIOUÁÉÍÓÚÃÕÊÔ]{4}|NSS$", found[0]) else found[0].capitalize()
