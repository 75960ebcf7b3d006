"""The words we know, and the one spelling that the grammar sees for each."""

from collections.abc import Iterator
from importlib.resources import files


def _word_list(name: str) -> frozenset[str]:
    return frozenset(files(__package__).joinpath(name).read_text(encoding="utf-8").split())


def _numbered(words: str, start: int = 0, step: int = 1) -> dict[str, int]:
    return {word: start + step * index for index, group in enumerate(words.split()) for word in group.split("|")}


COMMON_WORDS = _word_list("common_words.txt")
"""Everyday words that are no part of a name."""
FIRST_NAMES = _word_list("first_names.txt")
"""Frequent ones. They only break ties: a name need not be listed."""
SURNAMES = _word_list("surnames.txt")
"""Frequent ones, and the first names that are also words: "Leite", "Flor"."""
ORDINARY_WORDS = _word_list("ordinary_words.txt")
"""Words beyond the everyday ones. One of them is part of a name only where its place or its capital says so."""

WEEKDAYS = _numbered("segunda terca quarta quinta sexta sabado domingo")
MONTHS = _numbered("janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro", 1)
SHORT_MONTHS = _numbered("jan fev mar abr mai jun jul ago set out nov", 1)
ORDINALS = _numbered(
    "primeiro|primeira segundo|segunda terceiro|terceira|terca quarto|quarta quinto|quinta sexto|sexta "
    "setimo|setima oitavo|oitava nono|nona decimo|decima",
    1,
)
NUMBERS = {
    **_numbered("zero um|uma dois|duas tres|treis quatro cinco seis sete oito nove dez onze doze treze"),
    **_numbered("catorze|quatorze quinze dezesseis|dezeseis dezessete|dezesete dezoito dezenove", 14),
    **_numbered("vinte trinta quarenta cinquenta|cincoenta sessenta setenta oitenta noventa", 20, 10),
    **_numbered(
        "cem|cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos mil", 100, 100
    ),
}

_ABBREVIATIONS = {
    "abril": "abrl",
    "março": "marso",
    "amanha": "amn amnh amanh amh amanhan amanham",
    "antes": "ants",
    "beleza": "blz blzinha belezinha",
    "celular": "cel",
    "chamo": "xamo",
    "com": "c",
    "cpf": "cfp cpj cf cpff ccpf cppf",
    "data": "dt",
    "depois": "dps dpois dp dpos despois",
    "domingo": "dom",
    "doutor": "dr dotor",
    "doutora": "dra dotora",
    "e": "eh",
    "esta": "ta",
    "estava": "tava",
    "estou": "to tou tow",
    "favor": "pf pfv pfvr pff porfavor porfa",
    "feira": "feiras fera",
    "h": "hs hr hrs hras hora horas hors oras",
    "hoje": "hj oje hje",
    "horario": "orario hrario",
    "manha": "manhas mnh manhan manham matutino demanha",
    "menstruacao": "mestruacao menstrucao mentruacao menstr",
    "mesmo": "msm memo",
    "minutos": "min mins",
    "muito": "mt mto",
    "nao": "n naum nn",
    "nasc": "nasci nascida nascido nasceu naci nacida nacido datanasc dtnasc nacimento nsc dn aniversario niver",
    "noite": "anoite noiti noit denoite",
    "nome": "nomi nme",
    "numero": "nr nro",
    "obrigada": "obg obgd obgda brigada brigado obrigado",
    "opcao": "op opc opcap opsao opicao alternativa item",
    "para": "pra pro p pr",
    "pode": "pd podi",
    "porque": "pq",
    "posso": "poso",
    "primeiro": "premeiro primeirinho primeirao",
    "primeira": "premeira primeirinha",
    "proxima": "prox proximo proximos proximas",
    "qualquer": "qq qlq qlqr qqr qualqer qquer",
    "quando": "qdo qnd qndo",
    "quarta": "qua qrta quartas",
    "que": "q",
    "quero": "qro kero",
    "quinta": "qui qnta quintas",
    "responsavel": "resp",
    "sabado": "sab sabados sabadao",
    "segunda": "seg segundas sgd",
    "semana": "semanas sems smn smns semanass",
    "sexta": "sex sextas sesta",
    "tambem": "tb tbm",
    "tarde": "tard tardes trd vespertino atarde tardi detarde",
    "telefone": "tel",
    "terca": "tercas tersa",
    "trabalho": "trampo trabaio trab trabalio",
    "tudo": "td",
    "valeu": "vlw",
    "voce": "vc",
    "voces": "vcs",
    "whatsapp": "whats wpp zap",
    ".": "! ? ;",
    "-": "– —",
    "/": "\\",
}
_OFTEN_MISTYPED = (
    "amanha semana semanas segunda quarta quinta sabado domingo proxima proximo depois horario primeiro primeira "
    "segundo terceiro terceira ultimo ultima janeiro fevereiro agosto setembro outubro novembro dezembro "
    "nascimento menstruacao gravida gemeos qualquer possivel responsavel trimestre obrigada "
    "trabalho consigo feriado pascoa almoco quinzena particular"
)


def _slips(word: str) -> Iterator[str]:
    """One letter dropped, doubled or swapped. A wrong letter is not among them: "Amanda" is not "amanhã"."""
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]


def _spellings() -> dict[str, str]:
    short = {variant: word for word, variants in _ABBREVIATIONS.items() for variant in variants.split()}
    words = _OFTEN_MISTYPED.split()
    real = COMMON_WORDS | FIRST_NAMES | {*words, "quintana", "quina", "aranha"}
    slips = {slip: short.get(word, word) for word in words for slip in _slips(word) if slip not in real}
    # "2º" is "segundo" and "2ª" is "segunda", be it a place in a list or Monday.
    ordinals = {f"{place}{word[-1]}": word for word, place in ORDINALS.items()}
    run_together = {f"{weekday}feira": weekday for weekday in WEEKDAYS}
    return slips | short | ordinals | run_together


SPELLINGS = _spellings()
