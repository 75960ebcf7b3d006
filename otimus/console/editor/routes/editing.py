"""The page Clínica, each topic's list and its form."""

import asyncio

from fastapi import Response

from language.facts import write_start
from otimus.clinics.files import parse_version
from otimus.console.editor import questions
from otimus.console.editor.form import TopicForm
from otimus.console.editor.routes._shared import REVIEW, Editing, Editor, editor_routes
from otimus.console.editor.topics import FAQ, TOPICS, UNITS, Topic, digest, name_of
from otimus.console.pages.routing import go_to
from otimus.console.staff import drafts, versions, words
from otimus.console.staff.paging import Page, PageNumber
from scheduling import NotFound
from spelling import fold_name

routes = editor_routes()

_NEW = "novo"
_LISTED = 50
_MEANWHILE = "Outra pessoa salvou o rascunho neste instante. Confira e tente de novo."
_NEEDED = (
    "Ainda há {} com este cadastro, a partir de {}. Remarque ou cancele antes. Para ninguém novo marcar enquanto isso, "
    "tire os horários do profissional, ou deixe o procedimento só para a equipe."
)
_GONE = "Outra pessoa removeu este cadastro enquanto você editava. Se salvar, ele é criado de novo."


@routes.get("")
async def home(editor: Editor, salvo: bool = False) -> Response:
    history = (await versions.latest(editor.staff)).items
    overruling = None
    for version in history:
        if version.origin != "file":  # a manager has reviewed the clinic since
            break
        overruling = overruling or (version if version.overrules else None)
    asked = await questions.open_questions(editor.staff)
    values = {"topics": TOPICS.values(), "edited": editor.clinic, "version": history[0], "overruling": overruling}
    return await editor.page("home", asked=len(asked), saved=salvo, **values)


@routes.post("/perguntas/dispensar/{turn}")
async def dismiss_question(turn: int, editor: Editor) -> Response:
    await questions.close_question(editor.staff, turn)
    return go_to(editor.request, f"/clinica/{FAQ.slug}")


@routes.get("/{slug}")
async def show_topic(
    slug: str, editor: Editor, busca: str = "", pagina: PageNumber = 1, salvo: bool = False
) -> Response:
    topic = _topic(slug)
    if not topic.key:
        return await _show(editor, _form(editor, topic, None))
    wanted = fold_name(busca[:120])
    items = [pair for pair in topic.items(editor.clinic).items() if not wanted or wanted in fold_name(name_of(pair[1]))]
    found = Page(items[(pagina - 1) * _LISTED : pagina * _LISTED], pagina, len(items) > pagina * _LISTED)
    asked = await questions.open_questions(editor.staff) if topic is FAQ else []
    values = {"topic": topic, "found": found, "edited": editor.clinic, "search": busca, "name_of": name_of}
    return await editor.page("list", asked=asked, saved=salvo, **values)


@routes.post("/{slug}")
async def save_topic(slug: str, editor: Editor) -> Response:
    return await _save(editor, _form(editor, _topic(slug, has_items=False), None))


@routes.get("/{slug}/{id}")
async def show_item(slug: str, id: str, editor: Editor, pergunta: int = 0) -> Response:
    topic = _topic(slug, has_items=True)
    form = _form(editor, topic, None if id == _NEW else _index(editor, topic, id))
    if topic is FAQ and pergunta and (question := await questions.find_question(editor.staff, pergunta)):
        form.typed["question"] = question.text
    if topic is UNITS and not editor.clinic.units:
        form.typed["address"] = editor.clinic.address
    return await _show(editor, form)


@routes.post("/{slug}/{id}")
async def save_item(slug: str, id: str, editor: Editor, pergunta: int = 0) -> Response:
    topic = _topic(slug, has_items=True)
    try:
        form = _form(editor, topic, None if id == _NEW else _index(editor, topic, id))
    except NotFound:
        form, posted = _form(editor, topic, None), await editor.request.form()
        form.typed = {field.key: field.read(posted, field.key) for field in topic.every_field}
        form.other_problems.append(_GONE)
        return await _show(editor, form, f"/clinica/{slug}/{_NEW}")
    return await _save(editor, form, answers=pergunta if topic is FAQ else 0)


@routes.post("/{slug}/{id}/remover")
async def remove_item(slug: str, id: str, editor: Editor) -> Response:
    topic = _topic(slug, has_items=True)
    form = _form(editor, topic, _index(editor, topic, id))
    source = await asyncio.to_thread(form.removed, editor.draft.source) if editor.draft.clinic else None
    if source and (needing := await _needing(editor, source)):  # or only discarding the whole draft would undo it
        form.other_problems.append(needing)
    elif await _store(editor, form, source):
        return go_to(editor.request, f"/clinica/{slug}?salvo=1")
    return await _show(editor, form, f"/clinica/{slug}/{id}", removing=True)


async def _needing(editor: Editing, source: str) -> str:
    """Says which upcoming appointments still need what this edit removes, if any do."""
    unfit = await editor.misfits(editor.clinic, await asyncio.to_thread(parse_version, source))
    if not (needing := [misfit.booked for misfit in unfit if misfit.stops_publishing]):
        return ""
    return _NEEDED.format(
        words.count(len(needing), "agendamento ou bloqueio", "agendamentos ou bloqueios"), write_start(needing[0].start)
    )


async def _save(editor: Editing, form: TopicForm, answers: int = 0) -> Response:
    form.fill(await editor.request.form())
    source = await asyncio.to_thread(form.saved, editor.draft.source, editor.published) if editor.draft.clinic else None
    if not await _store(editor, form, source):
        return await _show(editor, form)
    if answers:
        await questions.close_question(editor.staff, answers)
    back = f"/clinica/{form.topic.slug}" if form.topic.key else "/clinica"
    return go_to(editor.request, back if source == editor.draft.source else f"{back}?salvo=1")


async def _store(editor: Editing, form: TopicForm, source: str | None) -> bool:
    if source is None:
        return False
    what = ": ".join(filter(None, [form.topic.title, form.topic.key and form.typed.get("name")]))
    try:
        if source != editor.draft.source:
            await drafts.save(editor.staff, editor.draft, source, what)
    except drafts.DraftChanged:
        form.other_problems.append(_MEANWHILE)
        return False
    return True


async def _show(editor: Editing, form: TopicForm, action: str = "", *, removing: bool = False) -> Response:
    if not editor.draft.clinic:
        return go_to(editor.request, REVIEW)
    url, status = editor.request.url, 422 if form.problems or form.other_problems else 200
    action = action or "?".join(filter(None, [url.path, url.query]))
    title = name_of(form.item) if form.item else form.topic.new or form.topic.title
    return await editor.page("form", status, form=form, action=action, title=title, removing=removing)


def _topic(slug: str, *, has_items: bool | None = None) -> Topic:
    if slug not in TOPICS or has_items not in (None, bool(TOPICS[slug].key)):
        raise NotFound(slug)
    return TOPICS[slug]


def _index(editor: Editing, topic: Topic, id: str) -> int:
    """Also by a former name, since another manager may have renamed it meanwhile."""
    items = topic.items(editor.clinic)
    if id in items:
        return list(items).index(id)
    for index, item in enumerate(items.values()):
        if any(digest((alias, 0)) == id for alias in getattr(item, "aliases", ())):
            return index
    raise NotFound(id)


def _form(editor: Editing, topic: Topic, index: int | None) -> TopicForm:
    # Where clinics share an installation, the operator alone says whose number is whose.
    locked = ["channel"] if len(editor.staff.program.services.tenants) > 1 else []
    return TopicForm(topic, editor.clinic, index, locked=locked)
