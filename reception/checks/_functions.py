"""A function's name, and "done" said of a write that did not succeed."""

import re

from language.claims import Clause, cue, read_sentences, respell
from reception.checks._answers import AN_ERRAND
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection

_IN_AR = (
    "envi|mand|solicit|registr|cadastr|anot|encaminh|providenci|realiz|efetu|process|atualiz|alter|troc|mud|ger|liber"
    "|protocol|lanc|finaliz|salv|grav|cri|despach|separ|aprov|pass|repass|deix|coloc|confirm|acert|arrum"
)
_IN_IR = "ped|emit|inclu|conclu|corrig|resolv|inscrev|inser|consegu"
_PARTICIPLE = f"(?:(?:{_IN_AR})ad|(?:{_IN_IR}|receb)id|feit|aceit|abert|inscrit)[oa]s?"
_NOT_HER_DATA = "(?! (?:[oa] )?(?:seu |sua )?(?:nome|cpf|dados|data|numero|protocolo))"
_I_DID = cue(f"(?:re)?(?:(?:{_IN_AR})u?ei|(?:{_IN_IR})i){_NOT_HER_DATA}, fiz, fizemos, abri, dei, acab(?:ei|amos) de")
_WAS_DONE = cue(f"""
    (?:foi|foram|esta|estao|ficou|ficaram|ja|tudo|sendo) (?:(?!o |a )\\w+ )?{_PARTICIPLE}, deu (?:tudo )?certo,
    com sucesso, a caminho, ^(?!nome|dados|cpf|nao|nada)\\w+(?: via)? {_PARTICIPLE}$
""")
_SOUNDS_DONE = cue(f"""
    ^(?:sim|pronto|isso(?: mesmo)?|com certeza|(?:ja )?(?:foi|deu|esta|vai)(?: sim)?|{_PARTICIPLE})$, tudo (?:certo|ok),
    (?:vai|vao|deve|devem) (?:\\w+ )?(?:receber|chegar|ser|sair|levar|entregar), (?:receber|chegar|ser)ao?,
    chega, recebe, (?:so|pode) (?:aguardar|esperar), fi(?:car?|que) (?:tranquil|sossegad|despreocupad)[oa],
    funcionou, entrou, consta
""")
_NO_GOOD_NEWS = cue(r"""
    falh\w+, recus\w+, erro, problema, sem, pena, posso, podemos, tent\w+, confer\w+, confira, precis\w+,
    diga, diz, dizer, fale, repita, repetir, informe
""")
_NOT_DONE = Objection(
    "false_deed",
    "Nenhuma função confirmou que isso foi feito. Não diga nem dê a entender que foi. Se ainda não a chamou, chame-a; "
    "se ela falhou ou ficou sem confirmação, diga isso e ofereça a equipe.",
)


def check_functions(text: str, evidence: Evidence) -> Objection | None:
    if any("_" in name and name in text for name in evidence.functions):
        return Objection("internals", "Não diga o nome de uma função. Para usá-la, chame-a.")
    if not evidence.may_write or evidence.last_write == "succeeded":
        return None
    clauses = (clause for sentence in read_sentences(text) for clause in sentence.clauses if not clause.asked)
    return _NOT_DONE if any(_says_done(clause, evidence) for clause in clauses) else None


def _says_done(clause: Clause, evidence: Evidence) -> bool:
    if catalogue_of(evidence.clinic).is_quoted(clause.text, 0.8):
        return False
    if evidence.last_write and not evidence.answers_now and _is_good_news(clause):
        return True
    if evidence.last_write:  # it went wrong, and she will take any good news for news of it
        patterns = [_I_DID, _WAS_DONE, _SOUNDS_DONE]
    elif evidence.answers_now and not _asked_for(clause.text) - _asked_for(respell(evidence.answers[-1])):
        patterns = [_I_DID]  # a read may well answer that a thing "foi liberado"
    else:
        patterns = [_I_DID, _WAS_DONE]
    indent = len(clause.text) - len(clause.text.lstrip())
    starts = (indent + found.start() for pattern in patterns for found in pattern.finditer(clause.text.strip()))
    return any(not (clause.negated_at(start) or clause.supposed_at(start)) for start in starts)


def _is_good_news(clause: Clause) -> bool:
    """Whatever it affirms of an errand, since there are too many ways to say "done"."""
    end = len(clause.text)
    is_open = clause.negated_at(end) or clause.supposed_at(end)
    return bool(AN_ERRAND.search(clause.text) and not (is_open or _NO_GOOD_NEWS.search(clause.text)))


def _asked_for(text: str) -> set[str]:
    """The stems of its words for what a write does."""
    return set(re.findall("solicit|registr|cadastr|envi|encaminh", text))
