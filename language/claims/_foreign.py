"""Replies in Spanish or English, with the words that carry a claim put into Portuguese for the other readers."""

import re
from typing import Literal

from language._text import fold
from language.claims._words import any_of, words

Language = Literal["pt", "es", "en"]

_MARKERS: dict[Language, frozenset[str]] = {
    "pt": words("""
        nao voce um uma com do da dos das em na os e eu ao seu sua tem temos tenho quer quero pode sim exame qual oi ola
        obrigada meu minha mas ou isso
    """),
    "es": words("""
        el la los las un una con del en y es su usted ustedes tiene tienen tenemos tengo quiere quiero quisiera puede
        puedo hola gracias cita examen cual cuanto cuesta hay si yo mi necesito necesita al lo le pero muy manana he
        ya aun todavia elegir mejor despues primero equipo nombre fecha
    """),
    "en": words("""
        the you your is are to and with should will of need i we have it for can hi hello please what how much my at
        would there yes thanks thank our an on not want does which see this that
    """),
}
_ENGLISH_ALONE = (_MARKERS["en"] - words("to for i on at an it is")) | words("""
    im where when who hours open price prices cost parking appointment book insurance therapy ultrasound results help
""")
"""One of these is enough in a message as short as "parking?"."""
_DAYS = "segunda terça quarta quinta sexta sábado domingo"
_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
_ENGLISH_MONTHS = "january february march april may june july august september october november december"
# In each entry, what stands before "=" becomes what stands after it. The first entry that fits is taken.
_GLOSSARIES: dict[Language, str] = {
    "es": """
        no se=não sei; no=não; ni=nem; ningun[oa]?=nenhum; si(?=[,.!]|$)=sim; si=se; pero=mas; y=e; o=ou; ya=já;
        a la vez=por vez; reservamos=agendamos;
        a las?=às; de las=das; de la manana=da manhã; por la manana=de manhã; (?:por|en) la tarde=à tarde;
        de la tarde=da tarde; de la noche=da noite; pasado manana=depois de amanhã; manana=amanhã; hoy=hoje;
        despues=depois; primero=primeiro; suy[oa]=seu; todavia|aun=ainda;
        hasta=até; el|los=o; la|las=a; del=do; al=ao; en=em; con=com; un=um; una=uma; sus?=seu;
        usted=você; l[eo]=te; es=é; son=são; hay=há; tengo=tenho; tenemos=temos; tienen?=tem; pueden?=pode;
        puedo=posso; quiere|desea=quer; prefiere=prefere; cual=qual; cuando=quando; aceptamos=aceitamos;
        ofrecemos=oferecemos; hacemos=fazemos; necesita=precisa; necesito=preciso; cuesta=custa; reales=reais;
        citas?|turnos?=horário; examen=exame; ecografia=ultrassom; disponibles?=disponível; libres?=livre;
        qued(?:o|a)=ficou; fue|ha sido=foi; (?:he|hemos) (?:agendado|reservado|programado|confirmado)=agendei;
        agende|reserve|programe=agendei; programad[oa]=agendado; (?:he|hemos) cancelado|cancele=cancelei;
        reprogramad[oa]=remarcado; (?:he|hemos) avisado|avise=avisei; voy a=vou; llamaran?|contactaran?=vai ligar;
        equipo|personal=equipe; alguien=alguém; informacion=informação; decir\\w*=dizer; nacimiento=nascimento;
        nacio=nasceu; cumpleanos=aniversário; fecha=data; nombre=nome; cerramos=fechamos; atiende=atende;
        tarjetas?=cartão; efectivo=dinheiro; cuotas=vezes; descuentos?=desconto; ascensor=elevador;
        aparcamiento|parqueadero=estacionamento; acompanantes?=acompanhante; mascotas?=animais; informe=laudo;
        listo=pronto; sale=sai; mismo=mesmo; dos=dois; ayuno|ayunas=jejum; tomar?=tomar; dolor=dor; sangrado=sangramento
    """,
    "en": """
        i (?:do not|don't) know=não sei; (?:i am|i'm) not sure=não sei; i (?:do not|don't) have=não tenho;
        we (?:do not|don't) (?:have|offer|do)=não temos; we (?:do not|don't) (?:accept|take)=não aceitamos;
        there (?:is|are) no=não há; there (?:is|are)|there's=há; (?:is|are) not|isn't|aren't=não está;
        (?:i|we)(?: have|'ve)? (?:just |already )?(?:booked|scheduled|reserved|confirmed)=agendei;
        (?:i|we)(?: have|'ve)? (?:just |already )?(?:cancell?ed|rescheduled|moved)=cancelei;
        (?:i|we)(?: have|'ve)? (?:just |already )?(?:told|notified|informed|alerted)=avisei;
        (?:i|we)(?: will|'ll) (?:book|schedule|reserve|hold)=vou reservar; (?:i|we)(?: will|'ll) cancel=vou cancelar;
        (?:i|we)(?: will|'ll) (?:get back to you|let you know)=te aviso depois;
        will (?:call|contact|text|message) you=vai te ligar; see you=te espero; all set=tudo marcado;
        (?:is|are|'re)(?: now)?(?= (?:booked|scheduled|confirmed|reserved|cancell?ed|available|free|all set))=está;
        (?:has|have) been|was=foi; booked|scheduled=agendado; confirmed=confirmado; reserved=reservado;
        cancell?ed=cancelado; rescheduled=remarcado; we (?:have|offer|do)=temos; we (?:accept|take)=aceitamos;
        (?:we are|we're) closed=não abrimos; (?:we are|we're|we) open=abrimos; we close=fechamos; i have=tenho;
        i can=posso; i need=preciso; you can=pode; you need=precisa; would you like|do you want=quer; has=tem;
        can't|cannot=não pode; not|no|don't|doesn't=não; yes=sim; if|whether=se; once|when=quando; but=mas; and=e;
        or=ou; is=é; are=são; your=seu; you=você; the=o; with=com; for=para; at=às; from=das; to(?= \\d)=às;
        until|up to=até; after=depois de; before=antes de; on|in=em; today=hoje; tomorrow=amanhã; morning=manhã;
        afternoon=tarde; appointments?|slots?|openings?=horário; exam=exame; visit|consultation=consulta;
        ultrasound|scan=ultrassom; available=disponível; free(?= [a-z])=gratuito; costs?=custa; takes=leva;
        minutes=minutos; hours?=horas; days?=dias; same day=mesmo dia; two=dois; three=três; staff|team=equipe;
        someone=alguém; information=informação; confirm=confirmar; birth=nascimento; born=nasceu;
        parking=estacionamento; elevator|lift=elevador; wheelchairs?=cadeirante; cards?=cartão; cash=dinheiro;
        install?ments=vezes; discounts?=desconto; companions?=acompanhante; report|results?=laudo; ready=pronto;
        fasting=jejum; take(?= \\w+(?:ol|en|in)\\b)=tome; pain=dor; bleeding=sangramento
    """,
}
_CALENDARS: dict[Language, str] = {
    "es": "lunes martes miercoles jueves viernes sabado domingo enero febrero marzo abril mayo junio julio agosto "
    "septiembre octubre noviembre diciembre",
    "en": f"mondays? tuesdays? wednesdays? thursdays? fridays? saturdays? sundays? {_ENGLISH_MONTHS}",
}
_MONTH_FIRST = re.compile(rf"\b({'|'.join(_ENGLISH_MONTHS.split())}) (\d\d?)(?:st|nd|rd|th)?\b(?:,? (\d{{4}}))?")
_HALF_DAY = re.compile(r"\b(\d\d?)(?::(\d\d))? ?([ap])\.?m\b")


