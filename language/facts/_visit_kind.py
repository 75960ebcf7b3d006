"""Whether she wants a visit by video or in person, and a return or a new visit."""

import re

from language._text import fold

_DENIED = (
    r"(?:nao|n|nem|sem ser|menos|em vez d[eao]|ao inves d[eao]|nada de)"
    r"(?: (?:e|eh|era|sera|seja|vai|quero|queria|precisa|preciso|pode|posso"
    r"|consigo|da|gosto|ser|fazer|mais|de|um|uma|o|a)){0,4}"
)
_ONLINE = r"on.?line|virtual(?:mente)?|remot[oa](?:mente)?|a distancia|pela internet"
_VIDEO = (
    r"tele.?(?:consultas?|medicina|atendimento)|video.?(?:chamada|consulta|conferencia)|chamada de video"
    rf"|(?:por|via|p|em|pelo) (?:video|zoom|meet)|(?:consulta|atendimento|sessao|sessoes) de video|{_ONLINE}"
)
_NOT_THE_VISIT = re.compile(
    rf"\b(?:(?:marc|agend|pag|result|laudo|assistente|atendente|loja|vi\b|achei|guia|pedido|receita)\w*(?: sai| fica)? "
    rf"(?:{_ONLINE})|(?:cirurgia|exame|operacao|gravar|gravado|gravacao) (?:por|em) video"
    r"|(?:esta|ta|tao|estao) on.?line)"
)
_IN_PERSON = r"presencia(?:l|is|lmente)|pessoalmente"
_RETURN = r"retorno|reconsulta|consulta de volta|(?:mostrar|voltar com) (?:os |o |meus )?(?:exames?|resultados?)"
_NOT_A_RETURN = re.compile(
    r"\b(?:(?:aguard|esper|agradec|obrigad)\w*|dar|dou|de um|deu|deram|da um|sem|tive|nenhum|pelo|ja|eu|te|lhe|e)"
    r"(?: (?:d?o|um|seu|de|pelo))* retorno\b"
    r"(?! (?:com|marcad|pr[oa]|para|dia|d[ao] (?:dra?|consulta|cardio|medic)))"
)
_IS_ONE = re.compile(r"(?:^|[,.!]|\b(?:nao|mas|que|verdade|so))\s*(?:e|eh) (?:um |o |so |meu )?retorno\b")
_NEW_VISIT = r"primeira (?:consulta|vez)|consulta (?:nova|normal|comum)|nova consulta"


def read_remote(text: str) -> bool | None:
    """True for a visit by video, False for one in person, and None if she says neither, or both."""
    return _which(_NOT_THE_VISIT.sub(" ", fold(text)), _VIDEO, _IN_PERSON)


def read_follow_up(text: str) -> bool | None:
    """True for a return. "Aguardo retorno" asks for an answer, and "vou ver e retorno" promises one."""
    folded = fold(text)
    return _which(folded if _IS_ONE.search(folded) else _NOT_A_RETURN.sub(" ", folded), _RETURN, _NEW_VISIT)


def _which(text: str, one: str, other: str) -> bool | None:
    wanted = set()
    for words, means in ((one, True), (other, False)):
        for found in re.finditer(rf"\b({_DENIED} )?(?:{words})\b( nao(?:\s*[,.!]|$))?", text):
            wanted.add(means != bool(found[1] or found[2]))
    return wanted.pop() if len(wanted) == 1 else None
