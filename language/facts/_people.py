"""Who the visit is for, how old they are, how many babies there are, and which doctor they would rather see."""

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._types import Asked, ForWhom, Gender

_RELATIVES = {
    "filha": "filha", "filhinha": "filha", "filho": "filho", "filhinho": "filho", "mae": "mãe", "pai": "pai",
    "esposa": "esposa", "mulher": "esposa", "esposo": "esposo", "marido": "marido", "irma": "irmã", "irmao": "irmão",
    "namorada": "namorada", "noiva": "noiva", "companheira": "companheira", "sogra": "sogra", "nora": "nora",
    "cunhada": "cunhada", "tia": "tia", "prima": "prima", "sobrinha": "sobrinha", "sobrinho": "sobrinho",
    "neta": "neta", "neto": "neto", "avo": "avó", "vo": "avó", "amiga": "amiga", "vizinha": "vizinha",
    "enteada": "enteada", "afilhada": "afilhada", "funcionaria": "funcionária", "patroa": "patroa",
    "mainha": "mãe", "mamae": "mãe", "painho": "pai", "papai": "pai", "voinha": "avó",
}  # fmt: skip
_RELATIVE = either(_RELATIVES)
_TWINS = "gemeos|gemeas|gemelar|gemelares|gemeo|trigemeos|trigemeas|trigemelar"
_WANT = "prefiro|preferia|preferencia|quero|queria|gostaria|seja|fosse|ser|com|tem|so|somente|apenas|por"
_WOMAN = "mulher|medica|doutora|feminino|mulheres|medicas"
_DOCTOR = "medico|profissional|ginecologista|obstetra|ultrassonografista"
_MAN = "homem|masculino|homens"


def read_twins(sentence: ParsedMessage) -> bool | None:
    if sentence.take(
        f"nao sei se|ainda* e|sao? {_TWINS}",
    ):
        return None
    if sentence.take(
        f"nao e|sao|estou|de|espero|esperando|gravida|gestacao|gravidez|tenho* {_TWINS}",
        f"{_TWINS} nao [{BREAK}]",
        "gestacao|gravidez|feto|bebe unica|unico",
    ):
        return False
    counted = "(NUMBER) bebes|bebe|nenens|nenem|fetos|feto"
    sentence.rewrite("BABIES", lambda count: count if count > 1 else None, counted)
    sentence.rewrite("BABIES", lambda count: count, f"so|apenas|somente e? {counted}", f"{counted} so|apenas")
    sentence.rewrite(
        "BABIES", lambda count: count if count > 1 else None, "[sao|espero|esperando] (NUMBER) meninas|meninos"
    )
    if sentence.take(_TWINS, "gestacao|gravidez multipla|dupla"):
        return True
    return next((count > 1 for count in sentence.values("BABIES")), None)


def read_doctor_gender(sentence: ParsedMessage) -> Gender | None:
    if "?" in sentence.text:  # "É homem ou mulher?" only asks.
        sentence.take(f"[!se|for] e {_MAN}|medico|{_WOMAN} ou {_MAN}|medico|{_WOMAN}")
    if sentence.take(
        f"tanto|faz|se|e|for|pode|ser* {_MAN}|medico ou {_WOMAN} ,? tanto? faz?",
        f"tanto|faz|se|e|for|pode|ser* {_WOMAN} ou {_MAN}|medico ,? tanto? faz?",
        "qualquer NUMBER? dos|das? medico|medica|medicos|medicas|doutor|doutora|profissional",
        "tanto faz o|a|qual medico|medica|doutor|doutora|profissional",
        "medico|medica|profissional tanto faz",
        "sem|tenho preferencia de|por medico|medica|profissional",
    ):
        return Gender.ANY
    refusal = "nao quero|queria|gosto|gostaria|seja|pode|fico|me ... "
    if sentence.take(f"{refusal} {_MAN}", f"{_MAN} nao [{BREAK}|quero]", f"menos|exceto|sem medico? {_MAN}"):
        return Gender.WOMAN
    if sentence.take(f"{refusal} com|seja|ser mulher", "nao quero mulher"):
        return Gender.MAN
    if sentence.take(
        f"medica|doutora|{_DOCTOR} do|sexo|que|seja* mulher|feminino",
        f"{_WANT} de|por|que|seja|ser|com|NUMBER|alguma* mulher|medica|medicas",
        f"{_WANT} NUMBER|alguma doutora",
        f"{_WANT} doutora [{BREAK}]",
        f"[{BREAK}] NUMBER? mulher|medica [{BREAK}]",
    ):
        return Gender.WOMAN
    if sentence.take(
        f"doutor|{_DOCTOR} do|sexo|que|seja* {_MAN}",
        f"{_WANT} de|por|que|seja|ser|com|NUMBER* homem",
        f"[{BREAK}] NUMBER? homem [{BREAK}]",
    ):
        return Gender.MAN
    return None


