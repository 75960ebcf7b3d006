"""One spelling for the many ways in which people type a word on a phone."""

import re
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language._text import fold
from language.intent._lexicon import WORDS

_SHORT_FORMS = """
    nao: n naum nau nam | sim: s ss sin sm si cim sium sjm smi yes yep sip simn
    ok: okay okey oki okei oks okok oka okie | que: q ke qe | o que: oq oque | porque: pq | quando: qnd qdo qndo
    quanto: qto qnto qt | voce: vc ce oce vce tu | voces: vcs ces | para: p pra pr | para o: pro | com: c cm cum
    de: d | demais: dimais dms dmais | comigo: cmg | muito: mt mto mtu muinto muitu | muita: mta muinta | tambem: tb tbm tmb
    estou: to tou tow estol | esta: ta tah | estava: tava | e: eh | hoje: hj oje | agora: agr
    amanha: amn amnh | depois: dps dpois | mesmo: msm memo mermo | mesma: msma | tudo: td tds tudinho | nada: nd
    favor: favo fvr | por favor: pf pfv pfvr porfavor porfa pfr plis pls please | beleza: blz blza belezinha
    obrigada: obg obgd obgda obgdo obrig obrigado brigada brigado brigadao obrigadao obrigadinha brigadu grata grato
    valeu: vlw | falou: flw | beijo: bj bjs bjo bjos beijos beijinho beijinhos | abraco: abs abc abracos
    com certeza: concerteza comcerteza | certeza: ctz | mulher: muie | ontem: onti | certinho: certin certim | belezura: bele | pode: pd podi pod | pode ser: podeser pdser | isso: iso issu
    esta bom: tabom tabao | bom dia: bomdia | boa tarde: boatarde | boa noite: boanoite | certo: crt | aqui: aki aq
    quero: qro kero qero kro qr | queria: qria keria | alguem: algm alg | ninguem: ngm | gente: gnt | pessoa: psoa
    falar: flr fla | bebe: bb nenem nene baby bebezinho bebezinha neneh nenen | minha: mnh mha | meu: mew
    mensagem: msg | mensagens: msgs | doutor: dr | doutora: dra | whatsapp: zap wpp whats | telefone: tel fone
    semanas: sems | minutos: min mins | h: hs hr hrs | ultrassom: usg us ultra ultrasom | acho: axo | estamos: tamo
    aham: aha ahan anham uhum uhun unhum humrum arram | confirmo: conf cfm | sangue: sange sangui sanque
    menstruacao: mestruacao | fazer: fzr | tenho: tnh | o mais: omais | me ajuda: miajuda | doendo: duendo
    bolsa: bolca bouca borsa | cabeca: kbca cbca | desculpa: dsclp dscp | quase: qse | de novo: denovo dnv | sangrando: sangano
    de repente: derrepente derepente | a gente: agnt | esta bem: tabem | esta certo: tacerto | atendente: atend atd
    esta ok: taok | isso ai: issae
"""
_EXPANSIONS = {
    short: full.strip()
    for entry in re.split(r"[|\n]", _SHORT_FORMS.strip())
    for full, shorts in [entry.split(":")]
    for short in shorts.split()
}
_SOUNDS = [
    (re.compile(written), heard)
    for written, heard in [
        ("[cs]h", "x"),
        ("(?<![ln])h", ""),
        ("[sx]?c(?=[ei])|z", "s"),
        ("qu?|c", "k"),
        ("g(?=[ei])", "j"),
        ("y", "i"),
        ("(?<=[aei])ndo$", "no"),
        ("ou", "o"),
        ("m(?![aeiou])", "n"),
        ("l(?![aeiouh])|w|o$", "u"),
        ("e$", "i"),
        (r"(.)\1+", r"\1"),
    ]
]
_SIGNS = [
    (re.compile(written), meant)
    for written, meant in [
        (r"[\U0001f3fb-\U0001f3ff]", ""),
        (r"[^\W\da-z_]+(?: [^\W\da-z_]+)*", "§"),  # Other scripts: one ligature can unfold into a sentence.
        (r"[:;=]-?[)d]+(?!\w)|<3|\^\^", " 🙂 "),
        (r"[:=]-?[(/\\|](?![\w/])", " 😕 "),
        (r"\bs/(?!n)", "sem "),
        (r"\b([pc])/", r"\1 "),
        (r"\b(dra?|sra?)\.", r"\1 "),
        (r"\.{2,}", " … "),
    ]
]
_TOKEN = re.compile(r"\d{1,20}(?:[:/.,-]\d{1,20}){0,5}|[a-z]{1,40}|\n|[^\s*_\"'“”‘’()\-–—]")
_STOPS = {"\n": ".", "!": ".", ";": ",", ":": ",", "…": ", …", "❓": "?", "❔": "?", "¿": "?"}
_LAUGH = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]){2,}h?")
_SHORTEST_MENDED = 6


def _sound(word: str) -> str:
    for written, heard in _SOUNDS:
        word = written.sub(heard, word)
    return word


def _listed(name: str) -> list[str]:
    return re.sub("#.*", "", files(__package__).joinpath(name).read_text(encoding="utf-8")).split()


_KEY_WORDS = _listed("key_words.txt")
_KNOWN = frozenset(_KEY_WORDS + _listed("lookalikes.txt")) | WORDS
_BY_SOUND = {_sound(word): word for word in _KEY_WORDS}
_BY_INITIAL = {
    initial: [word for word in _KEY_WORDS if word[0] == initial and len(word) >= _SHORTEST_MENDED]
    for initial in {word[0] for word in _KEY_WORDS}
}


@lru_cache(maxsize=8)  # Every reader spells the same message.
def spell(text: str) -> str:
    """Words, numbers, emoji and the marks `,` `.` `?`, one space apart, with short forms and typos mended."""
    folded = fold(text)
    for written, meant in _SIGNS:
        folded = written.sub(meant, folded)
    tokens = (
        _spell_word(token) if "a" <= token[0] <= "z" else _STOPS.get(token, token) for token in _TOKEN.findall(folded)
    )
    return re.sub(r"([,.?])(?: \1(?!\S))+", r"\1", " ".join(tokens)).strip(" .,")


@lru_cache(maxsize=4096)
def _spell_word(word: str) -> str:
    if _LAUGH.fullmatch(word) and word not in _EXPANSIONS:
        return "kkk"
    unstretched = re.sub(r"(.)\1{2,}", r"\1", word)
    single = re.sub(r"(.)\1+", r"\1", word)
    for form in (word, unstretched, single):
        if form in _EXPANSIONS:
            return _EXPANSIONS[form]
        if form in _KNOWN:
            return form
    return _BY_SOUND.get(_sound(word)) or _mend(unstretched)


def _mend(word: str) -> str:
    """The key word that is one slip of the finger away. Another ending is grammar, and no slip."""
    found = process.extractOne(word, _BY_INITIAL.get(word[0], []), scorer=OSA.distance, score_cutoff=1)
    if not found or re.sub("[aeiou]?[msru]?$", "", word) == re.sub("[aeiou]?[msru]?$", "", found[0]):
        return word
    return found[0]
