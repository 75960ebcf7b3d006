import csv
import random
from datetime import time
from decimal import Decimal
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from typer.testing import CliRunner

from otimus.cli.examples import EXAMPLES
from otimus.cli.main import cli
from otimus.clinics.importing import MAX_BYTES, SheetError, plan_import
from otimus.settings import StartError
from scheduling import parse_clinic

GENERAL = EXAMPLES["general"].read_text(encoding="utf-8")
CARDIO = "Consulta de cardiologia"
PRICES = [
    ["Procedimento", "Preço (R$)", "Duração"],
    ["Consulta de nutrição", "R$ 1.350,50", ""],
    ["Avaliação física", "90", "45 min"],
]


def as_csv(rows, delimiter=";", encoding="utf-8"):
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(**sheets):
    book, content = Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def plan(content, source=GENERAL):
    return plan_import(source, content.encode() if isinstance(content, str) else content)


def imported(content):
    """The clinic afterwards. Importing the same again must change nothing."""
    source = plan(content).source
    assert plan(content, source).source == source
    return parse_clinic(source, Path("clinic.yaml"))


def changes(content):
    return {each.path[1:]: each.after for each in plan(content).differences}


def refusal(content):
    with pytest.raises(SheetError) as raised:
        plan(content)
    return raised.value


@pytest.mark.parametrize(
    "content",
    [
        *(as_csv(PRICES, delimiter) for delimiter in ";,\t"),
        *(as_csv(PRICES, encoding=encoding) for encoding in ["cp1252", "utf-8-sig", "utf-16"]),
        as_csv([["Tabela de preços, 2027", "", ""], [], PRICES[0], [], PRICES[1], ["", "", ""], PRICES[2]]),
        as_csv([["PROCEDIMENTOS", "VALOR PARTICULAR", "TEMPO (MIN)"], ["CONSULTA NUTRICAO", "1350,5", "-"], PRICES[2]]),
        as_csv([PRICES[0], ["CONSULTAS"], *PRICES[1:], ["Total", "1.440,50"], ["Valores válidos até março"]]),
        b"sep=;\r\n" + as_csv(PRICES),
        as_xlsx(
            Plan1=[
                ["Preços"],
                [],
                [None, *PRICES[0]],
                [None, PRICES[1][0], 1350.5],
                [None, PRICES[2][0], 90, time(0, 45)],
            ]
        ),
    ],
    ids=range(11),
)
def test_a_price_list_is_read_however_it_was_saved(content):
    source = plan(content).source
    added = "  - name: Avaliação física\n    minutes: 45\n    price: 90\n"
    assert source == GENERAL.replace("price: 200\n", "price: 1350.50\n").replace("book it\n", f"book it\n{added}")


def test_prices_may_be_a_minimum_free_or_on_request():
    rows = f"Exame;Valor\nEletrocardiograma;A partir de R$ 95,00\nPilates em grupo;Grátis\n{CARDIO};sob consulta"
    assert changes(rows) == {
        ("Eletrocardiograma", "price"): 95,
        ("Eletrocardiograma", "price_from"): True,
        ("Pilates em grupo", "price"): 0,
    }


def test_a_doctors_price_is_her_own_unless_all_agree():
    header = "Médico;Procedimento;Valor\n"
    assert changes(f"{header}Noemi Barcelos;{CARDIO};400") == {("Dra. Noemi Barcelos", "prices", CARDIO): 400}
    assert changes(f"{header}Noemi Barcelos;{CARDIO};400\nDR AUGUSTO MEIRELES;{CARDIO};400") == {
        (CARDIO, "price"): 400,
        ("Dr. Augusto Meireles", "prices", CARDIO): None,
    }


