"""Which lines of a page are a doctor's requests. Any other line may name an exam too, and is left alone."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from language.orders._layout import below, rows_of
from ocr import Line, Page
from scheduling import OrderMatcher


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


_VERB = r"(solicito|solicitamos|solicita-se|requisito|pe[cç]o|encaminho|(por\ )?favor\ realizar)\b"
_I_ASK = _pattern(rf"\W*{_VERB}")
_ASKS = _pattern(rf"""\W*(\d+\W+)?
    ( {_VERB}
        (\W+(por|favor|gentileza|a|o|os|de|d[oa]s?|para|realiza[cç][aã]o|seguintes?|abaixo|paciente|acima|s
               |exames(?!\ d)|exame(?=\W*$|\W*(:|abaixo|\(s)))\b)*
    | (exames?|procedimentos?|itens)[\w\ ()]{{0,30}}\b(solicit[ao]d|requisitad)[oa]s?\b(\(s\))?
    | (exames?|procedimentos?|solicita[cç][aã]o|pedido)(\(s\))?\s*(:|$) )\W*""")
_TITLE = _pattern(r"\W*(pedido|solicita[cç][aã]o|requisi[cç][aã]o|guia)\ (m[eé]dic[oa]|sp|de\ (exame|servi|proced))")
_PATIENT = _pattern(r"\W*(\d+\W+)?((paciente|nome|benefici[aá]ri[oa]|sra?)\b|para\s*:|p/)")
_DOCTOR = _pattern(r"\b(crm|cro|cremesp|cremerj)\b")
_ANOTHER_DOCUMENT = _pattern(r"""\W*
    ( laudo(?!\ (m[eé]dico\ )?(para|de)\ solicita) | resultados?\s*(:|$|d[eo]\ ) | conclus[aã]o | achados | t[eé]cnica\b
    | impress[aã]o\ diagn | valor(es)?\ de\ refer | relat[oó]rio | comprovante | recibo | nota\ fiscal | or[cç]amento
    | atest[oa] | declar | agendamento | (instru[cç][oõ]es\ de\ )?preparo\ (para|d[eo])
    | tabela\ de\ (pre[cç]|valor) )""")
_MEDICINE = _pattern(r"\W*uso\ \w+\W*$ | .*\b(tomar|comprimidos?|c[aá]psulas?|gotas|\d+\ ?(mg|mcg|ui))\b")
_REASON = _pattern(r"""\b
    ( (indica[cç][aã]o|hip[oó]tese|justificativa|motivo|suspeita|diagn[oó]stico(?=\s*:)|hist[oó]ri(a|co)|quadro)\b
    | (h\.?d|cid|i\.?c|dum|ig)\b | (dados|informa[cç][oõ]es|resumo)\ cl[ií]nic | devido\ a | (para\ )?investiga
    | obs\b | observa[cç] | (j[aá]\ )?realizad[oa]s?\b | [uú]ltim[oa]\ )""")
_SIGNATURE = _pattern(r"""\W*(dra?|assinatura|assinado|carimbo|atenciosamente|att|grat[oa]|obrigad[oa]|data)\b
    | .*\b(crm|cro)\b | [^\d]{0,30}\d\d?(\ de\ \w+\ de\ |/\d\d?/)\d\d""")
_LABEL = _pattern(r"[^:]{2,25}: | \W*(\d+\W+)?(c[oó]d|descri|qt|quant|tabela|item|car[aá]ter)")
_TICKED = _pattern(r"[(\[]\s*[x✓✔]\s*[)\]]|[☑☒⊠✓✔]|x\ ")
_UNTICKED = _pattern(r"[(\[]\s*[)\]]|[☐□○◯口]|[()\[\]]|[o0]\ ")
_CELL = _pattern(r"(?=[(\[]\s*[x✓✔]?\s*[)\]]|[☐□☑☒⊠])")
_MARK = _pattern(r"([-–—•·*>.]+\s*|\d{1,2}\s*[-–.)]+\s*|[a-h]\)\s*|0\d\s+|\d[\d.-]{6,}\s*[-–]?\s*)+")
_UNFINISHED = _pattern(r"(\b(com|sem|d[aeo]s?|para|por|via)|\ e|\b[cs]/|[,+]|\([^)]*)\s*$")
_HOW = _pattern(r"\b(com|sem|[cs]/)\s*(uso\ de\ |estudo\ )?(contraste|doppler)")
_ADVERTISES = _pattern(r"\w\s*[•|·]\s*\w")
_LONGEST_GAP, _CLOSE = 6, 2.2
"""In heights of a line."""
_SHORTEST_PROSE = 3
"""Words."""
_MOST_WITHOUT_MARKS = 10
"""A longer list with no numbers or bullets is taken for a form on which the doctor circled a few."""


@dataclass
class Request:
    text: str
    line: Line
    """Its last."""
    is_clear: bool
    mark: Literal["", "listed", "ticked", "unticked"] = ""


def requests_in(page: Page, matcher: OrderMatcher) -> list[Request]:
    if (opening := _opening([line for row in rows_of(page) for line in row])) is None:
        return []
    if _PATIENT.match(opening.text):  # it stands at the margin, so that anything left of it is the letterhead's
        page = [line for line in page if line.right > opening.left]
    reader = _Reader(matcher)
    for row in rows_of(below(page, opening, matcher.opens_an_exam)):
        reader.read(row)
    found = reader.requests
    if not _may_be_an_order([line.text for line in page], found):
        return []
    if any(one.line.has_box or one.mark in ("ticked", "unticked") for one in found):
        # A tick by pen may be missed, so a form is never surely read in full.
        return [*(one for one in found if one.mark == "ticked"), Request("", opening, is_clear=False)]
    if reader.is_in_doubt or sum(not one.mark for one in found) > _MOST_WITHOUT_MARKS:
        return []
    scraps = [one for one in found if not (one.is_clear or one.mark)]
    return [replace(one, is_clear=False) if any(_amends(scrap, one) for scrap in scraps) else one for one in found]


def _amends(scrap: Request, request: Request) -> bool:
    """Whether it is written over or beside the request, as a "c/ Doppler" by pen is."""
    is_near = abs(scrap.line.middle - request.line.middle) < _CLOSE * request.line.height
    return is_near and scrap.line.left > request.line.left + request.line.height


def _opening(lines: list[Line]) -> Line | None:
    """The line under which the requests stand: "Solicito", or else the patient's name on a doctor's paper."""
    return next((line for cue in (_ASKS, _PATIENT, _TITLE) for line in lines if cue.match(line.text)), None)


def _may_be_an_order(texts: list[str], found: list[Request]) -> bool:
    """Unless it says "solicito", it must be a doctor's paper, and not a report, a prescription or a receipt."""
    if any(map(_I_ASK.match, texts)):
        return True
    if any(map(_ANOTHER_DOCUMENT.match, texts)):
        return False
    has_prose = any(len(one.text.split()) >= _SHORTEST_PROSE for one in found if not one.is_clear)
    is_a_bare_list = any(map(_DOCTOR.search, texts)) and not (has_prose or any(map(_MEDICINE.match, texts)))
    return is_a_bare_list or any(map(_TITLE.match, texts))


@dataclass
class _Reader:
    """Goes down the rows under the opening."""

    matcher: OrderMatcher
    requests: list[Request] = field(default_factory=list)
    takes: Literal["any", "listed", "none"] = "any"
    """After a clinical indication only a new list counts, and after its heading nothing does."""
    was_asked: bool = False
    has_ended: bool = False
    is_in_doubt: bool = False
    """A remark says how an exam is to be done, and may be about any of them."""
    last: Request | None = None
    """The request that the next row may continue."""

    def read(self, row: list[Line]) -> None:
        ends = self.has_ended or (bool(self.requests) and self._ends_at(row[0]))
        self.has_ended = ends and not _I_ASK.match(row[0].text)
        if not self.has_ended:
            self._read_cells(row)
        elif _REASON.match(row[0].text):
            self._note_remark(row[0].text)

    def _read_cells(self, row: list[Line]) -> None:
        cells = [(text.strip(), line) for line in row for text in _CELL.split(line.text) if text.strip()]
        mark = ""
        for text, line in cells:
            if asks := _ASKS.match(text):
                self.takes, self.last, self.was_asked, text = "any", None, True, text[asks.end() :]
            if re.search(r"[^\W\d_]\.?[^\W\d_]|[^\W\dxX_]\d", text):
                self._read_cell(f"{mark} {text}".strip(), line)
                mark = ""
            elif text:  # a mark, a code or a quantity in a column of its own
                mark = "-" if text.isdecimal() else text
        if self.requests and re.search(r"[(\[☐□☑☒]", mark):  # after the name, where no tick is trusted
            self.requests[-1].mark = "unticked"

    def _ends_at(self, line: Line) -> bool:
        previous = self.requests[-1].line
        is_far = line.middle - previous.middle > _LONGEST_GAP * previous.height
        is_an_item = self.matcher.opens_an_exam(_unmarked(line.text)[1])
        return is_far or (bool(_SIGNATURE.match(line.text)) and not is_an_item)

    def _read_cell(self, cell: str, line: Line) -> None:
        mark, text = _unmarked(cell)
        reason = _REASON.search(text)
        name = text[: reason.start()].strip(" -–(,") if reason else text
        if _ADVERTISES.search(text) or _MEDICINE.match(text):
            self.takes, self.last = "none", None
        elif not name or (_LABEL.match(name) and not self.matcher.opens_an_exam(name)) or _PATIENT.match(name):
            self._note_remark(text)
            if reason:
                self.takes = "listed" if re.search(r":\s*\S|\d", text) else "none"
            self.last = None
        elif self.last and not mark and self._continues(self.last, name, line):
            self.last.text += f" {name}"
            self.last.line, self.last.is_clear = line, self.last.is_clear and line.is_clear
        elif self.takes == "any" or (self.takes == "listed" and mark):
            is_an_exam = self.matcher.opens_an_exam(name)
            is_expected = self.requests or (self.was_asked and not _ASKS.match(line.text))
            if is_an_exam or mark or is_expected or not line.is_clear or self.matcher.adds_to("", name):
                self.last = Request(name, line, line.is_clear and is_an_exam, mark)
                self.requests.append(self.last)
        else:
            self._note_remark(text)
            if self.requests and name[0].isupper() and self.matcher.opens_an_exam(name):  # a request, or a reason?
                self.requests.append(Request(name, line, is_clear=False, mark="listed"))
        if reason and name:  # the rest of the row, and any row that it wraps onto
            self._note_remark(text[reason.start() :])
            self.takes, self.last = "listed" if mark else self.takes, None

    def _continues(self, request: Request, text: str, line: Line) -> bool:
        distance = (line.middle - request.line.middle) / request.line.height
        is_another = self.matcher.opens_an_exam(text)
        if distance < 0.5:
            return not is_another or self.matcher.adds_to(request.text, text)
        is_wrapped = _UNFINISHED.search(request.text) or (text[0].islower() and not is_another)
        is_its_rest = self.matcher.adds_to(request.text, text) or re.match(r"(?i)(com|sem)\b|[cs]/", text)
        return distance < _CLOSE and bool(is_wrapped or is_its_rest or not (line.is_clear or is_another))

    def _note_remark(self, text: str) -> None:
        if how := _HOW.search(text):
            if len(self.requests) == 1 and re.match(r"(?i)\W*obs", text):
                self.requests[0].text += f" {how[0]}"
            else:
                self.is_in_doubt = True


def _unmarked(text: str) -> tuple[Literal["", "listed", "ticked", "unticked"], str]:
    if found := _TICKED.match(text):
        return "ticked", text[found.end() :].strip()
    if found := _UNTICKED.match(text):
        return "unticked", text[found.end() :].strip()
    found = _MARK.match(text)
    return ("listed", text[found.end() :]) if found else ("", text)
