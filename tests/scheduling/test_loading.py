import re
import unicodedata
from datetime import time
from decimal import Decimal

import jsonschema
import pytest
from ruamel.yaml import YAML

from scheduling import ClinicFileError, Span, TemplateFact, clinic_schema, load_clinic, load_clinics
from tests.scheduling.setting import EXAMPLE, FILE

CLEAN = FILE.read_text(encoding="utf-8")
GENERAL = EXAMPLE.with_name("general_clinic.yaml")
TEMPLATE = "{id: abc, parameters: {quando: when}}"


@pytest.fixture
def load(tmp_path):
    def write_and_load(content):
        file = tmp_path / "clinic.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_clinic(file)

    return write_and_load


@pytest.fixture
def refusal(load, tmp_path):
    def message(content):
        with pytest.raises(ClinicFileError) as raised:
            load(content)
        return str(raised.value).removeprefix(f"{tmp_path}/")

    return message


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def test_values_are_read_as_what_they_mean():
    clinic = load_clinic(FILE)
    exam = clinic.procedure("Morfológico")
    assert (clinic.id, clinic.channel, clinic.transfer.after_booking) == ("clinic", "+551130001111", True)
    assert (exam.price, exam.gestational_window.first, exam.gestational_window.last) == (Decimal("1480.50"), 77, 97)
    assert [doctor.gender for doctor in clinic.doctors] == ["female", "male"]
    assert clinic.doctors[1].hours[0].times == (Span(600, 720), Span(840, 960))
    assert (clinic.reminders, clinic.change_template, clinic.pilot) == (None, None, None)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n"),
        "---\n" + CLEAN.rstrip(),
        CLEAN.replace("\n  ", "\n\xa0\xa0"),
        unicodedata.normalize("NFD", CLEAN),
    ],
    ids=["bom", "crlf", "blank lines", "marker", "pasted from a page", "decomposed accents"],
)
def test_a_file_as_editors_save_it_loads_like_a_clean_one(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(("price: 350", f"price: {price}") for price in ["350,00", "R$ 350", "r$350,00", "350.00", "350 reais"]),
        *(("1480.50", price) for price in ["1.480,50", "R$ 1.480,50", "1,480.50", "1480,5"]),
        *(('["08:00-12:00"]', times) for times in ["08:00-12:00", "[8:00 - 12:00]", "8h às 12h", "das 8 as 12"]),
        ('["08:00-12:00"]', "“08:00–12:00”"),
        *(("[mon, tue, wed, thu, fri]", days) for days in ["Mon-Fri", "segunda a sexta", "seg-sex", "2ª a 6ª"]),
        ("[mon, tue, wed, thu, fri]", "de segunda-feira à sexta-feira"),
        *(("[mon, wed]", days) for days in ["segunda e quarta", "SEG/QUA", "[Segunda-feira, Quarta-feira]"]),
        *(('"+551130001111"', phone) for phone in ["+551130001111", "(11) 3000-1111", "551130001111"]),
        *(("minutes: 60", f"minutes: {length}") for length in ["1h", "60 min", "1:00", '"60"']),
        ("{from: 11w0d, to: 13w6d}", "{from: 11 semanas, to: 13+6}"),
        ("{from: 11w0d, to: 13w6d}", "{from: 11, to: 13}"),
        ("America/Sao_Paulo", "america/são paulo"),
        ("min_notice_hours", "Min Notice Hours"),
        ("holidays: SP", "holidays: sp"),
        *(("staff_only: true", f"staff_only: {yes}") for yes in ["Sim", "TRUE", "yes"]),
        ("[Consulta, Transvaginal, Morfológico]", "[CONSULTA, transvaginal, morfologico]"),
        ("[PARTICULAR, UNIMED]", "[Particular, Unimed]"),
        ("room: Sala 1\n    gest", "room: sala 1\n    gest"),
    ],
)
def test_a_value_as_people_type_it_loads_like_a_clean_one(load, clean, typed):
    assert load(edited(clean, typed)) == load(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "start", "cause"),
    [
        ("horizon_days", "horizon_dias", "9: booking.horizon_dias", "did you mean 'horizon_days'?"),
        ("Sao_Paulo", "Sao_Paolo", "2: timezone", "did you mean 'America/Sao_Paulo'?"),
        ("[Transvaginal]", "[Transvajinal]", "41: doctors[1].procedures[0]", "did you mean 'Transvaginal'?"),
        ("[PARTICULAR, UNIMED]", "[PARTICULAR, UNIMEDE]", "24: procedures[1].insurances[1]", "did you mean 'UNIMED'?"),
        ("[mon, wed]", "[mon, wedn]", "43: doctors[1].hours[0].days", "did you mean 'wed"),
        ("[mon, wed]", "mon wed", "43: doctors[1].hours[0].days", "a range such as mon-fri"),
        ("price: 350", "price: 1.350", "20: procedures[0].price", "ambiguous; write 1350"),
        ("price: 350", "price: -350", "20: procedures[0].price", "as a price"),
        ("08:00-12:00", "08:00-02:00", "39: doctors[0].hours[0].times", "must end after it starts"),
        ("08:00-12:00", "08:00-25:00", "39: doctors[0].hours[0].times", "not a time of day"),
        ("    minutes: 30\n", "", "18: procedures[0].minutes", "required"),
        ("to: 13w6d", "to: 10w", "30: procedures[2].gestational_window", "ends before it starts"),
        ("+551130001111", "3000-1111", "4: channel", "area code"),
        ("[porto]", "[unimed]", "16: insurances[2].aliases", "already names the insurance 'UNIMED'"),
        ("price: 350", "price: 350\n    price: 300", "21: procedures[0].price", "given twice"),
        ("holidays: SP", "holidays: SP\n  dates: [31/02/2027]", "12: closed.dates[0]", "no day 31 of month 02"),
        ("holidays: SP", "holidays: SP\n  dates: [01/02/27]", "12: closed.dates[0]", "the whole year"),
        ("  department_id", "\tdepartment_id", "6: not valid YAML", "a tab"),
        ("Flores, 10", "Flores: 10", "3: not valid YAML", "put quotes"),
        ("timezone: America/Sao_Paulo\n", "", "1: timezone", "required"),
        ("[Consulta, Transvaginal, Morfológico]", "Consulta, Transvaginal", "36: doctors[0].procedures", "[brackets]"),
    ],
)
def test_an_error_names_the_file_the_line_the_key_and_the_cause(refusal, old, new, start, cause):
    message = refusal(edited(old, new))
    assert message.startswith(f"clinic.yaml:{start}")
    assert cause in message
    assert "\n" not in message


