"""What owners do to their clinic files while the service runs."""

import asyncio
from itertools import count


class ClinicFiles:
    """A folder with the clinic under test and a neighbour."""

    def __init__(self, original, folder):
        self.folder, self.text, self.edits = folder, original.read_text(), count(2)
        folder.mkdir()
        self.file, self.neighbour = folder / original.name, folder / "vizinha.yaml"
        self.file.write_text(self.text)
        self.neighbour.write_text(self.text.replace("Clínica do Caos", "Vizinha").replace("30001111", "30002222"))

    async def rename_inside(self):
        """A doctor, with her earlier names as aliases, and the room."""
        edit = next(self.edits)
        earlier = ", ".join(f"Dra. Lia Torres {'I' * each}".strip() for each in range(edit))
        doctor = f"name: Dra. Lia Torres {'I' * edit}\n    aliases: [{earlier}]"
        self.file.write_text(self.text.replace("name: Dra. Lia Torres", doctor).replace("sala", f"sala {edit}"))

    async def rename_file(self):
        self.file = self.file.rename(self.folder / f"caos-{next(self.edits)}.yaml")

    async def break_one(self):
        """The neighbour's stays broken until the next time."""
        text = self.neighbour.read_text()
        self.neighbour.write_text(
            text.replace("minutos", "minutes") if "minutos" in text else text.replace("minutes", "minutos")
        )

    async def remove(self):
        text = self.file.read_text()
        self.file.unlink()
        await asyncio.sleep(10)
        self.file.write_text(text)
