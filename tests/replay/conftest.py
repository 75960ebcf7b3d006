import pytest

from otimus.testing.replay import clinic_of, play, read_script


@pytest.fixture
def saved(tmp_path):
    def save(text, name="one.replay.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return tmp_path / name

    return save


@pytest.fixture
def played(saved):
    async def run(text):
        file = saved(text)
        script = read_script(file)
        return await play(script, clinic_of(script, file), script.played_in[0])

    return run
