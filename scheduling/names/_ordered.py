"""Which of a clinic's procedures a line of a medical order asks for.

A patient's vague words may mean any procedure that has all that she said. A doctor's mean only the one that has
nothing more and nothing less.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from scheduling.clinic._clinic import Clinic
from scheduling.names._words import Word, split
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
    "transvaginal": "pelve ginecologia utero ovario",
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
    "colonoscopia": "sedacao total",
    "mapa": "pressao arteria",
    "raio_x": "anterior",
    "puncao": "nodulo guiado ultrassom",
    "risco_cirurgico": "avaliacao consulta cardiologia",
    "hemograma": "total plaquetas",
    "colesterol": "total",
    "psa": "total",
    "preventivo": "colo vagina pescoco",
}
"""With the concept on the left, those on the right tell no exam from another."""
_OF_THE_HEART = frozenset({"fetal", "transtoracico", "transesofagico", "estresse"})
_UNSAID_IS_ABSENT = frozenset({"contraste", "angio", "artro", "estresse", "transesofagico", "transretal"})
_TRIMESTERS = frozenset({"primeiro_trimestre", "segundo_trimestre", "terceiro_trimestre"})
_KEPT_APART = re.compile(r"coccix|sacroili|maxil|hematocrito|vulva|faringe")
"""Patients use each of these for another, and the vocabulary follows them."""
_REWRITES = [
    (re.compile(written, re.IGNORECASE), read)
    for written, read in (
        (r"\bc\s?/\s?", "com "),
        (r"\bs\s?/\s?", "sem "),
        (r"\b(com e sem|sem e com)\b", "com"),
        (r"\((?![^)]*(doppler|contrast))[^)]*,[^)]*\)", ""),  # the organs, in an insurer's table
        (r"\b(\d+|duas|tr[eê]s) (incid[eê]ncias|sess[oõ]es)( de)?|\b(de )?fluxo( a cores)?$|\burgente\b", ""),
        (r"(?<=contraste) (EV|IV|(endo|intra)?venoso|iodado)\b|\b(de )?12 deriva\w+", ""),
        (r"\b(sob|pr[eé] e p[oó]s)\b", "com"),
        (r"\b(por )?via abdominal", "transabdominal"),
        (r"\bmembro (\w+)or\b", r"membros \1ores"),
        (r"\bcol\b", "coluna"),
        (r"\bMM[IL1]{2}\b", "MMII"),
        (r"\bcarot[ií]de[oa]s?\b", "carótidas"),
        (r"\b(eco\w*) TT\b", r"\1 transtorácico"),
        (r"(?<=\d)ª", "º"),
        (r"(?<=citologia) onc[oó]tica|\b(gl[aâ]ndula(?! sal)|basal|anteparto|ureteres|ortostase|lado)\b", ""),
        (r"\b(US\.?G?)?TV\b", r"\1 transvaginal"),
        (r"(?<=\w)\.(?=\s|$)", ""),
    )
]
_LOOK_ALIKE = ("aoec", "il1")
_SHORTEST_MENDED = 5
_EITHER_WAY = re.compile(r"\b(?:com ou sem|sem ou com)\b", re.IGNORECASE)
_BETWEEN = re.compile(r"(\s*[,;+/]\s*|\s+e\s+)", re.IGNORECASE)


class Ordered(NamedTuple):
    """One exam of an order. With neither field, it could not be told."""

    names: tuple[str, ...] = ()
    """One procedure, or the few between which the order does not choose."""
    missing: str = ""
    """The order's words for what the clinic does not list. They are all in the vocabulary, so they name no person."""
    places: frozenset[Concepts] = frozenset()
    """Each site and side that it is for, where one procedure serves several."""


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
        words, terms = split(text := self._mended(text)), self._terms(text)
        if not terms or self._reader.unread(words[: terms[0].first], []):
            return False
        said = self._concepts(text)
        is_named = any(self._telling(said) == self._telling(wording) for _, wording in self._wordings)
        is_a_service = terms[0].role in (*HEADS, Role.OPENER) or bool(self._heads(terms[0].concepts))
        return (is_named or is_a_service) and said != self._words.having(said, Role.SPECIALITY)

    def adds_to(self, before: str, text: str) -> bool:
        """Whether it is the rest of a name: "superior", a bare "Doppler", or "morfológico" after "US obstétrico"."""
        terms, words = self._terms(text := self._mended(text)), split(text)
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
        if (whole := self._match(line := self._mended(line))).names:
            return [whole]
        return [one for name in self._names(line) for one in self._match_sites(name)]

    def _mended(self, text: str) -> str:
        """In the vocabulary's words, with a letter put right where the camera made it look like another."""
        text = _rewritten(text)
        for word in self._unread(text)[:2]:
            variants = (
                text[:at] + other + text[at + 1 :]
                for at in range(word.start, word.end)
                for alike in _LOOK_ALIKE
                if text[at].lower() in alike and len(word.text) >= _SHORTEST_MENDED
                for other in alike
            )
            text = min([text, *variants], key=lambda one: len(self._unread(one)))
        return text

    def _unread(self, text: str) -> list[Word]:
        return self._reader.unread(split(text), self._terms(text))

    def _names(self, line: str) -> list[str]:
        """Splits it wherever another exam's name begins."""
        first, *rest = _BETWEEN.split(line)
        names = [first]
        for between, part in zip(rest[::2], rest[1::2], strict=True):
            if self.opens_an_exam(part) and not self.adds_to(names[-1], part):
                names.append(part)
            else:
                names[-1] += between + part
        return names

    def _match_sites(self, name: str) -> list[Ordered]:
        """Two sites may be two exams, unless it is then in doubt which has the Doppler or the contrast."""
        whole, kind = self._match(name), next(iter(self._terms(name)), None)
        if whole.names or not kind or kind.role is not Role.KIND or self._marked(self._concepts(name)):
            return [whole]
        first, *rest = _BETWEEN.split(name)
        parts = [first]
        for between, part in zip(rest[::2], rest[1::2], strict=True):
            if self._words.having(self._concepts(part), Role.SITE):
                parts.append(f"{name[: split(name)[kind.last].end]} {part}")
            else:
                parts[-1] += between + part
        each = [self._match(part) for part in parts]
        return each if any(one.names for one in each) else [whole]

    def _match(self, text: str) -> Ordered:
        words, terms = split(text), self._terms(text)
        strange = [word.start for word in self._unread(text)]
        if not strange and (names := self._same(self._concepts(text))):
            return (
                Ordered(names, places=self._places(self._concepts(text))) if len(names) <= _MOST_OPTIONS else Ordered()
            )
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
        core = self._words.essential(said) - _TRIMESTERS  # a clinic's name may leave the rest unsaid
        finer = any(one < said and (core <= one or not self._heads(one)) for _, one in listed)
        return Ordered() if vaguer or finer or not said else Ordered(missing=known)

    def _places(self, concepts: Concepts) -> frozenset[Concepts]:
        sites = self._words.having(self._telling(concepts), Role.SITE)
        if not (sites & self._words.covers["articulacao"] and concepts & _SIDES):
            return frozenset({sites})
        sides = _SIDES - {"bilateral"} if "bilateral" in concepts else concepts & _SIDES
        return frozenset(sites | {side} for side in sides)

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
        said |= {"urinario"} if {"rim", "bexiga"} <= said else set()
        return said | {"ecocardiograma"} if "eco" in said and said & _OF_THE_HEART else said

    def _telling(self, concepts: Concepts) -> Concepts:
        """Those that tell one exam from another."""
        idle = {*_IDLE.split(), *_SIDES, *(one for concept in concepts for one in _IMPLIED.get(concept, "").split())}
        if self._words.having(concepts, Role.SPECIALITY):
            idle |= {"consulta", "avaliacao"}
        if not self._words.having(concepts, Role.SITE, Role.KIND):  # "estudo urodinâmico completo"
            idle.add("total")
        if self._words.having(concepts, Role.BLOOD_TEST):
            idle.add("sangue")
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