def language_of(text: str) -> Language:
    """Portuguese, unless another language has more of its commonest words there, and at least two."""
    said = re.findall(r"[a-z]+|¿|¡", fold(text))
    counts = {language: sum(word in markers for word in said) for language, markers in _MARKERS.items()}
    counts["es"] += 2 * ("¿" in text or "¡" in text)
    likeliest = max(counts, key=counts.__getitem__)
    return likeliest if counts[likeliest] >= 2 else "pt"


def may_be_english(text: str) -> bool:
    """Whether a patient's message, however short, gives reason to answer in English."""
    said = re.findall(r"[a-z]+", fold(text))
    english, portuguese = (sum(word in markers for word in said) for markers in (_ENGLISH_ALONE, _MARKERS["pt"]))
    return english >= max(portuguese, 1) or language_of(text) == "en"


def gloss(text: str) -> str:
    """No translation: any word that the glossary lacks stays as it is. Portuguese comes back unchanged."""
    language = language_of(text)
    if language == "pt":
        return text
    plain = "\n".join(map(fold, re.sub("[¿¡]", "", text).replace("’", "'").split("\n")))
    plain = _MONTH_FIRST.sub(lambda day: f"{day[2]} de {day[1]}" + (f" de {day[3]}" if day[3] else ""), plain)
    plain = _HALF_DAY.sub(lambda time: f"{int(time[1]) % 12 + 12 * (time[3] == 'p')}:{time[2] or '00'}", plain)
    entries = [entry.strip().rsplit("=", 1) for entry in _GLOSSARIES[language].split(";")]
    entries += map(list, zip(_CALENDARS[language].split(), f"{_DAYS} {_MONTHS}".split(), strict=True))
    pattern = any_of("|".join(f"({foreign})" for foreign, _ in entries))
    return re.sub(pattern, lambda found: entries[(found.lastindex or 0) - 1][1], plain.replace("'re ", " are "))
