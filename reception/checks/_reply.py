"""Every check, in the order in which its objection helps the model most."""

from reception.checks._evidence import Evidence, Objection


def check_reply(text: str, evidence: Evidence) -> Objection | None:
    """The first reason not to send what a model wrote, if there is one."""
    if not text.strip():
        return Objection("empty", "A resposta veio vazia. Escreva uma mensagem curta para a paciente.")
    return None
