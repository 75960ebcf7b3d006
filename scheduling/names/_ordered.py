"""Which of a clinic's procedures a line of a medical order asks for.

A patient's vague words may mean any procedure that has all that she said. A doctor's mean only the one that has
nothing more and nothing less.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from scheduling.clinic._clinic import Clinic
from scheduling.names._words import split
from scheduling.names.procedures._catalogue import without
from scheduling.names.procedures._terms import Term, TermReader
from scheduling.names.procedures._vocabulary import HEADS, Concepts, Role, ruled_out, vocabulary

_MOST_OPTIONS, _MOST_WORDS = 3, 14
_SIDES = frozenset({"direito", "esquerdo", "bilateral"})
_IDLE = """exame eco simples rotina digital colorido computadorizado pa perfil 24h regiao rastreamento repouso laudo
    bidimensional jejum sessao controle diagnostica unilateral adulto individual urgencia tonal vocal carga"""
_IMPLIED = {
    "ecocardiograma": "ultrassom doppler coracao transtoracico mapeamento",
    "carotida": "vertebrais arteria",
    "transvaginal": "pelve ginecologia",
    "pelve": "via_abdominal ginecologia mulher",
    "prostata": "via_abdominal",
    "urinario": "rim bexiga",
    "obstetrico": "gravidez fetal via_abdominal",
    "morfologico": "obstetrico gravidez fetal",
    "translucencia": "obstetrico gravidez fetal",
    "3d": "obstetrico gravidez fetal",
    "primeiro_trimestre": "translucencia",
    "mamografia": "mama",
    "densitometria": "osso coluna lombar femur",
    "endoscopia": "sedacao",
    "colonoscopia": "sedacao",
    "mapa": "pressao arteria",
    "hemograma": "total plaquetas",
    "colesterol": "total",
    "psa": "total",
    "preventivo": "colo vagina pescoco",
}
"""With the concept on the left, those on the right tell no exam from another."""
_OF_THE_HEART = frozenset({"fetal", "transtoracico", "transesofagico", "estresse"})
_UNSAID_IS_ABSENT = frozenset({"contraste", "angio", "artro", "estresse", "transesofagico", "transretal"})
_SOMETIMES_UNSAID = frozenset({"total", "primeiro_trimestre", "segundo_trimestre", "terceiro_trimestre"})
_KEPT_APART = re.compile(r"coccix|sacroili|maxil|hematocrito|vulva|faringe")
"""Patients use each of these for another, and the vocabulary follows them."""
_REWRITES = [
    (re.compile(written, re.IGNORECASE), read)
    for written, read in (
        (r"\bc\s?/\s?", "com "),
        (r"\bs\s?/\s?", "sem "),
        (r"\b(com e sem|sem e com)\b", "com"),
        (r"\((?![^)]*(doppler|contrast))[^)]*,[^)]*\)", ""),  # the organs, in an insurer's table
        (r"\b(\d+|duas|tr[eê]s) (incid[eê]ncias|sess[oõ]es)( de)?|\b(de )?fluxo a cores|\burgente\b", ""),
        (r"(?<=contraste) (EV|IV|(endo|intra)?venoso|iodado)\b|\b(de )?12 deriva\w+", ""),
        (r"\b(sob|pr[eé] e p[oó]s)\b", "com"),
        (r"\b(por )?via abdominal", "transabdominal"),
        (r"\bmembro (\w+)or\b", r"membros \1ores"),
        (r"\bcol\b", "coluna"),
        (r"\b[DE]\.?$", ""),
        (r"\bUS\.?G?(?=TV\b)", "US "),
        (r"(?<=\w)\.(?=\s|$)", ""),
    )
]
_EITHER_WAY = re.compile(r"\b(?:com ou sem|sem ou com)\b", re.IGNORECASE)
_BETWEEN = re.compile(r"(\s*[,;+/]\s*|\s+e\s+)", re.IGNORECASE)


class Ordered(NamedTuple):
    """One exam of an order. With neither field, it could not be told."""

    names: tuple[str, ...] = ()
    """One procedure, or the few between which the order does not choose."""
    missing: str = ""
    """The order's words for what the clinic does not list. They are all in the vocabulary, so they name no person."""


