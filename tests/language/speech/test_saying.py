import re
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from language.facts import Asked, read_facts, write_date, write_start
from language.speech import say

TODAY = date(2026, 10, 5)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("R$ 230,00", "duzentos e trinta reais"),
        ("R$ 1.350,50", "mil trezentos e cinquenta reais e cinquenta centavos"),
        ("R$1", "um real"),
        ("R$ 0,5", "cinquenta centavos"),
        ("R$ 2 mil", "dois mil reais"),
        ("de R$ 350,00 a R$ 500,00", "de trezentos e cinquenta a quinhentos reais"),
        ("R$ 5/hora, em 3x s/ juros, com 10%", "cinco reais por hora, em três vezes sem juros, com dez por cento"),
        ("às 08:00", "às oito da manhã"),
        ("às 08:00, às 08:30 ou às 14:15", "às oito, às oito e meia da manhã ou às duas e quinze da tarde"),
        ("às 12:00 ou às 13:00", "ao meio-dia ou à uma da tarde"),
        ("das 12:30 às 19:00", "do meio-dia e meia às sete da noite"),
        ("8h-18h", "das oito da manhã às seis da tarde"),
        ("de 8 às 12h", "das oito da manhã ao meio-dia"),
        ("até as 17h30", "até as cinco e meia da tarde"),
        ("às 7h da noite", "às sete da noite"),
        ("jejum de 8h", "jejum de oito horas"),
        ("jejum de 8 a 12h", "jejum de oito a doze horas"),
        ("jejum mínimo: 8h-12h", "jejum mínimo: de oito a doze horas"),
        ("2h antes", "duas horas antes"),
        ("beba em até 1h30", "beba em até uma hora e trinta minutos"),
        ("de 6/6h", "de seis em seis horas"),
        ("Holter 24h", "Holter vinte e quatro horas"),
        ("terça-feira, 06/10", "amanhã, terça-feira, seis de outubro"),
        ("não abre na segunda-feira, 05/10", "não abre hoje, segunda-feira, cinco de outubro"),
        ("na sexta-feira, 09/10, ou sábado, 10/10", "na sexta-feira, nove de outubro, ou sábado, dia dez"),
        ("sábado, 31/10, ou domingo, 01/11", "sábado, trinta e um de outubro, ou domingo, primeiro de novembro"),
        ("14/03/1952", "quatorze de março de mil novecentos e cinquenta e dois"),
        ("fecha em 1/4 e 2/4", "fecha em primeiro de abril e dois de abril"),
        ("1/2 copo ou 1/2 xícara", "meio copo ou meia xícara"),
        ("500 mL, 1,5 L, 0,5 mg", "quinhentos mililitros, um litro e meio, zero vírgula cinco miligramas"),
        ("2 sessões, 1 semana, 2 dias, 21 vagas", "duas sessões, uma semana, dois dias, vinte e uma vagas"),
        ("1º trimestre, 2ª via, 12º andar", "primeiro trimestre, segunda via, décimo segundo andar"),
        ("Ultrassom 3D/4D", "Ultrassom três D ou quatro D"),
        ("a Dra. Lia e o Dr. Ivo", "a doutora Lia e o doutor Ivo"),
        ("Maria R. Souza", "Maria R. Souza"),
        ("R. das Flores, nº 40, sl. 2", "Rua das Flores, número quarenta, sala dois"),
        ("Av. Brasil, s/n - Recife/PE", "Avenida Brasil, sem número, Recife, PE"),
        ("CEP 04533-012", "CEP zero quatro cinco três três, zero um dois"),
        ("(11) 98765-4321", "onze, nove, oito sete seis cinco, quatro três dois um"),
        ("0800 770 1234", "zero oitocentos, sete sete zero, um dois três quatro"),
        ("ligue para o *SAMU, 192*", "ligue para o Samu, um nove dois"),
        ("Seg-Sex", "segunda a sexta"),
        ("Traga:\n1. RG\n2) Pedido 📄\n• Exames", "Traga: RG. Pedido. Exames"),
        ("Preparo: 1. Jejum\n2. Água", "Preparo: Jejum. Água"),
        ("Veja https://a.com.br/x?y=1", "Veja uma página da internet. A nossa equipe informa qual"),
        ("Escreva para oi@sol.com.br", "use o e-mail oi arroba sol ponto com ponto bê érre"),
        ("O link chega por aqui", "O link chega pelo WhatsApp"),
        ("Me envie a foto do pedido", "use o WhatsApp para mandar a foto do pedido"),
        ("Responda 1 para falar conosco", "diga se quer falar conosco"),
    ],
)
def test_what_is_written_is_said_as_people_say_it(written, said):
    assert say(written, TODAY) == f"{said[0].upper()}{said[1:]}."


@settings(max_examples=300, deadline=None)
@given(st.text() | st.lists(st.sampled_from([*"0159/:-.,$Rhºª%*😊 \n", "R$ ", "às ", " mL", "Dr."])).map("".join))
def test_nothing_that_a_voice_cannot_read_is_left_of_any_text(text):
    assert not re.search(r"[0-9*_$#•<>/\n]|[\U0001f000-\U0001ffff]", say(text, TODAY))


def test_every_time_that_is_offered_is_understood_when_she_says_it_back():
    starts = [
        datetime.combine(date(2026, 10, 9), time(hour, minute)) for hour in range(6, 22) for minute in (0, 20, 30)
    ]
    for start, other in zip(starts, starts[1:] + starts[:1], strict=True):
        said = say(write_start(start), TODAY)
        assert read_facts(said, TODAY, Asked.OPTION, [other, start]).chosen == (start,), said


def test_every_birth_date_that_is_read_back_is_understood_when_she_says_it():
    for born in (date(1925, 1, 1) + timedelta(days) for days in range(0, 36000, 197)):
        said = say(write_date(born), TODAY)
        assert read_facts(said, TODAY, Asked.IDENTITY).identity.birth_date == born, said
