"""Every way of writing a fact, crossed with every way of laying a message out."""

import random
from datetime import UTC, date, datetime, timedelta

import pytest

from language.facts import (
    Asked,
    StatedIdentity,
    birth_date_was_given,
    find_cpfs,
    name_was_given,
    read_facts,
    replace_cpfs,
)

TODAY = date(2026, 3, 4)
MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
WEEKDAYS = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")
SMALL = (
    "zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete "
    "dezoito dezenove"
)
TENS = "- - vinte trinta quarenta cinquenta sessenta setenta oitenta noventa"
NAMES = (
    "Marina Lima",
    "Ana Beatriz de Souza Campos",
    "Maria da Conceição dos Santos",
    "Kethellyn Yamashita",
    "Rosa Dias Prado",
    "Luíza Nascimento",
    "Gleysiane do Carmo Neto",
    "João Pedro Sá Filho",
)


def spoken(number):
    if number >= 1900:
        head = "dois mil" if number >= 2000 else "mil novecentos"
        return f"{head} e {spoken(number % 100)}" if number % 100 else head
    if number < 20:
        return SMALL.split()[number]
    return TENS.split()[number // 10] + (f" e {spoken(number % 10)}" if number % 10 else "")


def month(day):
    return MONTHS.split()[day.month - 1]


def some_cpf(chance):
    digits = [chance.randrange(10) for _ in range(9)]
    for size in (9, 10):
        digits.append(sum(digit * (size + 1 - at) for at, digit in enumerate(digits)) * 10 % 11 % 10)
    return "".join(map(str, digits))


def cpf_spellings(cpf):
    parts = cpf[:3], cpf[3:6], cpf[6:9], cpf[9:]
    shapes = "{}{}{}{}", "{}.{}.{}-{}", "{} {} {} {}", "{}{}{}-{}", "{}.{}.{}.{}", "{}.{}.{}/{}", "{} {} {} - {}"
    return [*(shape.format(*parts) for shape in shapes), " ".join(spoken(int(digit)) for digit in cpf)]


def birth_spellings(day):
    return [
        *(f"{day:{shape}}" for shape in ("%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y", "%d %m %Y", "%d%m%Y", "%d/%m/%y", "%F")),
        f"{day.day}/{day.month}/{day.year}",
        f"{day.day} de {month(day)} de {day.year}",
        f"{day.day} {month(day)[:3]} {day.year}",
        f"{spoken(day.day)} de {month(day)} de {spoken(day.year)}",
    ]


def day_spellings(day):
    return [
        *(f"{day:{shape}}" for shape in ("%d/%m", "%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y", "%d.%m.%Y", "%F")),
        *(f"dia {day:{shape}}" for shape in ("%d/%m", "%d-%m", "%d.%m", "%d %m", "%d do %m")),
        f"dia {day.day}/{day.month}",
        f"{day.day} de {month(day)}",
        f"{day.day}/{month(day)[:3]}",
        f"dia {day.day} de {month(day)[:3]}",
        f"dia {day.day} {month(day)}",
        f"dia {spoken(day.day)} de {month(day)}",
        f"{WEEKDAYS[day.weekday()]}, {day:%d/%m}",
        f"{day:%d/%m} ({WEEKDAYS[day.weekday()]})",
    ]


def in_any_case(chance, text):
    return chance.choice([text, text.lower(), text.upper()])


@pytest.mark.parametrize("seed", range(4))
def test_name_cpf_and_birth_date_are_read_in_any_order_and_layout(seed):
    chance = random.Random(seed)
    for _ in range(250):
        name, cpf = chance.choice(NAMES), some_cpf(chance)
        born = date(1940, 1, 1) + timedelta(chance.randrange(29_000))
        spelled = chance.choice(cpf_spellings(cpf))
        values = [name, spelled, chance.choice(birth_spellings(born))]
        labels = chance.choice(
            [("", "", ""), ("Nome: ", "CPF: ", "Data de nascimento: "), ("me chamo ", "meu cpf é ", "nasci em ")]
        )
        fields = chance.sample([label + value for label, value in zip(labels, values, strict=True)], 3)
        text = in_any_case(chance, chance.choice([", ", "\n", " - ", "; ", " / ", " ", ". "]).join(fields))
        facts = read_facts(text, TODAY, Asked.IDENTITY)
        assert (facts.identity, bool(facts.when)) == (StatedIdentity(name, cpf=cpf, birth_date=born), False), text
        assert name_was_given(name, [text]), text
        assert birth_date_was_given(born, [text], TODAY), text
        assert not birth_date_was_given(born + timedelta(1), [text], TODAY), text
        assert find_cpfs(text) == [cpf], text
        assert replace_cpfs(text, lambda _: "#").lower() == text.lower().replace(spelled, "#"), text


@pytest.mark.parametrize("seed", range(4))
def test_a_wanted_day_is_read_in_any_spelling_on_any_day_of_the_year(seed):
    chance = random.Random(seed)
    requests = (
        "{}",
        "oi, queria marcar ginecologista pela unimed {}",
        "tem horário {} pra transvaginal? é particular",
        "Bom dia! Consulta com a Dra. Joana para {}, por favor.",
        "morfológico do 1º trimestre\n{}\nparticular",
        "{} tem vaga? preciso de uma consulta",
        "qro marca pra {} se der",
    )
    for _ in range(400):
        today = date(2027, 1, 1) + timedelta(chance.randrange(731))
        day = today + timedelta(chance.randrange(200))
        text = in_any_case(chance, chance.choice(requests).format(chance.choice(day_spellings(day))))
        facts = read_facts(text, today)
        assert (facts.when.day, facts.when.times, bool(facts.identity)) == (day, (), False), (today, text)


@pytest.mark.parametrize("asked", Asked)
def test_no_jumble_of_words_and_numbers_raises(asked):
    chance = random.Random(asked.value)
    pieces = (
        "0 1 2 08 12 29 31 32 99 1991 2026 9999 52998224725 / / - . , : \n * ? dia de do às h e ou não até antes "
        "depois entre partir semana semanas meses anos que vem próxima sexta março fevereiro amanhã ontem "
        "daqui manhã tarde meia mil vinte primeiro último opção dum dpp faço nasci cpf nome "
        "Ana minha filha menos ² ٣ 🙂 \0"
    )
    options = [datetime(2026, 3, 5, hour, tzinfo=UTC) for hour in (8, 12)]
    for _ in range(300):
        text = chance.choice([" ", " ", ""]).join(chance.choices(pieces.split(" "), k=chance.randrange(12)))
        assert set(read_facts(text, TODAY, asked, options).chosen) <= set(options), text
