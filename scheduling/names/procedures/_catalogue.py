"""A clinic's procedures as concepts, and which of them a set of concepts means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scheduling.clinic._catalogue import Procedure
from scheduling.names._words import split
from scheduling.names.procedures._terms import Term, TermReader
from scheduling.names.procedures._vocabulary import HEADS, VISIT, Concepts, Role, vocabulary

_NEAREST = 3
_ASIDE = re.compile(r"\(([^)]*)\)")
_SITED = frozenset({"ultrassom", "raio_x", "tomografia", "ressonancia", "cirurgia", "vacina", "remover", "biopsia"})
"""With one of these, any other word of a name says where or what, so that the procedure serves no other site."""
_ONLY_ITS_OWN_SITE = frozenset({"limpeza", "implante", "protese", "aparelho", "clareamento", "lente_contato"})


@dataclass(frozen=True)
class _Entry:
    name: str
    concepts: Concepts
    """Of its name."""
    wordings: tuple[Concepts, ...]
    """Its name, whole and by parts, and its aliases."""
    lay: tuple[Concepts, ...]
    answers_to: Concepts
    open_to: frozenset[Role]
    """The roles of which it takes any concept, as "Raio-X" takes any site."""


class Catalogue:
    def __init__(self, procedures: Sequence[Procedure], clinic_name: str = "") -> None:
        self.reader = TermReader(name for one in procedures for name in (one.name, *one.aliases, *one.lay_names))
        self._words = words = vocabulary()
        named = self.concepts(clinic_name).union(*(self.concepts(one.name) for one in procedures))
        self._specialities = words.having(named, Role.SPECIALITY)
        self._has_returns = "retorno" in named
        self._entries = {one.name: self._entry(one) for one in procedures}
        self._order = {name: place for place, name in enumerate(self._entries)}
        self._having: dict[str, set[str]] = defaultdict(set)
        for entry in self._entries.values():
            for concept in entry.answers_to:
                self._having[concept].add(entry.name)
        self._wordings = {words.essential(one) for entry in self._entries.values() for one in entry.wordings + entry.lay}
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

    def shared(self, names: Iterable[str]) -> Concepts:
        """Returns what these procedures have in common."""
        entries = [self._entries[name] for name in names if name in self._entries]
        named = Concepts().union(*(entry.concepts for entry in entries))
        return self._words.essential(named.intersection(*(entry.answers_to for entry in entries)))

    def is_a_name(self, said: Concepts) -> bool:
        return self._words.essential(said) in self._wordings

    def has(self, said: Concepts) -> bool:
        """Whether one procedure answers to all of these."""
        return bool(self._having_all(self._words.essential(self._words.combine(said))))

    def _meant(self, said: Concepts, hints: Concepts = frozenset()) -> tuple[str, ...]:
        """Returns the procedures that have all that was said, and of those the ones that fit best."""
        words = self._words
        if not self._has_returns:
            said -= {"retorno"}
        needed = words.essential(said)
        ruled_out = {concept[1:] for concept in said | hints if concept.startswith("-")} - said
        able = [entry for entry in self._able(needed) if ruled_out.isdisjoint(entry.concepts)]
        for hint in (*sorted(said - needed), *sorted(hints - said)):
            if hint not in ("exame", "simples") and (fitting := [one for one in able if hint in one.answers_to]):
                able, said = fitting, said | {hint}
        return tuple(entry.name for entry in self._best(able, said))

    def _able(self, needed: Concepts) -> list[_Entry]:
        names = self._having_all(needed)
        for role in (Role.SITE, Role.KIND):
            rest = needed - self._words.having(needed, role)
            if not names and rest != needed and (role is Role.KIND or self._words.having(rest, *HEADS, Role.OWN)):
                names = {name for name in self._having_all(rest) if role in self._entries[name].open_to}
        return [self._entries[name] for name in sorted(names, key=self._order.__getitem__)]

    def _best(self, able: list[_Entry], said: Concepts) -> list[_Entry]:
        words = self._words
        # What they all take without naming it, as a site or a speciality, tells none from another.
        needed = words.essential(said)
        named = needed & Concepts().union(*(wording for entry in able for wording in entry.wordings + entry.lay))

        def is_said(wording: Concepts) -> bool:
            return words.essential(wording) == named and words.having(wording, Role.GRADE) <= said

        is_vague = named <= {VISIT} or (named != needed and not named - words.having(named, Role.KIND))
        if lay := [entry for entry in able if needed in map(words.essential, entry.lay)]:
            return [entry for entry in able if entry in lay or any(map(is_said, entry.wordings))]
        if exact := [one for one in able if is_said(one.concepts)] or [
            one for one in able if not is_vague and any(map(is_said, one.wordings))
        ]:
            return exact
        plain = [entry for entry in able if words.having(entry.concepts, Role.VARIANT) <= said]
        if "simples" in said:
            return [entry for entry in plain if "simples" in entry.concepts] or plain
        # "Ultrassom" may be any, but "ecocardiograma" is not the fetal one.
        return able if needed <= words.having(needed, Role.KIND) and not (plain and VISIT in needed) else plain

    def _nearest(self, said: Concepts) -> tuple[str, ...]:
        """Returns the few procedures that share most with what the clinic lacks. A rare concept counts for more."""
        scores = Counter[str]()
        shared = [names for concept in self._words.essential(said) if (names := self._having.get(concept))]
        for names in shared:
            scores.update(dict.fromkeys(names, 1 + len(self._entries) // len(names)))
        best = max(scores.values(), default=0)
        near = sorted((name for name in scores if 2 * scores[name] > best), key=lambda one: (-scores[one], self._order[one]))
        if len(near) > _NEAREST and scores[near[_NEAREST]] == best:  # none stands out from the others of its kind
            near = [name for name in near if len(self._words.essential(self._entries[name].concepts)) == 1]
        return tuple(near[:_NEAREST])

    def _having_all(self, needed: Concepts) -> set[str]:
        return set.intersection(*(self._having.get(concept, set()) for concept in needed)) if needed else set()

    def _entry(self, procedure: Procedure) -> _Entry:
        words, name = self._words, procedure.name
        concepts, outside = self.concepts(name), self.concepts(_ASIDE.sub("", name))
        # "Preventivo (citologia)" has two names, but the aside of "Clareamento (caseiro)" is a part of its only one.
        asides = [one for one in map(self.concepts, _ASIDE.findall(name)) if words.having(one, *HEADS)]
        parts = [outside, *asides] if asides or not words.having(concepts - outside, *set(Role) - {Role.OWN}) else []
        wordings = (concepts, *parts, *map(self.concepts, procedure.aliases))
        lay = tuple(map(self.concepts, procedure.lay_names))
        answers_to = words.covered(concepts.union(*wordings, *lay))
        essential = words.essential(outside)
        if VISIT in concepts and not words.having(concepts, Role.SPECIALITY):
            answers_to |= self._specialities if essential <= {VISIT, "retorno", "online"} else set()
        open_to = set()
        says_where = (
            words.having(concepts, Role.SITE) or concepts & _ONLY_ITS_OWN_SITE or (concepts & _SITED and len(essential) > 1)
        )
        if not says_where:
            open_to.add(Role.SITE)
        if not words.having(concepts, *HEADS):
            open_to.add(Role.KIND)
        return _Entry(name, concepts, wordings, lay, answers_to, frozenset(open_to))


def without(term: Term) -> Concepts:
    """Returns what "sem" makes of a term: "sem contraste" is the plain one, and not the one with it."""
    return frozenset({"simples", *(f"-{concept}" for concept in term.concepts - {"ultrassom"})})