def test_separate_errors_are_reported_together(refusal):
    lines = refusal(edited("price: 350", "price: caro").replace("Sao_Paulo", "Xyz")).splitlines()
    assert [line.split(":")[1] for line in lines] == ["2", "20"]


def test_wrong_keys_values_and_references_are_all_reported_in_one_go(load):
    text = CLEAN
    for old, new in [
        ("Sao_Paulo", "Xyz"),
        ("horizon_days", "horizon_dias"),
        ("min_notice_hours: 2", "min_notice_hours: logo"),
        ("minutes: 30", "minutes: meia hora"),
        ("[PARTICULAR, UNIMED]", "[PARTICULAR, UNIMEDE]"),
        ("08:00-12:00", "08:00-02:00"),
        ("[Transvaginal]", "[Transvajinal]"),
    ]:
        assert old in text
        text = text.replace(old, new, 1)
    with pytest.raises(ClinicFileError) as raised:
        load(text + "fac: []\npilot: {outside_staff_hours: sim}")
    assert [(problem.line, problem.path) for problem in raised.value.problems] == [
        (2, ("timezone",)),
        (8, ("booking", "min_notice_hours")),
        (9, ("booking", "horizon_dias")),
        (19, ("procedures", 0, "minutes")),
        (24, ("procedures", 1, "insurances", 1)),
        (39, ("doctors", 0, "hours", 0, "times")),
        (41, ("doctors", 1, "procedures", 0)),
        (45, ("fac",)),
        (46, ("pilot", "outside_staff_hours")),
    ]
    assert len(str(raised.value).splitlines()) == 9
    assert raised.value.problems[4].portuguese == "“UNIMEDE” não está na lista de convênios."


@pytest.mark.parametrize("file", [EXAMPLE, GENERAL], ids=["fetal", "general"])
def test_one_wrong_value_is_never_blamed_on_another_line(load, file):
    lines = file.read_text(encoding="utf-8").splitlines()
    first_of_each = {line.partition(":")[0]: at for at, line in reversed(list(enumerate(lines))) if ": " in line}
    for key, at in first_of_each.items():
        if re.fullmatch(r" +\w+", key) and "&" not in lines[at] and not lines[at].partition(": ")[2].startswith(" #"):
            with pytest.raises(ClinicFileError) as raised:
                load("\n".join([*lines[:at], f"{key}: [[x]]", *lines[at + 1 :]]))
            assert {problem.line for problem in raised.value.problems} == {at + 1}, str(raised.value)


