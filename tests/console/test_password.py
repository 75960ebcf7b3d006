from tests.console.setting import PASSWORD, signed_in, try_password, visitor, words_of

NEW = "duas zebras no quintal"
CHANGE = {"current": PASSWORD, "new": NEW, "again": NEW}


async def test_she_changes_her_password_and_stays_signed_in_only_here(stage, rita, gil):
    elsewhere = await signed_in(stage, "rita")
    assert "Senha trocada" in (await rita.post("/senha", data=CHANGE, follow_redirects=True)).text
    assert (await elsewhere.get("/agenda")).status_code == 303
    assert [(await try_password(visitor(stage), "rita", each)).status_code for each in (PASSWORD, NEW)] == [401, 303]
    assert "rita trocou a senha" in words_of(await gil.get("/registro"))


async def test_a_mistake_is_named_and_changes_nothing(stage, rita):
    for mistake, problem in (
        ({"current": "outra"}, "senha atual está incorreta"),
        ({"again": "outra"}, "estão diferentes"),
        ({"new": "curta", "again": "curta"}, "de 10 a 200"),
    ):
        assert problem in (await rita.post("/senha", data=CHANGE | mistake)).text
    assert (await try_password(visitor(stage), "rita")).status_code == 303


async def test_guessing_the_current_password_is_throttled(rita):
    for _ in range(8):
        await rita.post("/senha", data=CHANGE | {"current": "outra"})
    assert "Muitas tentativas" in (await rita.post("/senha", data=CHANGE)).text
