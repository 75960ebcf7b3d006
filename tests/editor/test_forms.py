"""The editor's forms: what they write, what they refuse, and two managers at once."""

import re
from datetime import date
from typing import get_args

import pytest

from otimus.cli.examples import EXAMPLES
from otimus.clinics.editing import differences, edit
from otimus.console.editor.fields import Pairs, Rows
from otimus.console.editor.form import TopicForm
from otimus.console.editor.topics import OPERATORS_KEYS, TOPICS, name_of
from otimus.console.staff.accounts import Role
from scheduling import Clinic, Section, load_clinic, parse_clinic
from tests.clinics.setting import BETO, EXAM, IPE, JOANA, SUL, edited
from tests.console.setting import visitor, words_of
from tests.editor.setting import manager_of, on_sqlite, problems_in, rows

pytestmark = on_sqlite
SHIFT = {"days": ["5"], "times": "8h às 12h", "unit": "Lago", "procedures": "*", "insurances": "*"}


def keys_of(model, path=()):
    def sections(annotation):
        is_section = isinstance(annotation, type) and issubclass(annotation, Section)
        return [annotation] if is_section else [each for inner in get_args(annotation) for each in sections(inner)]

    for name, field in model.model_fields.items():
        place = (*path, field.alias or name)
        if place[0] not in OPERATORS_KEYS:
            yield from [key for inner in sections(field.annotation) for key in keys_of(inner, place)] or [place]


def test_every_key_of_the_clinic_file_has_a_field_or_is_the_operators(database_url):
    declared = set()
    for topic in TOPICS.values():
        for field in topic.every_field:
            path = (*filter(None, [topic.key]), *field.path)
            inner = field.fields if isinstance(field, Rows) and not isinstance(field, Pairs) else ()
            declared |= {path, *((*path, each.key) for each in inner)}
    assert set(keys_of(Clinic)) - declared == set()
    assert not {path[0] for path in declared} & set(OPERATORS_KEYS)


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=list(EXAMPLES))
async def test_a_form_that_is_sent_back_untouched_changes_nothing(empty_site, example):
    await empty_site.start(ipe=example.read_text(encoding="utf-8"))
    gil, clinic = await manager_of(empty_site, "gil"), empty_site.tenants["ipe"].clinic
    for topic in TOPICS.values():
        for name in map(name_of, getattr(clinic, topic.key)) if topic.key else [""]:
            await gil.save(topic.slug, name)
    assert (await gil.draft()).editors == ()


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=list(EXAMPLES))
def test_what_the_forms_show_writes_the_same_clinic_again(example, database_url):

    clinic, changes = load_clinic(example), {}
    for topic in TOPICS.values():
        for index in range(len(getattr(clinic, topic.key))) if topic.key else [None]:
            typed, at = TopicForm(topic, clinic, index).typed, (topic.key, index) if topic.key else ()
            changes |= {
                (*at, *field.path): field.written(typed[field.key])
                for field in topic.every_field
                if typed[field.key] or (field.widget == "flag" and "." not in field.key)
            }
    rewritten = parse_clinic(edit(example.read_text(encoding="utf-8"), changes), example)
    for each in differences(clinic, rewritten):  # ticked names are written in alphabetical order
        assert sorted(re.findall(r"\w+", repr(each.before))) == sorted(re.findall(r"\w+", repr(each.after)))


async def test_a_price_changes_one_value_of_the_text(gil):
    await gil.save("procedimentos", EXAM, {"price": "R$ 1.350,00"})
    assert (await gil.draft()).source == edited("price: 200", 'price: "R$ 1.350,00"')
    assert "Preço particular de R$ 200,00 para R$ 1.350,00" in await gil.read("/revisar")


async def test_a_new_procedure_with_every_rule(gil):
    typed = {
        "name": "Fisioterapia: “joelho” #1",
        "minutes": "1h",
        "price": "120",
        "price_from": "true",
        "insurances": ["PARTICULAR"],
        "preparation": "Roupa leve.\r\nTraga <b>toalha</b>.\0",
        "capacity": "4",
        "follow_up": "true",
        "follow_up.within_days": "30",
        "remote": "true",
        "requires": "true",
        "requires.procedure": "Consulta",
        "series": "true",
        "series.max": "10",
        "twins.price": "5",
    }
    await gil.save("procedimentos/novo", typed=typed)
    new = (await gil.draft()).clinic.procedures[-1]
    assert (new.name, new.minutes, new.capacity, new.twins) == (typed["name"], 60, 4, None)
    assert (new.follow_up.within_days, new.remote.price, new.requires.procedure, new.series.max) == (
        30,
        None,
        "Consulta",
        10,
    )
    review = await gil.read("/revisar")
    assert "Nenhum profissional faz" in review
    assert "Roupa leve. Traga <b>toalha</b>." in review
    await gil.save("procedimentos", new.name, {"follow_up": []})
    assert (await gil.draft()).clinic.procedures[-1].follow_up is None