def test_a_workbook_adds_a_speciality_with_its_doctor_hours_and_insurer():
    clinic = imported(
        as_xlsx(
            Equipe=[
                ["Nome", "Especialidade", "Unidade", "Segunda-feira", "Ter", "Quarta"],
                ["Dra. Zélia Prado", "Neurologia", "centro", "8h às 12h / 14h às 17h", "folga", "08:00-12:00"],
            ],
            Preços=[
                ["Serviço", "Especialidade", "Valor", "Convênios"],
                ["Consulta de neurologia", "Neurologia", 410, "Unimed e Cassi"],
            ],
        )
    )
    doctor, visit = clinic.doctor("Dra. Zélia Prado"), clinic.procedure("Consulta de neurologia")
    assert (visit.price, visit.minutes, visit.insurances) == (Decimal(410), 30, ("PARTICULAR", "UNIMED", "Cassi"))
    assert doctor.procedures == (visit.name,)
    assert [(shift.days, list(map(str, shift.times)), shift.unit) for shift in doctor.hours] == [
        ((0,), ["08:00-12:00", "14:00-17:00"], "Centro"),
        ((2,), ["08:00-12:00"], "Centro"),
    ]
    assert [each.name for each in clinic.procedures if "Cassi" in (each.insurances or ["Cassi"])] == [visit.name]


def test_a_name_with_an_e_or_a_line_break_is_one_doctor():
    rows = 'Exame;Médicos\nHolter;"Dra. Ana Costa e\nSilva"\nMapa;Dr. Rui Paz e Noemi Barcelos'
    assert [each.name for each in imported(rows).doctors][-2:] == ["Dra. Ana Costa e Silva", "Dr. Rui Paz"]


def test_hours_replace_a_doctors_week_and_keep_the_shifts_that_stay():
    rows = "Profissional;Dias;Início;Fim\nDr. Vicente Arruda;Segunda a Sexta;14:00;18:00\nVicente Arruda;sáb;9h;11h"
    assert plan(rows).source == GENERAL.replace(
        '{days: sat, times: "08:00-12:00", unit: Centro}', '{days: [sab], times: "09:00-11:00", unit: Centro}'
    )


def test_a_column_for_each_insurer_says_what_it_covers():
    rows = f"Exame;Particular;Unimed;Bradesco\n{CARDIO};350;X;\nLimpeza de pele;160;não;R$ 80,00"
    assert changes(rows) == {
        (CARDIO, "insurances"): ("PARTICULAR", "UNIMED", "AMIL"),
        ("Limpeza de pele", "insurances"): ("PARTICULAR", "BRADESCO SAÚDE"),
    }


def test_what_an_insurer_pays_is_never_taken_for_the_private_price():
    result = plan(f"Procedimento;Convênio;Valor\n{CARDIO};Unimed;110\n{CARDIO};Particular;360")
    assert [(each.path[-1], each.after) for each in result.differences] == [("price", 360)]
    assert [note.row for note in result.notes] == [2]


def test_a_list_of_insurers_adds_them_and_removes_none():
    clinic = imported("Convênio\nunimed\nPorto Seguro")
    assert [each.name for each in clinic.insurances][1:] == ["UNIMED", "BRADESCO SAÚDE", "AMIL", "Porto Seguro"]


@pytest.mark.parametrize(
    ("rows", "row", "cause"),
    [
        ("Preços\n\nExame;Valor\nHolter;1.350", 4, "ambiguous; write 1350"),
        ("Exame;Valor\nHolter;100\nHOLTER;120", 3, "row 2 gives 'Holter' another value"),
        ("Exame;Valor\nEletrocardiogrma;100", 2, "the file's 'Eletrocardiograma'?"),
        ("Exame;Valor\nConsulta cardiológica;100", 2, "the file's 'Consulta de cardiologia'?"),
        ("Exame;Valor 2026;Valor 2027\nHolter;1;2", 1, "hold the same thing"),
        ("Exame,Valor,Duração\nHolter,350,50,", 2, "more cells than the header"),
        ("Exame;Valor;Tempo\n;100;30", 2, "'Exame' is empty"),
        ("Exame;Tempo\nHolter;24h", 2, "less than or equal to 720"),
        ("Exame;Unimed\nHolter;talvez", 2, "write sim or não"),
        ("Médico;Dias;Horário\nDra. Teresa;seg;8h-12h", 2, "the file's 'Dra. Teresa Figueira'?"),
        ("Médico;Dias;Horário\nDra. Teresa Figueira;seg;8h-12h", 2, "Centro, Campolim"),
        ("Médico;Dias;Horário\nDr. Heitor Kuroda;seg;manhã", 2, "as a start and an end"),
        ("Médico;Dias;Horário\nPosto de coleta;seg;8h-9h", 2, "has order_of_arrival"),
        ("Médico;Dias;Horário;Unidade\nDr. Novo Nome;seg;8h-9h;Centro", 2, "say under Procedimentos"),
        ("a;b\n1;2", 0, "found no rows"),
    ],
)
def test_what_is_ambiguous_gets_its_row_and_its_cause(rows, row, cause):
    (remark,) = refusal(rows).remarks
    assert remark.row == row and cause in remark.cause


