"""What names no day or hour: the soonest, any, or something other than what was offered."""

from datetime import time

from language.facts._grammar import BREAK, ParsedMessage
from language.facts._types import Alternative, Edge, Hours, When

ANY_HOUR = Hours(time.min, time.max)
ANY_WEEKDAY = frozenset(range(7))
_SLOT = "horario|horarios|h|opcao|opcoes|vaga|vagas"


def read_leaning(sentence: ParsedMessage, *, has_options: bool) -> When:
    _mark_edges(sentence)
    soonest = sentence.take(
        "mais cedo|rapido|breve|proxima|perto|urgente possivel",
        "mais cedo|rapido|breve|proxima|perto|urgente que [!TIME|as|NUMBER]",
        "quanto antes",
        "quanto mais cedo|rapido",
        "o|a|data|dia|horario|vaga|for|tiver mais cedo|rapido|breve|proxima|perto [!de|da|das|do]",
        f"primeiro|primeira|proxima {_SLOT}|dia|data? que|disponivel|livre|vago|possivel",
        "proxima horario|vaga|data|horarios",
        "primeira vaga|data|oportunidade",
        "assim que possivel|der|tiver|puder",
        "[!nao|sem|e] urgente|urgencia",
        "[!nao] e urgente",
        "para|meio|bem logo|ja [!cedo|depois|apos|de|no|na]",
        "SOONEST",
    )
    any_hour = sentence.mark("HOURS", ANY_HOUR, "qualquer horario|horarios|h|periodo|turno", "tanto faz o|a horario|h")
    any_day = sentence.mark("WEEKDAYS", ANY_WEEKDAY, "qualquer dia|data|dias [!util|uteis|de|da]", "tanto faz o dia")
    no_preference = sentence.take(
        "tanto faz",
        f"qualquer {_SLOT}|NUMBER",
        f"qualquer [{BREAK}|dia]",
        "sem|tenho preferencia [!por|pela|pelo]",
        "nao importa",
        "indiferente",
        "que|quando tiver|der|puder",
        "voce|voces? escolhe|decide [¶|.]",
    )
    move = _read_move(sentence, has_options)
    return When(soonest=soonest, no_preference=no_preference or any_hour or any_day, move=move)


def _mark_edges(sentence: ParsedMessage) -> None:
    slot = "horario|horarios|h|atendimento|paciente|consulta"
    sentence.mark(
        "EDGE",
        Edge.FIRST,
        "primeiro|primeiros horario|horarios|h|atendimento [!que|disponivel|livre|vago|possivel]",
        "primeira h [!da|do]",
        f"primeira|primeiro {slot}|vaga? do dia [!NUMBER]",
        "primeira|primeiro a ser atendida|atendido",
        "assim|logo|h|quando que? a? clinica|voces? abre|abrir|abrem|abrirem",
    )
    sentence.mark(
        "EDGE",
        Edge.LAST,
        "ultimo|ultimos horario|horarios|atendimento",
        f"ultima|ultimo {slot}|vaga? do dia [!NUMBER]",
        "mais tarde possivel",
        "o|horario|quanto mais tarde [que|melhor]",
        "perto|antes|h de voces? fechar|fecharem",
    )


def _read_move(sentence: ParsedMessage, has_options: bool) -> Alternative | None:
    if has_options and sentence.has(
        "mais para? o|a|no? fim|final|finalzinho do|da dia|tarde", "mais para? a|de? noite"
    ):
        return Alternative.LATER
    too = "[!nao|nada|seja|ser|for] muito|tao"
    if has_options and sentence.mark("TOO", True, f"{too} cedo", "cedo demais"):
        return Alternative.LATER
    if has_options and sentence.mark("TOO", True, f"{too} tarde|longe", "tarde|longe demais"):
        return Alternative.EARLIER
    # With no options to count from, these are parts of the day.
    if has_options and sentence.take("mais para? o|a? tarde|tardinha"):
        return Alternative.LATER
    if has_options and sentence.take("mais cedo", "[¶|e|para] antes [¶|.]"):
        return Alternative.EARLIER
    if sentence.mark("OTHER_DAY", True, "[!nos|os|dos] outro|outra|outros|outras dia|dias|data|datas") or sentence.take(
        "mais para? frente|adiante",
        "dia|data seguinte|diferente [!a|ao|DATE|para|em]",
    ):
        return Alternative.OTHER_DAY
    if has_options and sentence.take(
        "esse|nesse|esses|nesses|essa|nessa dia|dias|data eu? nao",
        "nao posso|consigo|da esse|nesse|esses|nesses|nessa dia|dias|data",
        "esse|nesse|esses|nesses|essa|nessa dia|dias|data eu|ja|e|fica|esta|vou|estar|estou* "
        "trabalho|trabalhar|trabalhando|viajo|viajar|viajando|estudo|ocupada|ocupado|ruim|complicado|dificil|impossivel",
        "esse|nesse|nessa dia|data eu|ja* tenho [!tempo|folga|livre|disponibilidade|como|que|vaga|horario|sim]",
    ):
        return Alternative.OTHER_DAY
    more = sentence.take(
        f"mais|outro|outra|outros|outras algum|alguma|NUMBER? {_SLOT}",
        f"tem|teria|mostra|ver|manda|quais|algum|alguma mais|outro|outra|outros|outras "
        f"algum|alguma|nenhum|nada? [{BREAK}|nao|ai|favor]",
        f"[{BREAK}|e] mais|outro|outros|outra|outras [¶|.]",
        f"nenhum|nenhuma desses|dessas|deles|delas|dos|das|serve|da|{_SLOT}",
        "nao posso|consigo|da|gostei|quero|servem|serve em|de? nesses|nessas|esses|desses|nenhum|nenhuma",
        "[¶|em] nenhum|nenhuma [¶|.|,]",
        "esses|essas horarios|opcoes|ai? nao",
        "[¶|e|para] depois [.]",
        "so tem? esses|essas|esse|isso",
    )
    return Alternative.MORE if more else None