def read_for_whom(sentence: ParsedMessage) -> tuple[ForWhom | None, str | None]:
    """Who it is for, and what the other person is to her. A relative who only comes along does not count."""
    sentence.rewrite("KIN", _RELATIVES.get, f"minha|meu|NUMBER ({_RELATIVE})")
    if sentence.has("KIN que? de|tem NUMBER anos ,|e|que|ela|ele|esta* precisa|precisando|quer"):
        sentence.rewrite("OTHER", lambda kin: kin, "(KIN) [de|tem|que]")
    sentence.rewrite(
        "OTHER",
        lambda kin: kin,
        "[!levar|junto|pedi|perguntar|ver|falar] para a|o? (KIN) [!ir|assistir|ver|entrar|acompanhar]",
        "[!nome|plano|convenio|cartao|dependente|telefone] e|consulta|exame|ultrassom|dados da|do (KIN)",
        "(KIN) que|esta|ta? precisa|precisando|quer|gravida|gestante",
        "(KIN) que|tambem? tem|vai que|de|tambem? fazer|passar",
        "paciente e a|o? (KIN)",
        f"[{BREAK}|e] (KIN) [¶|.]",
    )
    sentence.rewrite("OTHER", _RELATIVES.get, f"para a|o? ({_RELATIVE})")
    relative = next(iter(sentence.values("OTHER") + sentence.values("KIN")), None)
    if sentence.take(
        "para|eu mim? ,|e|outra|outro NUMBER|outra|outro|a|o|tambem* OTHER",
        "para mim e a? KIN",
        "OTHER e NUMBER|outra|outro|tambem* para? mim|eu",
        "para|somos|sao nos|as? NUMBER pessoas|pacientes",
        "para nos NUMBER",
        "para|pros|pras|dos|das os|as? minhas|meus? NUMBER? filhas|filhos|meninos|meninas|criancas|netos|netas|pais",
        "OTHER e OTHER|KIN",
        "eu e a|o? KIN|OTHER",
        "KIN e eu",
    ):
        return ForWhom.TWO_PEOPLE, relative
    if sentence.take("nao e|seria? para mim", "nao sou eu", "outra pessoa|paciente [!atender]") or sentence.has(
        "OTHER"
    ):
        return ForWhom.OTHER, relative if sentence.has("OTHER") else None
    if sentence.take("marcar|agendar|e|consulta|exame para ela|ele", f"sou a|o? {_RELATIVE} da|do paciente"):
        return ForWhom.OTHER, relative
    # "Pra mim tanto faz" and "fica bom pra mim" say nothing of who is coming.
    if sentence.has(
        "e|seria|sim|consulta|exame|marcar|agendar ,? para mim",
        "para mim mesma|mesmo",
        "[¶] para mim [¶|.|,|sim]",
        "sou eu",
        "eu mesma|mesmo",
    ):
        return ForWhom.SELF, None
    return None, None


def read_age(sentence: ParsedMessage, asked: Asked) -> int | None:
    def years(count: int) -> int | None:
        return int(count) if count <= 120 else None

    sentence.take(
        "ha|faz|fazem|por|uns NUMBER anos|ano", "NUMBER anos|ano atras", "[levar|trazer|com] KIN de NUMBER anos|ano"
    )
    sentence.rewrite("YEARS", years, "(NUMBER) anos|ano|aninhos|aninho", "idade :|e|de* (NUMBER)")
    sentence.rewrite("YEARS", years, f"[ela|ele|OTHER] tem|fez (NUMBER) [{BREAK}]", "[fez] (NUMBER) mes passado")
    sentence.rewrite(
        "YEARS", lambda months: years(months // 12), "[bebe|nenem|KIN|OTHER|ela|ele] de|tem (NUMBER) meses|mes"
    )
    if asked is Asked.AGE:
        sentence.rewrite("YEARS", lambda months: years(months // 12), "[!e] (NUMBER) meses|mes [!passado|que]")
        sentence.rewrite("YEARS", years, f"[!dia|as] (NUMBER) [{BREAK}]")
    return next(iter(sentence.values("YEARS")), None)