def test_every_wrong_row_is_reported_at_once_also_in_portuguese():
    error = refusal(as_xlsx(Exames=[["Exame", "Valor", "Tempo"], ["Holter", "#REF!", "logo"], ["Mapa", -5]]))
    assert [remark.in_portuguese for remark in error.remarks] == [
        "Aba Exames, linha 2: Escreva a duração como 30 ou 1h30.",
        "Aba Exames, linha 2: Escreva o preço como 350 ou 1.350,00.",
        "Aba Exames, linha 3: Escreva o preço como 350 ou 1.350,00.",
    ]


def zipped(content):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return packed.getvalue()


def test_what_is_too_large_or_no_spreadsheet_is_refused():
    for content in [b"a" * (MAX_BYTES + 1), b"a;b\n" * 2001, zipped("a" * 21 * 2**20)]:
        assert "too large" in str(refusal(content))
    for content in [zipped("a"), as_xlsx(A=PRICES)[:900], random.Random(1).randbytes(4000), b"\xd0\xcf\x11\xe0"]:
        assert "save it as .xlsx" in str(refusal(content))


def test_the_command_shows_the_changes_and_writes_only_after_a_yes(tmp_path, monkeypatch):
    clinic, sheet = tmp_path / "centro.yaml", tmp_path / "precos.csv"
    clinic.write_text(GENERAL, encoding="utf-8")
    sheet.write_bytes(as_csv(PRICES))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OTIMUS_CLINIC", str(tmp_path))

    declined = CliRunner().invoke(cli, ["import", "precos.csv"], input="n\n")
    assert "procedures: Consulta de nutrição: price: 200.00 -> 1350.50" in declined.output
    assert "+ procedures: Avaliação física {minutes: 45, price: 90.00}" in declined.output
    assert (declined.exit_code, clinic.read_text(encoding="utf-8")) == (1, GENERAL)

    assert CliRunner().invoke(cli, ["import", "precos.csv", "--clinic", "centro"], input="y\n").exit_code == 0
    assert clinic.read_text(encoding="utf-8") == plan(as_csv(PRICES)).source
    assert "already says" in CliRunner().invoke(cli, ["import", "precos.csv"]).output

    sheet.write_text("Exame;Valor\nHolter;caro")
    error = CliRunner().invoke(cli, ["import", "precos.csv", "--yes"]).exception
    assert isinstance(error, StartError) and str(error).startswith("precos.csv: row 2: cannot read 'caro'")


def test_the_manuals_example_prints_what_it_shows(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "import.md").read_text(encoding="utf-8")
    sheet, session = (page.partition(f"```{kind}\n")[2].partition("```")[0] for kind in ("csv", "console"))
    (tmp_path / "clinics").mkdir()
    (tmp_path / "clinics" / "centro.yaml").write_text(GENERAL, encoding="utf-8")
    (tmp_path / "precos.csv").write_text(sheet, encoding="utf-8")
    monkeypatch.setenv("OTIMUS_CLINIC", "clinics")
    monkeypatch.chdir(tmp_path)
    command, _, shown = session.partition("\n")
    assert CliRunner().invoke(cli, command.split()[2:]).output == shown


@pytest.mark.parametrize(("cell", "changed", "said"), [(" R$ -  ", [], "write grátis"), (0, [0], "makes it free")])
def test_a_price_that_excel_shows_as_a_dash_gets_a_note(cell, changed, said):
    content = as_xlsx(Plan1=[["Exame", "Valor"], ["Eletrocardiograma", cell]])
    [note] = plan(content).notes
    assert (list(changes(content).values()), note.row, said in note.cause) == (changed, 2, True)
