import re
from pathlib import Path

from scheduling import load_clinic

DOCS = Path(__file__).parents[2] / "docs"


def test_every_recipe_in_the_docs_loads(tmp_path):
    pages = "".join(
        (DOCS / f"{name}.md").read_text("utf-8") for name in ("calendars", "functions", "notifications", "sms")
    )
    base, *blocks = re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL)
    kinds = set()
    for block in blocks:
        (tmp_path / "aurora.yaml").write_text(base + block, "utf-8")
        kinds.add(load_clinic(tmp_path / "aurora.yaml").calendar.kind)
    assert kinds == {"builtin", "caldav", "http", "google", "feegow", "calcom"}