class OrderMatcher:
    def __init__(self, clinic: Clinic) -> None:
        written = (_rewritten(name) for one in clinic.procedures for name in (one.name, *one.aliases))
        self._reader = TermReader(written, corrects_slips=False)  # "termografia" is no slip of "tomografia"
        self._words = vocabulary()
        self._wordings: list[tuple[str, Concepts]] = []
        for procedure in clinic.procedures:
            names = {self._concepts(_rewritten(_EITHER_WAY.sub(way, procedure.name))) for way in ("com", "sem")}
            named = self._telling(max(names, key=len))
            # An alias that only shortens the name is for patients: "ecocardio" does not order the fetal one.
            kept = self._marked(named) - {"morfologico", "transvaginal"}
            aliases = [self._concepts(_rewritten(alias)) | kept for alias in procedure.aliases]
            others = [
                alias for alias in aliases if not (self._telling(alias) <= named or self._words.is_only_a_kind(alias))
            ]
            self._wordings += [(procedure.name, wording) for wording in (*names, *others)]

    def opens_an_exam(self, text: str) -> bool:
        """Whether it starts as an exam's name does. A speciality alone is a doctor's title."""
        words, terms = split(text := _rewritten(text)), self._terms(text)
        if not terms or self._reader.unread(words[: terms[0].first], []):
            return False
        said = self._concepts(text)
        is_named = any(self._telling(said) == self._telling(wording) for _, wording in self._wordings)
        is_a_service = terms[0].role in (*HEADS, Role.OPENER) or bool(self._heads(terms[0].concepts))
        return (is_named or is_a_service) and said != self._words.having(said, Role.SPECIALITY)

    def adds_to(self, before: str, text: str) -> bool:
        """Whether it is the rest of a name: "superior", a bare "Doppler", or "morfológico" after "US obstétrico"."""
        terms, words = self._terms(text := _rewritten(text)), split(text)
        if not terms or self._reader.unread(words[: terms[0].first], []):
            return False
        if not self.opens_an_exam(text):
            return True
        if terms[0].role is not Role.TECHNIQUE or self._words.having(said := self._concepts(text), Role.SITE):
            return False
        stands_alone = not said.isdisjoint(_IMPLIED)  # as "transvaginal" does
        return not stands_alone or self._telling(said | self._concepts(before)) == self._telling(said)

    def match(self, line: str) -> list[Ordered]:
        """Returns each exam that the line asks for."""
        whole = self._match(line := _rewritten(line))
        if whole.names or len(parts := self._parts(line)) == 1:
            return [whole]
        each = [self._match(part) for part in parts]
        return each if any(one.names for one in each) or not whole.missing else [whole]

    def _parts(self, line: str) -> list[str]:
        """Splits "US de mamas e axilas", unless that would leave in doubt which part has the Doppler or contrast."""
        first, *rest = _BETWEEN.split(line)
        parts, is_marked = [first], self._marked(self._concepts(line))
        for between, part in zip(rest[::2], rest[1::2], strict=True):
            kind = next((term for term in self._terms(parts[-1])[:1] if term.role is Role.KIND), None)
            if self.opens_an_exam(part) and not self.adds_to(parts[-1], part):
                parts.append(part)
            elif kind and not is_marked and self._words.having(self._concepts(part), Role.SITE, Role.TECHNIQUE):
                parts.append(f"{parts[-1][: split(parts[-1])[kind.last].end]} {part}")
            else:
                parts[-1] += between + part
        return parts

    def _match(self, text: str) -> Ordered:
        words, terms = split(text), self._terms(text)
        strange = [word.start for word in self._reader.unread(words, terms)]
        if not strange and (names := self._same(self._concepts(text))):
            return Ordered(names if len(names) <= _MOST_OPTIONS else ())
        strange += [words[term.first].start for term in terms if term.role is Role.CONDITION]
        strange += [word.start for word in words[_MOST_WORDS:]]
        known = text[: min(strange, default=len(text))].strip(" -–:,;(")
        said = self._telling(concepts := self._concepts(known))
        listed = [(name, self._telling(one)) for name, one in self._wordings if not _are_opposed(concepts, one)]
        if strange:
            may_be_listed = not said or self._same(concepts) or any(said <= one for _, one in listed)
            return Ordered() if may_be_listed else Ordered(missing=f"{known}…")
        vaguer = tuple(dict.fromkeys(name for name, one in listed if said < one and not self._marked(one - said)))
        if 1 < len(vaguer) <= _MOST_OPTIONS and not self._words.is_only_a_kind(said):
            return Ordered(vaguer)
        finer = any(one < said and (said - one <= _SOMETIMES_UNSAID or not self._heads(one)) for _, one in listed)
        return Ordered() if vaguer or finer or not said else Ordered(missing=known)

    def _same(self, concepts: Concepts) -> tuple[str, ...]:
        """The procedures with just these concepts, or else one for any site, such as a plain "Raio-X"."""
        said = self._telling(concepts)
        sites = self._words.having(said, Role.SITE)
        wanted = [said]
        if sites and sites <= self._words.covers["articulacao"]:
            wanted.append(said - sites | {"articulacao"})
        if sites and said - sites == self._words.having(said, Role.KIND):
            wanted.append(said - sites)
        for telling in filter(None, wanted):
            fitting = [
                (name, len(one & concepts) - len((one - concepts) & {"avaliacao", "retorno"}))
                for name, one in self._wordings
                if self._telling(one) == telling and not _are_opposed(concepts, one)
            ]
            if fitting:
                best = max(score for _, score in fitting)
                return tuple(dict.fromkeys(name for name, score in fitting if score == best))
        return ()

    def _terms(self, text: str) -> list[Term]:
        terms = self._reader.read(words := split(text))
        unlike_any = (one for one in self._reader.unknown_services(words, terms) if len(one.concepts) == 1)
        return sorted([*terms, *unlike_any], key=lambda term: term.first)

    def _concepts(self, text: str) -> Concepts:
        """Without the vocabulary's combinations, which guess at what a patient means."""
        words = split(text)
        said = Concepts(found[0] for word in words if (found := _KEPT_APART.match(word.text))).union(
            *(without(one) if words[one.first - 1].text == "sem" else one.concepts for one in self._terms(text))
        )
        return said | {"ecocardiograma"} if "eco" in said and said & _OF_THE_HEART else said

    def _telling(self, concepts: Concepts) -> Concepts:
        """Those that tell one exam from another."""
        idle = {*_IDLE.split(), *_SIDES, *(one for concept in concepts for one in _IMPLIED.get(concept, "").split())}
        if self._words.having(concepts, Role.SPECIALITY):
            idle |= {"consulta", "avaliacao"}
        if concepts & self._words.covers["articulacao"]:
            idle.add("articulacao")
        return frozenset(one for one in concepts - idle if not one.startswith(("-", "~")))

    def _marked(self, concepts: Concepts) -> Concepts:
        """Those that no doctor leaves unsaid."""
        return self._words.having(concepts, Role.TECHNIQUE, Role.VARIANT) | concepts & _UNSAID_IS_ABSENT

    def _heads(self, concepts: Concepts) -> Concepts:
        return self._words.having(concepts, *HEADS)


order_matcher = lru_cache(maxsize=64)(OrderMatcher)


def _rewritten(text: str) -> str:
    for written, read in _REWRITES:
        text = written.sub(read, text)
    return " ".join(text.split())


def _are_opposed(said: Concepts, listed: Concepts) -> bool:
    is_the_other_side = said & _SIDES and listed & _SIDES and said & _SIDES != listed & _SIDES
    return bool(is_the_other_side or ruled_out(said) & listed & {"doppler", "contraste", "avaliacao"})
