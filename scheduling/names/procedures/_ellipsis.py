"""Names that leave out what the name before them, our question or the clinic's list makes plain."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scheduling.names._words import Word, clause_before
from scheduling.names.procedures._catalogue import Catalogue
from scheduling.names.procedures._runs import ARTICLES, ASIDES, OF, Run
from scheduling.names.procedures._terms import ADJECTIVE, LINKS
from scheduling.names.procedures._vocabulary import HEADS, OBJECTS, VISIT, Concepts, Role, ruled_out, vocabulary

_AND = frozenset({"e", "mais", "tambem", "tb", "tbm", "outro", "outra", "ou", "juntos", "juntas"})
_THAT_OF = re.compile(
    r"(?:^|\b(?:[oae]|eh|so|mas|agora|seria|era|uma?|outr[oa]|pr[oa]) )(?:d[aeo]s?|com)$"
    r"|(?:^|\b(?:e|eh|so|mas|agora|ser|seria|era|quero|queria|prefiro|falta|fazer) )(?:n?[oa]s?)$"
)
"""Before the rest of a name that is not repeated: "dessa vez é o do pescoço"."""
_ASKS_FOR = re.compile(
    r"\b(?:marcar?|agendar?|faz(?:er|em)|custa|valor|preco|cobram?|quer(?:o|ia)|(?:quanto|qto|qnt) \w+)"
    r"(?: (?:[oa]s?|uma?|d[aeo]|n[oa]))*$"
)
_THE_ONE_OF = re.compile(r"\b(?:d|n|pr|pel)?[oa] d[aeo]s?$")
_AFTER_A_LIST = frozenset(
    {"valor", "valores", "preco", "quanto", "qto", "qnt", "qual", "pra", "para", "por", "no", "tem"}
)
_BESIDE_AN_ANSWER = 3
"""Words."""


def completed(catalogue: Catalogue, words: Sequence[Word], run: Run, previous: Run | None, asked: Concepts) -> Run:
    """Returns the run with what it leaves unsaid. `asked` is what the options of our question have in common."""
    vocab = vocabulary()
    said, before = vocab.combine(run.concepts), " ".join(clause_before(words, run.first))
    if not vocab.essential(said):
        if previous and _is_another_grade(catalogue, run, previous, before):
            return replace(run, concepts=vocab.essential(previous.concepts) | said, is_named=True)
        return replace(run, is_named=catalogue.is_a_name(said))
    if vocab.essential(said) == {VISIT} or (
        not run.is_named and vocab.essential(said) <= vocab.having(said, Role.KIND)
    ):
        return replace(run, concepts=said)
    if not run.is_named and previous and (inherited := _inherited(words, run, previous, before)):
        whole = vocab.combine(inherited | run.concepts)
        # "Não é retinografia, é O MAPEAMENTO" names another of ours.
        stands_alone = not (catalogue.has(whole) or vocab.having(said, *OBJECTS)) and catalogue.is_a_first_word(said)
        return replace(run, concepts=said if stands_alone else whole, is_named=True)
    run = replace(run, concepts=said)
    if (
        asked
        and (run.is_named or not previous)
        and (context := _from_our_question(catalogue, words, run, asked, before))
    ):
        return replace(run, concepts=vocab.combine(context | said), is_named=True)
    return replace(
        run, is_named=run.is_named or catalogue.is_a_name(said) or _is_cut_short(catalogue, words, run, before)
    )


def listed_with(catalogue: Catalogue, words: Sequence[Word], run: Run, named: Sequence[Run]) -> Run | None:
    """Returns the name that a site is beside an exam's: "MAMA e transvaginal", "abdome total e PRÓSTATA".

    A clipped name counts there too: "TOPO e paquimetria".
    """
    vocab = vocabulary()
    is_own, is_one = vocab.having(run.concepts, Role.OWN), len(catalogue.meant(run.concepts)) == 1
    if not ((is_own or vocab.having(run.concepts, Role.SITE)) and (is_one or catalogue.is_a_short_name(run.concepts))):
        return None
    opens_the_list = is_own or LINKS.isdisjoint(clause_before(words, run.first)[-1:])
    for other in (one for one in named if VISIT not in one.concepts):
        follows = other.last + 2 == run.first and words[run.first - 1].text == "e"
        if follows or (opens_the_list and run.last + 2 == other.first and words[run.last + 1].text == "e"):
            alike = run.concepts | vocab.having(other.concepts, *HEADS)
            return replace(run, concepts=alike if catalogue.has(alike) else run.concepts)
    return None


def _is_another_grade(catalogue: Catalogue, run: Run, previous: Run, before: str) -> bool:
    """Whether "audiometria tonal e VOCAL" names a second procedure, which it does where the clinic lists them apart."""
    vocab = vocabulary()
    if not (before.endswith(" e") and run.first == previous.last + 2 and vocab.having(previous.concepts, Role.GRADE)):
        return False
    second = catalogue.meant(vocab.essential(previous.concepts) | run.concepts)
    return len(second) == 1 and second != catalogue.meant(previous.concepts, run.concepts)


def _inherited(words: Sequence[Word], run: Run, previous: Run, before: str) -> Concepts:
    """Returns what "ultrassom de mamas e TIREOIDE" or "não a simples, A COM CONTRASTE" takes from the first name."""
    vocab = vocabulary()
    between = {word.text for word in words[previous.last + 1 : run.first]}
    ends = _AND | ASIDES | (_AFTER_A_LIST if between & _AND else set())
    ends_clause = all(word.after_pause or word.text in ends for word in words[run.last + 1 : run.last + 2])
    is_listed = between <= LINKS | _AND | ASIDES and (ends_clause or bool(between & _AND and between & OF))
    if not (is_listed or _THAT_OF.search(before)) or VISIT in previous.concepts:
        return Concepts()
    if vocab.having(run.concepts, *OBJECTS):
        kinds, heads = vocab.having(previous.concepts, Role.KIND), vocab.having(previous.concepts, *HEADS)
        return kinds or ((heads or previous.concepts & {"exame", "-vacina"}) if is_listed else Concepts())
    if vocab.having(run.concepts, Role.QUALIFIER, Role.VARIANT):
        return previous.concepts - vocab.having(previous.concepts, Role.QUALIFIER, Role.GRADE, Role.HINT)
    return Concepts()


def _from_our_question(catalogue: Catalogue, words: Sequence[Word], run: Run, asked: Concepts, before: str) -> Concepts:
    """Asked which teleconsultation, she means one by "dermatologia", even if the clinic has no such."""
    vocab, said = vocabulary(), run.concepts
    shared = asked - ruled_out(said | run.hints)
    kinds = vocab.having(shared, *HEADS, Role.VARIANT)
    for context in (shared, kinds):
        if catalogue.has(context | said):
            return context
    is_an_answer = len(words) - (run.last - run.first + 1) <= _BESIDE_AN_ANSWER or _THAT_OF.search(before)
    return kinds if is_an_answer and vocab.having(said, *HEADS - {Role.SPECIALITY}) <= kinds else Concepts()


def _is_cut_short(catalogue: Catalogue, words: Sequence[Word], run: Run, before: str) -> bool:
    """Whether words that name no service stand for one: "valor da catarata", "a da gripe", "abdome superior"."""
    vocab, said, last_word = vocabulary(), run.concepts, before.rpartition(" ")[2]
    sites, is_own = vocab.having(said, *OBJECTS), bool(vocab.having(said, Role.OWN))
    is_asked_for = _ASKS_FOR.search(before) or (is_own and last_word in ("e", "mais"))
    if is_asked_for and (sites or is_own or vocab.having(said, Role.QUALIFIER)) and catalogue.has(said):
        return True
    is_an_adjective = ADJECTIVE.fullmatch(words[run.first].text) and last_word in ARTICLES | {""}
    if _THE_ONE_OF.search(before) and vocab.having(said, Role.SITE) and len(catalogue.meant(said)) == 1:
        return True
    if is_an_adjective or _THE_ONE_OF.search(before):
        return catalogue.is_a_short_name(said)
    qualifiers = vocab.having(said, Role.QUALIFIER) | said & {"total"}
    is_qualified = sites and qualifiers and last_word not in ("no", "na", "em")
    return bool(is_qualified) and (catalogue.is_a_short_name(said) or catalogue.is_a_short_name(sites))
