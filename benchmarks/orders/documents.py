"""Invented orders in several layouts, and documents that name exams without ordering them."""

from collections.abc import Callable, Sequence
from random import Random

Rows = list[str]

_PATIENTS = ("Marlene Duarte Prado", "JOÃO VITOR ASSUNÇÃO", "Edna Mapa dos Reis", "Cíntia Albuquerque")
_REASONS = (
    "Dor abdominal a esclarecer",
    "Rotina",
    "Nódulo visto em ultrassom de mamas de 2025",
    "Controle. Ultrassom de tireoide anterior sem alterações",
    "Hipertensão arterial, ECG normal",
)
SERVICES = ("Ultrassom de mamas", "Eletrocardiograma", "Ultrassom de tireoide", "Mamografia digital")
_SIGNATURE = ["", "", "^______________________", "^Dra. Olívia Fontes Brandão", "^CRM-SP 000000"]


def _head(random: Random) -> Rows:
    under = random.choice(["^Rua das Acácias, 120", f"^{' • '.join(SERVICES[1:])}", "^Cardiologia e Ginecologia"])
    return [random.choice(["^CLÍNICA VALE SERENO", "^Centro Médico Aroeira"]), under, ""]


def _marked(exams: Sequence[str], random: Random) -> Rows:
    mark = random.choice(["", "", "- ", "• ", "{}. ", "{}) ", "{} - "])
    return [mark.format(number) + exam for number, exam in enumerate(exams, 1)]


def _letter(exams: Sequence[str], random: Random) -> Rows:
    asks = random.choice(["Solicito:", "SOLICITO", "Solicito os seguintes exames:", "Solicito, por gentileza:"])
    reason = f"{random.choice(['Indicação clínica', 'HD', 'Motivo'])}: {random.choice(_REASONS)}"
    patient = f"Paciente: {random.choice(_PATIENTS)}"
    return [*_head(random), patient, "", asks, *_marked(exams, random), "", reason, *_SIGNATURE, "", *SERVICES[:2]]


def _sentence(exams: Sequence[str], random: Random) -> Rows:
    asks = f"Solicito {random.choice(['', 'a realização de '])}{random.choice([', ', ' + ', '; ']).join(exams)}."
    return [*_head(random), f"Para: {random.choice(_PATIENTS)}", "", asks, "", "CID: R10.4", *_SIGNATURE]


def _printout(exams: Sequence[str], random: Random) -> Rows:
    patient = [f"Nome: {random.choice(_PATIENTS)}", "CPF: 529.982.247-25\tNascimento: 12/03/1990"]
    reason = ["Dados clínicos:", random.choice(_REASONS), ""]
    asked = ["Exames solicitados:", *_marked(exams, random), "", "Campinas, 02 de março de 2027"]
    return [*_head(random), "^SOLICITAÇÃO DE EXAMES", *patient, "", *reason, *asked, *_SIGNATURE]


def _prescription_pad(exams: Sequence[str], random: Random) -> Rows:
    patient = f"Paciente: {random.choice(_PATIENTS)}"
    return [*_head(random), "^RECEITUÁRIO", "", patient, "", *_marked(exams, random), "", "02/03/2027", *_SIGNATURE]


def _insurers_form(exams: Sequence[str], random: Random) -> Rows:
    head = ["^GUIA DE SERVIÇO PROFISSIONAL - SP/SADT", "1 - Registro ANS: 000000", f"10 - Nome: {_PATIENTS[0]}"]
    table = [f"4090{random.randrange(1000, 9999)}\t{exam}" for exam in exams]
    asked = ["Procedimentos ou itens assistenciais solicitados", "Código\tDescrição", *table, ""]
    return [*head, f"23 - Indicação clínica: {random.choice(_REASONS)}", "", *asked, "Assinatura do solicitante"]


LAYOUTS: tuple[Callable[[Sequence[str], Random], Rows], ...]
LAYOUTS = (_letter, _sentence, _printout, _prescription_pad, _insurers_form)


def other_documents(exams: Sequence[str], random: Random) -> dict[str, Rows]:
    """None of them orders any of the exams."""
    head, patient = _head(random), f"Paciente: {random.choice(_PATIENTS)}"
    report = [f"Exame: {exams[0]}", "", "Órgãos de contornos regulares.", "", "Conclusão: sem alterações."]
    medicines = ["Uso oral", "1. Vitamina D 7000 UI", "Tomar uma cápsula por semana", f"Trazer {exams[0]} no retorno"]
    return {
        "report": [*head, patient, "Médico solicitante: Dr. Ivo Prates", *report, *_SIGNATURE],
        "prescription": [*head, "^RECEITUÁRIO", patient, "", *medicines, *_SIGNATURE],
        "receipt": ["^Comprovante de pagamento", "Pix enviado", "Valor: R$ 180,00", f"Nome: {_PATIENTS[0]}", exams[0]],
        "card": ["^SAÚDE AROEIRA", f"Beneficiário: {_PATIENTS[1]}", "0000 1234 5678 9012", "Carências", *exams[:2]],
        "blank form": [*head, patient, "", "Solicito:", *(f"( ) {exam}" for exam in exams), *_SIGNATURE],
        "form with boxes": [*head, patient, "", "Solicito:", *(f"□ {exam}" for exam in exams), *_SIGNATURE],
        "leaflet": [*head, "Nossos exames", *exams, "", "Responsável técnica: Dra. Olívia Brandão, CRM 000000"],
        "no text": [],
    }
