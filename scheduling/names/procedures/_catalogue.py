"""A clinic's procedures as concepts, and which of them a set of concepts means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from scheduling.clinic._catalogue import Procedure
from scheduling.names._words import split
from scheduling.names.procedures._specialities import Addition, additions, means
from scheduling.names.procedures._terms import SHORTEST_CLIPPED, Term, TermReader
from scheduling.names.procedures._vocabulary import HEADS, OBJECTS, VISIT, Concepts, Role, ruled_out, vocabulary
from spelling import fold_name

NEAREST = 3
_IDLE = frozenset({"exame", "-vacina", "terapia", "tratamento"})
"""Hints that a name may or may not bother to give."""
_CHILDREN, _FEW_VISITS = frozenset({"infantil", "pediatria", "bebe"}), 2
_IN_DOUBT = "nao_sei_qual"
_OF_SEVERAL_KINDS = frozenset({"exame_imagem"})
_DIUS = frozenset({"cobre", "hormonio", "mirena", "kyleena"})
_ONLY_ON_REQUEST = frozenset({"retorno", "online", "domiciliar", "urgencia"})
_MODES = frozenset({"retorno", "online"})
"""A clinic may list these as procedures, or give a procedure `follow_up` and `remote`."""
_BEFORE_ANOTHER = re.compile(r"(?:avaliacao|consulta) (?:para|pra|p|pre|de cirurgia|de implante)\b")
_ASIDE = re.compile(r"\(([^)]*)\)")
_SITED = frozenset({"ultrassom", "raio_x", "tomografia", "ressonancia", "cirurgia", "vacina", "remover", "biopsia"})
"""With one of these, any other word of a name says where or what, so that the procedure serves no other site."""
_ONLY_ITS_OWN_SITE = frozenset(
    {"limpeza", "implante", "protese", "aparelho", "clareamento", "lente_contato", "extracao", "viscossuplementacao"}
)


@dataclass(frozen=True)
class _Entry:
    name: str
    concepts: Concepts
    """Of its name."""
    wordings: tuple[Concepts, ...]
    """Its name, whole and by parts, and its aliases."""
    lay: tuple[Concepts, ...]
    answers_to: Concepts
    variants: Concepts
    """What she must have said to mean it: "fetal", or the "avaliação" of "Avaliação para implante"."""
    says_where: bool
    modes: Concepts
    """Those that it has by its keys."""

    def serves_any_site(self, service: Concepts) -> bool:
        """As a plain "Raio-X" does, or "Botox"."""
        return not self.says_where and service <= Concepts().union(*self.wordings)


class Catalogue:
    def __init__(self, procedures: Sequence[Procedure], clinic_name: str = "") -> None:
        self.reader = TermReader(
            name
            for one in procedures
            for name in (one.name, _clipped(one), *one.aliases, *one.lay_names, one.speciality)
        )
        self._words = words = vocabulary()
        named = self.concepts(clinic_name).union(*(self.concepts(one.name) for one in procedures))
        self._declared = {one.speciality: self.concepts(one.speciality) for one in procedures if one.speciality}
        self._specialities = words.having(named.union(*self._declared.values()), Role.SPECIALITY)
        self._has_returns = "retorno" in named
        added: dict[str, Addition] = {}
        for speciality, concepts in self._declared.items():
            its_own = {one.name: self.concepts(one.name) for one in procedures if one.speciality == speciality}
            added |= additions(concepts, its_own)
        self._entries = {one.name: self._entry(one, added.get(one.name, Addition())) for one in procedures}
        visits = [one for one in self._entries.values() if VISIT in one.concepts]
        if 2 * sum(not _CHILDREN.isdisjoint(one.concepts) for one in visits) > len(visits) > _FEW_VISITS:
            # At a children's clinic, "o neuro" is the children's one.
            self._entries = {
                name: replace(one, variants=one.variants - _CHILDREN) for name, one in self._entries.items()
            }
        self._keyed = Concepts().union(*(one.modes for one in self._entries.values()))
        self._order = {name: place for place, name in enumerate(self._entries)}
        self._having: dict[str, set[str]] = defaultdict(set)
        for entry in self._entries.values():
            for concept in entry.answers_to:
                self._having[concept].add(entry.name)
        self._wordings = {
            words.essential(one) for entry in self._entries.values() for one in entry.wordings + entry.lay
        }
        # Such as "Exames de rotina", which only its very words can name.
        self._all_hints = {
            one: entry.name
            for entry in self._entries.values()
            for one in entry.wordings
            if one and not words.essential(one)
        }
        self._short_names = {one - words.having(one, Role.KIND) for one in self._wordings}
        self._first_words = {self.concepts(name.partition(" ")[0]) for name in self._entries}
        self.meant = lru_cache(maxsize=1024)(self._meant)
        self.nearest = lru_cache(maxsize=1024)(self._nearest)

    def match(self, name: str) -> tuple[str, ...]:
        """Returns the procedures that a name may be. A word that is not understood rules them all out."""
        words = split(name)
        return () if self.reader.unread(words, self.reader.read(words)) else self.meant(self.concepts(name))

    def concepts(self, name: str) -> Concepts:
        words = split(name)
        terms = self.reader.read(words)
        return self._words.combine(
            Concepts().union(*(without(one) if words[one.first - 1].text == "sem" else one.concepts for one in terms))
        )

    def specialities(self, said: Concepts) -> list[str]:
        """Returns the clinic's specialities that the concepts name. "Neuro" is not "Neuropediatria" if it has both."""
        named = {name: concepts for name, concepts in self._declared.items() if means(said, concepts)}
        variants = self._words.having(said, Role.VARIANT) - _MODES
        exact = [name for name, concepts in named.items() if self._words.having(concepts, Role.VARIANT) == variants]
        return exact or list(named)

    def shared(self, names: Iterable[str]) -> Concepts:
        """Returns what these procedures have in common."""
        entries = [self._entries[name] for name in names if name in self._entries]
        named = Concepts().union(*(entry.concepts for entry in entries))
        return self._words.essential(named.intersection(*(entry.answers_to for entry in entries)))

    def is_a_name(self, said: Concepts) -> bool:
        essential = self._words.essential(said)
        return essential in self._wordings if essential else said in self._all_hints

    def is_a_short_name(self, said: Concepts) -> bool:
        """Whether it is a name without its kind, as "pélvica" is."""
        return self._words.essential(said) in self._short_names

    def is_a_first_word(self, said: Concepts) -> bool:
        """Whether one of the names opens with it."""
        return said in self._first_words

    def has(self, said: Concepts) -> bool:
        """Whether one procedure answers to all of these."""
        return bool(self._having_all(self._words.essential(self._words.combine(said))))

    def is_for_another(self, name: str, said: Concepts, purpose: Concepts) -> bool:
        """Whether its name gives one purpose and she another: "Botox para enxaqueca" and "botox pra ruga"."""
        entry = self._entries[name]
        its_own = self._words.having(entry.concepts, Role.CONDITION, Role.OWN) - said
        is_narrower = (its_own and " para " in fold_name(name)) or self._has_another_service(entry, said)
        hers = self._words.having(purpose, *OBJECTS)
        return bool(is_narrower and hers) and hers.isdisjoint(entry.answers_to)

    def _meant(self, said: Concepts, hints: Concepts = frozenset()) -> tuple[str, ...]:
        """Returns the procedures that have all that was said, and of those the ones that fit best."""
        if modes := said & _MODES:
            return self._in_these_modes(said, hints, modes)
        return self._fitting(said, hints) or self._of_a_speciality(said)

    def _in_these_modes(self, said: Concepts, hints: Concepts, modes: Concepts) -> tuple[str, ...]:
        """Returns those with the keys, or those listed as such, or else the ordinary ones. The flow tells her which."""
        listed = self._fitting(said, hints) if all(mode in self._having for mode in modes) else ()
        if not listed and self._is_any_visit(said):  # "uma teleconsulta, com o cardiologista"
            said |= self._words.having(hints, Role.SPECIALITY)
        if self._is_any_visit(said):
            keyed = [one for one in self._entries.values() if one.modes & modes and modes <= one.modes | one.concepts]
            hers = [one.name for one in keyed if one.answers_to & self._words.having(hints, Role.SPECIALITY)]
            either = tuple(hers or dict.fromkeys([*listed, *(one.name for one in keyed)]))
            return either or (self._meant(said - {"online"}, hints) if modes == _MODES else self._fitting(said, hints))
        for keys in (modes, *(frozenset([mode]) for mode in sorted(modes))):
            if found := self._fitting(said - keys, hints, keys):
                return found
        # Where they are only ever listed as procedures, one that is not on the list is one that the clinic lacks.
        unlisted = {mode for mode in modes if mode in self._keyed or mode not in self._having}
        return listed or (self._meant(said - unlisted, hints) if unlisted else ())

    def _is_any_visit(self, said: Concepts) -> bool:
        return self._words.essential(said) - _MODES == {VISIT}

    def _of_a_speciality(self, said: Concepts) -> tuple[str, ...]:
        """Returns the exams of one that has no consultation, if there are several for her to choose from."""
        needed = self._words.essential(said) - {VISIT}
        if not needed or needed != self._words.having(needed, Role.SPECIALITY) or not self.specialities(needed):
            return ()
        names = sorted(self._having_all(needed), key=self._order.__getitem__)
        return tuple(names) if len(names) > 1 else ()

    def _fitting(self, said: Concepts, hints: Concepts, modes: Concepts = frozenset()) -> tuple[str, ...]:
        words = self._words
        if said in self._all_hints:
            return (self._all_hints[said],)
        if not self._has_returns:
            said -= {"retorno"}
        needed = words.essential(said)
        unwanted = ruled_out(said | hints) - said
        able = [entry for entry in self._able(needed) if unwanted.isdisjoint(entry.concepts) and modes <= entry.modes]
        if _IN_DOUBT in said | hints or not needed.isdisjoint(_OF_SEVERAL_KINDS):
            return tuple(entry.name for entry in able)
        objects = {one for one in words.having(hints, *OBJECTS) if any(one in entry.answers_to for entry in able)}
        if not any(objects <= entry.answers_to for entry in able):  # they point different ways
            hints -= objects
        for hint in (*sorted(said - needed - _IDLE - {"simples"}), *sorted(hints - said - _IDLE)):
            fitting = [one for one in able if hint in one.answers_to | one.modes]
            if hint == "eco":  # alone, it is the heart's
                fitting = [one for one in fitting if "ecocardiograma" in one.concepts and "fetal" not in one.concepts]
            # "Avaliação com a psicóloga" does not point to the one for bariatric surgery.
            if fitting and not (hint == "avaliacao" and all(self._has_another_service(one, said) for one in fitting)):
                able = fitting
                said |= {hint} | words.having(Concepts.intersection(*(one.concepts for one in able)), Role.VARIANT)
        return tuple(entry.name for entry in self._best(able, said))

    def _has_another_service(self, entry: _Entry, said: Concepts) -> bool:
        return bool(self._words.having(entry.concepts - said, Role.SERVICE))

    def _able(self, needed: Concepts) -> list[_Entry]:
        words, entries = self._words, self._entries
        names = self._having_all(needed)
        anywhere, of_any_kind = needed - words.having(needed, *OBJECTS), needed - words.having(needed, Role.KIND)
        if not names and (what := words.having(anywhere, *HEADS, Role.OWN)) and anywhere != {VISIT}:
            names = {name for name in self._having_all(anywhere) if entries[name].serves_any_site(what)}
        for role, other in (OBJECTS, OBJECTS[::-1]):  # "Retirada de pinta" serves the back, and "USG mamas" a lump
            if not names and words.having(needed, other):
                rest = self._having_all(needed - words.having(needed, role))
                names = {name for name in rest if not words.having(entries[name].concepts, role)}
        if not names and VISIT not in needed:  # a list of scans or of vaccines may say only "Tireoide" or "Gripe"
            bare = (name for name in self._having_all(of_any_kind) if "tratamento" not in entries[name].concepts)
            names = {name for name in bare if not words.having(entries[name].concepts, *HEADS)}
        return [entries[name] for name in sorted(names, key=self._order.__getitem__)]

    def _best(self, able: list[_Entry], said: Concepts) -> list[_Entry]:
        words = self._words
        # What they all take without naming it, such as a site, tells none from another.
        needed = words.essential(said)
        named = needed & Concepts().union(*(wording for entry in able for wording in entry.wordings + entry.lay))

        def is_said(wording: Concepts) -> bool:
            unsaid = Concepts() if words.having(named, *HEADS) else words.having(wording, Role.KIND)
            grades = words.having(wording, Role.GRADE) | {one for one in wording if one.startswith("~")}
            return words.essential(wording) - unsaid == named and grades <= said

        if lay := [entry for entry in able if any(needed == words.essential(one) and one <= said for one in entry.lay)]:
            return [entry for entry in able if entry in lay or any(map(is_said, entry.wordings))]
        if exact := [one for one in able if is_said(one.concepts) and one.variants <= said]:
            # Beside "Sessão de fono" there may be "Avaliação de fono", and she has not said which.
            first = [
                one for one in able if is_said(one.concepts - {"avaliacao"}) and "avaliacao" in one.concepts - said
            ]
            either = [one for one in able if one in exact or one in first]
            return [one for one in exact if self._hints_of(one) <= said] or either
        is_only_a_kind = named <= words.having(named, Role.KIND)
        if not is_only_a_kind and (aliased := [one for one in able if any(map(is_said, one.wordings))]):
            return aliased
        usual = [entry for entry in able if entry.concepts & _ONLY_ON_REQUEST <= said]
        plain = [entry for entry in usual if entry.variants <= said | {"avaliacao" if VISIT in said else ""}]
        if simple := [entry for entry in plain if "simples" in said & entry.concepts]:
            return simple
        no_doppler = [entry for entry in plain if "doppler" not in entry.concepts - said]
        if len(no_doppler) == 1 < len(plain) and words.having(named, Role.SITE):
            return no_doppler
        if not plain:  # "ultrassom" may be any, but "ecocardiograma" is not the fetal one
            return able if needed <= words.having(needed, Role.KIND) - {"cirurgia"} else []
        if needed == {"sangue"} and len(usual) == 1:  # our one blood test need not be hers
            return []
        if len(plain) == 1 and not (is_only_a_kind or plain[0].concepts & {"individual", "adulto"}):
            return plain
        return usual

    def _hints_of(self, entry: _Entry) -> Concepts:
        hints = self._words.having(entry.concepts, Role.HINT) - _IDLE
        return frozenset(hint for hint in hints if not hint.startswith("-"))

    def _nearest(self, said: Concepts) -> tuple[str, ...]:
        """Returns the few procedures that share most with what the clinic lacks. A rare concept counts for more."""
        scores = Counter[str]()
        telling = self._words.essential(said) - self._words.having(said, Role.QUALIFIER, Role.VARIANT) - {"remover"}
        shared = [names for concept in telling if (names := self._having.get(concept) or self._akin(concept))]
        if not shared and self._words.having(said, Role.BLOOD_TEST):  # a plain "Coleta de sangue" may serve
            shared = [
                {name for name, one in self._entries.items() if self._words.essential(one.concepts) == {"sangue"}}
            ]
        for names in filter(None, shared):
            scores.update(dict.fromkeys(names, 1 + len(self._entries) // len(names)))
        best = max(scores.values(), default=0)
        near = sorted(
            (name for name in scores if 3 * scores[name] >= 2 * best), key=lambda one: (-scores[one], self._order[one])
        )
        if len(near) > NEAREST and scores[near[NEAREST]] == best:  # none stands out from the others of its kind
            near = [name for name in near if self._words.essential(self._entries[name].concepts) <= said]
        return tuple(near[:NEAREST])

    def _akin(self, concept: str) -> set[str]:
        """Returns the procedures that she may be calling by this concept, which none of them has."""
        return {name for one in self._words.related.get(concept, ()) for name in self._having.get(one, ())}

    def _having_all(self, needed: Concepts) -> set[str]:
        return set.intersection(*(self._having.get(concept, set()) for concept in needed)) if needed else set()

    def _entry(self, procedure: Procedure, added: Addition) -> _Entry:
        words, name = self._words, procedure.name
        concepts, outside = self.concepts(name) | added.unsaid, self.concepts(_ASIDE.sub("", name)) | added.unsaid
        # "Preventivo (citologia)" has two names, but the aside of "Clareamento (caseiro)" is a part of its only one.
        asides = [one for one in map(self.concepts, _ASIDE.findall(name)) if words.having(one, *HEADS)]
        parts = [outside, *asides] if asides or not words.having(concepts - outside, *set(Role) - {Role.OWN}) else []
        wordings = (concepts, *parts, *map(self.concepts, procedure.aliases), *filter(None, [added.alias]))
        lay = tuple(map(self.concepts, procedure.lay_names))
        clipped = words.having(self.concepts(_clipped(procedure)), Role.OWN, Role.QUALIFIER)
        answers_to = words.covered(concepts.union(*wordings, *lay)) | clipped | added.answers_to
        essential = words.essential(outside)
        if VISIT in concepts and essential <= {VISIT, "retorno", "online"}:
            answers_to |= self._specialities
        if "diu" in concepts and concepts.isdisjoint(_DIUS):
            answers_to |= _DIUS
        says_where = (
            words.having(concepts, *OBJECTS)
            or concepts & _ONLY_ITS_OWN_SITE
            or (concepts & _SITED and len(essential) > 1)
        )
        variants = words.having(concepts, Role.VARIANT)
        if _BEFORE_ANOTHER.match(fold_name(name)) and "risco_cirurgico" not in concepts:
            variants |= {"avaliacao"}
        modes = frozenset(mode for mode, key in (("retorno", procedure.follow_up), ("online", procedure.remote)) if key)
        return _Entry(name, concepts, wordings, lay, answers_to, variants, bool(says_where), modes)


def _clipped(procedure: Procedure) -> str:
    """People clip "Mapeamento de retina" to "o mapeamento", and "Nasofibroscopia" to "a naso"."""
    first = fold_name(procedure.name).partition(" ")[0]
    return ", ".join(
        [first, *(first[:end] for end in range(4, min(len(first) - 4, SHORTEST_CLIPPED)) if first[end - 1] == "o")]
    )


def without(term: Term) -> Concepts:
    """Returns what "sem" makes of a term: "sem contraste" is the plain one, and not the one with it."""
    return frozenset({"simples", *(f"-{concept}" for concept in term.concepts - {"ultrassom"})})