async def test_shifts_and_absences_are_added_beside_those_that_stay_as_written(gil):
    typed = rows("hours", SHIFT | {"order_of_arrival": "8"}) | rows("absences", {"from": "2027-04-05"}, {})
    await gil.save("profissionais", JOANA, typed | {"hours": ["0", "100"]})
    draft = await gil.draft()
    joana = draft.clinic.doctor(JOANA)
    assert [(each.days, each.order_of_arrival) for each in joana.hours] == [((0, 1, 2, 3, 4), None), ((5,), 8)]
    assert [(each.first, each.last) for each in joana.absences] == [(date(2027, 4, 5),) * 2]
    review = await gil.read("/revisar")
    assert "entra sáb · 08:00-12:00 · Lago · vagas por ordem de chegada: 8" in review
    assert "entra 05/04/2027" in review


@pytest.mark.parametrize(
    ("address", "name", "typed", "problems"),
    [
        ("procedimentos/novo", "", {}, {"name": "Preencha"}),
        ("procedimentos", EXAM, {"price": "1.350", "minutes": "muito"}, {"price": "ambíguo", "minutes": "duração"}),
        ("procedimentos", EXAM, {"name": "consulta"}, {"name": "já é usado"}),
        ("procedimentos", EXAM, {"name": ""}, {"name": "Preencha"}),
        ("procedimentos", EXAM, {"ages.min": "9", "ages.max": "3"}, {"ages.min": "máxima é menor"}),
        ("procedimentos", EXAM, {"series": "true"}, {"series.max": "Preencha"}),
        ("profissionais", JOANA, rows("hours", SHIFT, SHIFT | {"times": "18h às 8h"}), {"hours.1.times": "depois"}),
        ("profissionais", JOANA, rows("hours", SHIFT | {"unit": ""}), {"hours.0.unit": "unidade"}),
        ("profissionais", JOANA, rows("hours", SHIFT | {"days": []}), {"hours.0.days": "Preencha"}),
        ("profissionais", JOANA, rows("absences", {"from": "2027-05-02", "to": "2027-05-01"}), {"absences.0": "antes"}),
        ("profissionais", JOANA, rows("prices", {"procedure": EXAM}), {"prices.0.price": "Preencha"}),
        ("profissionais", JOANA, rows("prices", {"procedure": EXAM, "price": "x"}), {"prices.0.price": "preço"}),
        (
            "profissionais",
            JOANA,
            rows("prices", *[{"procedure": EXAM, "price": "9"}] * 2),
            {"prices.1.procedure": "outra"},
        ),
        ("lembretes", "", {"reminders": "true"}, {"reminders.before": "Preencha"}),
        (
            "lembretes",
            "",
            {"reminders": "true"} | rows("reminders.before", {"days": "1", "at": "23:00"}),
            {"reminders.before.0.at": "fora"},
        ),
        ("regras", "", {"waitlist": "true", "waitlist.offer_minutes": "1"}, {"waitlist.offer_minutes": "mínimo é 5"}),
        ("dados", "", {"channel": "123"}, {"channel": "DDD"}),
        ("equipe", "", {"pilot": "true"}, {"pilot": "Ninguém"}),
        ("perguntas/novo", "", {"question": "Tem café?"}, {"answer": "Preencha"}),
    ],
)
async def test_a_mistake_is_told_beside_its_field_and_nothing_is_saved(gil, address, name, typed, problems):
    response = await (await gil.form(address, name)).send(typed)
    found = problems_in(response)
    assert (response.status_code, set(found), (await gil.draft()).editors) == (422, set(problems), ())
    assert all(words in found[name] for name, words in problems.items()), found
    assert problems_in(await gil.again(response).send()) == found  # what she typed is still there


async def test_a_text_that_would_make_the_file_too_large_is_refused(gil):
    response = await (await gil.form("dados")).send({"payment": "Pix. " * 60_000})
    assert (response.status_code, "grande demais" in words_of(response)) == (422, True)


async def test_a_rename_keeps_the_id_the_appointments_and_every_reference(site, gil):
    await gil.save("profissionais", BETO, rows("prices", {"procedure": EXAM, "price": "260"}))
    for old, new in ((EXAM, "US de mamas"), ("US de mamas", "Ecografia mamária")):
        await gil.save("procedimentos", old, {"name": new})
    await gil.save("profissionais", JOANA, {"name": f"{JOANA} Lins"})
    review = await gil.read("/revisar")
    assert f"Nome de {EXAM} para Ecografia mamária" in review
    assert "Procedimentos sai" not in review
    await gil.publish()
    await gil.save("procedimentos", "Ecografia mamária", {"aliases": ""})
    await gil.publish()
    assert await site.listed("doctor", "procedure") == [(f"{JOANA} Lins", "Ecografia mamária")]
    assert site.tenants["ipe"].clinic.doctor(BETO).prices == {"Ecografia mamária": 260}


