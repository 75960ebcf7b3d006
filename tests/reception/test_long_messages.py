"""A long message makes work in proportion to its length, whatever the size of the clinic."""

from reception.understanding.local import _corrections, _reader
from tests.reception.front_desk import CLINIC, IDENTITY, FrontDesk

LONG = "eu estava viajando e só voltei ontem. " * 50


async def test_a_long_message_is_read_once_at_each_stage(guided, monkeypatch):
    read, read_facts = [], _reader.read_facts
    for module in _reader, _corrections:
        monkeypatch.setattr(module, "read_facts", lambda text, *rest: read.append(text) or read_facts(text, *rest))
    await guided.talk("ginecologista pela unimed", "1", LONG, IDENTITY)
    assert guided.dialogue.draft.read_back
    await guided.say(LONG)
    assert read.count(LONG) == 2


async def test_one_answer_goes_through_a_dozen_coverages(agenda_database):
    names = [f"{first}{last}" for first in ("Alfa", "Beta", "Gama", "Delta") for last in ("med", "prev", "vida", "seg")]
    insurances = [*CLINIC.insurances, *(CLINIC.insurances[1].model_copy(update={"name": name}) for name in names)]
    desk = FrontDesk(agenda_database, CLINIC.model_copy(update={"insurances": tuple(insurances)}))
    reply = await desk.say(f"vocês aceitam {', '.join(names)} para ginecologista?")
    assert [name for name in names if name in reply] == names[:12]
    assert "O restante eu não sei informar." in reply
