from datetime import timedelta

from otimus.demo.seed import seed
from otimus.settings import EXAMPLE_CLINIC, Settings
from otimus.testing.stage import open_stage
from scheduling import load_clinic
from tests.console.setting import MONDAY, api, visitor


async def test_the_week_has_something_for_every_page_and_its_link_signs_in(tmp_path):
    link = await seed(Settings(clinic=EXAMPLE_CLINIC, data_dir=tmp_path), MONDAY)

    async with open_stage(load_clinic(EXAMPLE_CLINIC), now=MONDAY + timedelta(seconds=1), data_dir=tmp_path) as stage:
        client, exams = api(stage, ""), await stage.appointments()
        assert sum(exam.start.date() == MONDAY.date() for exam in exams) > 10
        assert sum(exam.source == "agent" for exam in exams) == 10
        reasons = [each["reason"] for each in (await client.get("/api/transfers")).json()["items"]]
        assert reasons == ["emergency", "reschedule", "results"]
        figures = (await client.get("/api/figures?first=2027-02-20&last=2027-03-01")).json()
        assert figures["unmet"] and figures["gave_up_at"] and figures["bookings_outside_staff_hours"]

        browser = visitor(stage)
        assert (await browser.get(link, follow_redirects=True)).url.path == "/agenda"
        for each in (await client.get("/api/conversations")).json()["items"]:
            assert (await browser.get(f"/conversas/{each['id']}")).status_code == 200
