from pathlib import Path

from ocr import Line
from scheduling import load_clinic

FILE = Path(__file__).with_name("clinic.yaml")
CLINIC = load_clinic(FILE)
BREASTS, THYROID, ABDOMEN = "Ultrassom de mamas", "Ultrassom de tireoide", "Ultrassom de abdome total"


def page(text):
    """Rows are separated by "|" and columns by a tab. A line that ends in "~" is hard to read."""
    return [
        Line(cell.rstrip("~"), left := 100 + 600 * column, left + 12 * len(cell), 40 * row, 25, not cell.endswith("~"))
        for row, cells in enumerate(text.split("|"))
        for column, cell in enumerate(cells.split("\t"))
        if cell
    ]