async def test_removing_an_insurer_never_opens_a_procedure_to_all_the_others(site, gil):
    await site.save(ipe=edited("price: 300", "price: 300, insurances: amil", "UNIMED}", "UNIMED}\n  - {name: AMIL}"))
    assert (await gil.remove("convenios", "AMIL")).status_code == 303
    assert (await gil.draft()).clinic.procedure("Consulta").insurances == ()


async def test_what_is_still_needed_is_not_removed_and_she_is_told_where(gil):
    await gil.save("procedimentos", EXAM, {"requires": "true", "requires.procedure": "Consulta"})
    assert f"Em {EXAM}: “Consulta” não está" in words_of(await gil.remove("procedimentos", "Consulta"))
    assert f"Em {BETO}: “Centro” não está" in words_of(await gil.remove("unidades", "Centro"))


async def test_a_clinic_with_one_address_opens_a_second_and_keeps_its_appointments(empty_site):
    units = IPE[IPE.index("units:") : IPE.index("insurances:")]
    await empty_site.start(ipe=edited(units, "address: Rua A, 1\n", ", unit: Centro", ""))
    await empty_site.book()
    gil = await manager_of(empty_site, "gil")
    await gil.save("unidades/novo", typed={"name": "Matriz"})
    await gil.save("unidades/novo", typed={"name": "Filial", "address": "Rua C, 3"})
    assert (await gil.publish()).status_code == 303
    assert await empty_site.listed("unit") == [("Matriz",)]


async def test_two_managers_who_change_different_fields_both_keep_theirs(gil, vera):
    hers = await vera.form("procedimentos", EXAM)
    await gil.save("procedimentos", EXAM, {"price": "250", "name": "US de mamas"})
    await gil.remove("unidades", "Lago")
    assert (await hers.send({"preparation": "Sem talco."})).status_code == 303
    draft = await gil.draft()
    exam = draft.clinic.procedure("US de mamas")
    assert (exam.price, exam.preparation, draft.editors) == (250, "Sem talco.", ("gil", "vera"))


async def test_the_second_to_change_a_field_is_shown_the_firsts_value_before_she_replaces_it(gil, vera):
    hers = await vera.form("procedimentos", EXAM)
    await gil.save("procedimentos", EXAM, {"price": "250"})
    refused = await hers.send({"price": "260"})
    assert "R$ 250,00" in problems_in(refused)["price"]
    assert (await vera.again(refused).send()).status_code == 303
    assert (await gil.draft()).clinic.procedure(EXAM).price == 260


async def test_an_edit_to_what_another_switched_off_or_removed_is_not_lost(gil, vera):
    await gil.save("regras", typed={"waitlist": "true"})
    rules, beto = await vera.form("regras"), await vera.form("profissionais", BETO)
    await gil.save("regras", typed={"waitlist": []})
    await gil.remove("profissionais", BETO)
    assert "waitlist" in problems_in(await rules.send({"waitlist.offer_minutes": "45"}))
    refused = await beto.send({"aliases": "Betinho"})
    assert "removeu este cadastro" in words_of(refused)
    await vera.again(refused).send()
    assert (await gil.draft()).clinic.doctor(BETO).aliases == ("Betinho",)


async def test_no_form_reaches_the_operators_keys_or_another_clinics_number(site, gil):
    await site.save(sul=SUL)
    stray = {
        "functions": "x",
        "notifications.0.email": "a@b.example",
        "seen:notifications": "",
        "channel": "1130003333",
    }
    await gil.save("dados", typed=stray | {"payment": "Pix\nfunctions: [{name: a, url: 'https://b.example'}]"})
    draft, published = (await gil.draft()).clinic, site.tenants["ipe"].clinic
    assert [key for key in Clinic.model_fields if getattr(draft, key) != getattr(published, key)] == ["payment"]


async def test_it_is_only_for_the_clinics_own_managers(site, gil):
    await site.save(sul=SUL)
    await gil.save("procedimentos", EXAM, {"price": "250"})
    rita, neighbour = await manager_of(site, "rita", Role.RECEPTIONIST), await manager_of(site, "ana", clinic="sul")
    for address in ("", "/dados", "/revisar", "/versoes", "/versoes/1/arquivo", "/rascunho/arquivo", "/planilha"):
        assert (await rita.client.get(f"/clinica{address}")).status_code == 403
        assert (await visitor(site.stage).get(f"/clinica{address}")).status_code == 303
    assert (await rita.client.post("/clinica/publicar")).status_code == 403
    assert "Não há rascunho" in await neighbour.read("/revisar")
    del gil.client.headers["X-CSRF-Token"]
    assert (await gil.client.post("/clinica/descartar", data={"token": (await gil.draft()).token})).status_code == 400