@pytest.mark.parametrize(
    ("old", "new", "cause", "portuguese"),
    [
        ("{Consulta de cardiologia: 500}", "{Pilates em grupo: 5}", "for this doctor", "de Dr. Augusto Meireles"),
        ("procedure: Avaliação de", "procedure: Sessão de", "nobody could book", "exige Sessão de fisioterapia"),
        ("  Ortopedia: [", "  Ortopedista: [", "did you mean 'Ortopedia'?", "lista de especialidades"),
        ("    minutes: 10\n    price: 40", "    minutes: 10\n    capacity: 2\n    price: 40", "capacity", "em grupo"),
        ("    price: 160\n", "", "required with price_from", "preço mínimo"),
        ("arrival: 20}", "arrival: 20}\n      - {days: sat, times: 9h-11h, unit: Centro}", "overlaps", "coincide"),
        ("quando: when}", "quando: when, o: change}", "only for change_template", "não pode usar"),
        ("capacity: 4", "capacity: 0", "greater than or equal to 1", "O mínimo é 1."),
        ("{max: 12}", "{max: 1}", "greater than or equal to 2", "O mínimo é 2."),
        ("{UNIMED: 6}", "{UNIMED: -1}", "0 or more", "negativo"),
    ],
)
def test_a_general_clinics_keys_must_make_sense(load, old, new, cause, portuguese):
    with pytest.raises(ClinicFileError) as raised:
        load(GENERAL.read_text(encoding="utf-8").replace(old, new, 1))
    (problem,) = raised.value.problems
    assert cause in problem.cause and portuguese in problem.portuguese


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("- a\n- b", "expected 'key: value' pairs"),
        (CLEAN.encode("cp1252"), "clinic.yaml:1: not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("#" * 300_000, "larger than 256 KiB"),
        (ALIAS_BOMB, "once aliases are expanded"),
        ("a: &a [*a]", "levels"),
        ("a: " + "{a: " * 40 + "}" * 40, "levels"),
        (CLEAN + "\0", "not valid YAML"),
        (CLEAN + "---\n" + CLEAN, "single document"),
    ],
    ids=range(10),
)
def test_what_is_no_clinic_file_is_refused_plainly(refusal, content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize("junk", ["[]", "{}", "[[a]]", "{a: b}", "-1", "true", "nan", "' '", "[~]", "9" * 30])
def test_junk_in_any_place_is_an_error_or_a_clinic_never_a_traceback(load, junk):
    lines = CLEAN.splitlines()
    refused = 0
    for index in (0, 1, 3, 5, 7, 8, 10, 15, 18, 19, 23, 24, 29, 30, 32, 35, 37, 38):
        try:
            load("\n".join([*lines[:index], f"{lines[index].partition(':')[0]}: {junk}", *lines[index + 1 :]]))
        except ClinicFileError:
            refused += 1
    assert refused >= 10


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ClinicFileError, match=r"nowhere\.yaml: cannot be read"):
        load_clinics(tmp_path / "nowhere.yaml")


def test_a_folder_gives_each_clinic_under_its_file_name_and_channels_differ(tmp_path):
    (tmp_path / "norte.yaml").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "sul.YML").write_text(edited("1111", "2222"), encoding="utf-8")
    (tmp_path / "._norte.yaml").write_bytes(b"\0")
    assert {key: clinic.id for key, clinic in load_clinics(tmp_path).items()} == {"norte": "norte", "sul": "sul"}
    (tmp_path / "oeste.yaml").write_text(CLEAN, encoding="utf-8")
    with pytest.raises(ClinicFileError, match=r"oeste\.yaml: channel: norte\.yaml has the same channel"):
        load_clinics(tmp_path)


def test_reminders_and_pilot_are_read(load):
    clinic = load(
        CLEAN + "reminders: {before: [{days: 1, at: 9h30}, {hours: '1,5'}], template: {id: 7, parameters: {1: When}}}\n"
        "pilot: {phones: (11) 99999-0001}"
    )
    assert [(each.days, each.at, each.hours) for each in clinic.reminders.before] == [
        (1, time(9, 30), None),
        (None, None, 1.5),
    ]
    assert clinic.reminders.template.parameters == {"1": TemplateFact.WHEN}
    assert clinic.pilot.phones == ("+5511999990001",)


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("reminders: {before: {days: 1, at: 22:00}}", "22:00 is outside 08:00-20:00"),
        ("reminders: {before: {hours: 2}, between: 05:00-20:00}", "never go at night"),
        ("reminders: {before: {days: 1}}", "write either"),
        ("reminders: {before: {hours: 2, days: 1, at: 10:00}}", "write either"),
        ("reminders: {before: []}", "at least one"),
        ("reminders: {before: {hours: 2}, template: {id: a, parameters: {d: date}}}", "date and time"),
        ("reminders: {before: {hours: 2}, template: {id: a, parameters: {d: adress}}}", "did you mean 'address'?"),
        (f"change_template: {TEMPLATE}", "fill one with change"),
        ("retention: {conversation_days: 0}", "greater than or equal to 1"),
        ("retention: {conversation_days: true}", "expected a number"),
        ("pilot: {phones: []}", "nobody would be answered"),
        ("pilot: {outside_staff_hours: true}", "needs transfer.hours"),
    ],
)
def test_keys_for_going_live_are_checked(refusal, key, cause):
    message = refusal(CLEAN + key)
    assert message.startswith("clinic.yaml:45: ")
    assert cause in message


@pytest.mark.parametrize("file", [FILE, EXAMPLE, GENERAL], ids=["small", "fetal", "general"])
def test_the_schema_takes_good_files_and_refuses_an_unknown_key(file):
    yaml = YAML(typ="safe", pure=True)
    yaml.constructor.yaml_constructors = yaml.constructor.yaml_constructors | {
        "tag:yaml.org,2002:timestamp": lambda _, node: node.value  # editors keep dates as text
    }
    data, schema = yaml.load(file), clinic_schema()
    jsonschema.validate(data, schema)
    with pytest.raises(jsonschema.ValidationError, match="medicos"):
        jsonschema.validate(data | {"medicos": []}, schema)
