"""How each kind of value is written, under each role and spec."""

import datetime
import zoneinfo
from decimal import Decimal

import markupsafe
import pandas
import pytest

import prosa
from prosa import Message, NounPhrase, ProsaError
from prosa.messages.specs import ROLE_SPECS
from prosa.messages.values import Counted

UTC_NIGHT = datetime.datetime(2026, 3, 1, 2, 30, tzinfo=datetime.UTC)


def said(template, **values):
    return prosa.format(template + "^[]()", **values)


def table(text):
    """Each line is a value and what is expected of it."""
    return [tuple(map(str.strip, line.split("|"))) for line in text.strip().splitlines()]


@pytest.mark.parametrize("role", sorted(set(ROLE_SPECS.values())))
@pytest.mark.parametrize(
    ("value", "text"),
    [
        (2026, "2026"),
        (1234.5, "1.234,5"),
        (0.1 + 0.2, "0,3"),
        (Decimal("10.50"), "10,50"),
        (datetime.date(2026, 3, 1), "1º de março de 2026"),
        (datetime.timedelta(hours=2), "2 horas"),
        (["Natal", "Belém"], "Natal e Belém"),
        (NounPhrase("loja", number="plural"), "lojas"),
        *((text, text) for text in ("1.10", "12.345.678", "12E3", "007", "a combinar", "Ana")),
    ],
)
def test_a_role_that_is_a_wrong_guess_neither_refuses_nor_rewrites(role, value, text):
    assert said(f"Veja: {{x:{role}}}", x=value) == f"Veja: {text}"


@pytest.mark.parametrize("role", ["text", "noun", "name", "count", "amount", "when", "adjective"])
@pytest.mark.parametrize("code", ["a7k2p9", "jsilva", "kxmq", "SKU-1234", "ana@example.com"])
def test_a_code_or_a_login_gains_no_capital(role, code):
    assert said(f"{{x:{role}}} é o seu acesso.", x=code) == f"{code} é o seu acesso."


@pytest.mark.parametrize(
    ("role", "value", "text"),
    table("""
        noun | Ana | A Ana foi citada
        noun | Rosa Lima | A Rosa Lima foi citada
        noun | Carlos Dias | O Carlos Dias foi citado
        noun | Petrobras | A Petrobras foi citada
        noun | Casa Nova Ltda. | A Casa Nova Ltda. foi citada
        noun | mesa e 4 cadeiras | A mesa e 4 cadeiras foram citadas
        noun | jsilva | O jsilva foi citado
        noun | 2026-0042A | O 2026-0042A foi citado
        name | encomendas | As encomendas foram citadas
        name | Bahia | O Bahia foi citado
        name | Correios | Os Correios foram citados
        name | Zattinix | O Zattinix foi citado
        name | C6 | O C6 foi citado
        count | malas | O malas foi citado
    """),
)
def test_what_a_text_plainly_is_outranks_its_role(role, value, text):
    assert said(f"^[O](x) {{x:{role}}} ^[foi citado](x)", x=value) == text


def test_a_label_is_printed_as_given():
    template = "{t:text} de {t:text}: {n:text} {x:noun}"
    assert said(template, t="o anel", n=2026, x="loja") == "o anel de o anel: 2026 loja"
    assert said("{t!s:text}: {v!s:money}", t="o anel", v=2) == "o anel: R$ 2,00"
    assert said("Pedido {n:count} pago", n=12345) == "Pedido 12345 pago"
    assert said("{n:count} {x:noun}", n=2, x="SKU-1234") == "2 SKU-1234"


@pytest.mark.parametrize(
    ("count", "text"),
    table("""
        1,2 mil | 1,2 mil vagas novas
        1 200 | 1 200 vagas novas
        1,2 milhão | 1,2 milhão de vagas novas
        10+ | 10+ vagas novas
        três | Três vagas novas
        uma | Uma vaga nova
        um | Um vaga nova
        várias | Várias vagas novas
        1500 | 1.500 vagas novas
        2.0 | 2 vagas novas
        2,50 | 2,50 vagas novas
        n/d | n/d vaga nova
    """),
)
def test_a_count_that_arrives_as_text(count, text):
    assert said("{n:count} ^[vaga nova](n)", n=count) == text


def test_a_count_that_a_host_has_written():
    assert said("{n:text} ^[vaga](n)", n=Counted("1,5 mil", 2)) == "1,5 mil vagas"
    assert said("{n} ^[vagas](n)", n=markupsafe.Markup("<b>1</b>")) == "<b>1</b> vaga"


@pytest.mark.parametrize(
    ("value", "man", "woman", "women"),
    table("""
        enviado | enviado | enviada | enviadas
        brasileira | brasileiro | brasileira | brasileiras
        Solteiro(a) | Solteiro | Solteira | Solteiras
        casado/a | casado | casada | casadas
        DIVORCIADO | DIVORCIADO | DIVORCIADA | DIVORCIADAS
        não pago | não pago | não paga | não pagas
        parcialmente pagos | parcialmente pago | parcialmente paga | parcialmente pagas
        português | português | portuguesa | portuguesas
        norte-americano | norte-americano | norte-americana | norte-americanas
        engenheira civil | engenheiro civil | engenheira civil | engenheiras civis
        juiz de paz | juiz de paz | juíza de paz | juízas de paz
        Diretor(a) Financeiro(a) | Diretor Financeiro | Diretora Financeira | Diretoras Financeiras
        técnica de som | técnico de som | técnica de som | técnicas de som
        servidor público | servidor público | servidora pública | servidoras públicas
        pago totalmente | pago totalmente | paga totalmente | pagas totalmente
        ator | ator | atriz | atrizes
        dentista | dentista | dentista | dentistas
        viúvo | viúvo | viúva | viúvas
        pendente | pendente | pendente | pendentes
        azul-claro | azul-claro | azul-clara | azul-claras
    """)
    + [
        (same,) * 4
        for same in "em aberto|azul-marinho|laranja|do lar|união estável|aguardando pagamento"
        "|erro|shipped|Ana|OK|A12".split("|")
    ],
)
def test_an_adjective_agrees(value, man, woman, women):
    texts = [said("Veja: ^[{a}](x)", a=value, x=x) for x in ("Rui", "Ana", ["Ana", "Inês"])]
    assert texts == [f"Veja: {each}" for each in (man, woman, women)]


def test_an_adjective_alone_in_a_list_or_with_its_gender_stated():
    assert said("Veja: {a:adjective}", a="Solteiro(a)") == "Veja: Solteiro(a)"
    assert said("Veja: {a:adjective,gender=s}", a="casado", s="F") == "Veja: casada"
    assert said("Veja: ^[{a}](x)", a=["preto", "rosa"], x="malas") == "Veja: pretas e rosa"
    assert said("Veja: ^[{a}](x)", a="casado", x="Darci") == "Veja: casado(a)"


def test_a_number_is_stated_for_a_noun_or_a_name():
    template = "Catálogo de {x:plural}: ^[o](x) {x}"
    assert said(template, x="nota fiscal") == "Catálogo de notas fiscais: a nota fiscal"
    assert said("^[Um](x) {x:singular}", x="notas fiscais") == "Uma nota fiscal"
    assert said("{x:name,plural} ^[abriu](x)", x="Zeta") == "Zeta abriram"


@pytest.mark.parametrize(
    ("name", "gender", "text"),
    table("""
        Ana Reis e Lia Reis | F | as inscritas
        Wesla Reis e Darlei Lima | F e M | os inscritos
        Ana & Rui | | os inscritos
        Maria Costa e Silva | F | a inscrita
        Zeta | PJ | a inscrita
        Ana Reis e Lia Reis Ltda. | | a inscrita
    """),
)
def test_a_party_is_one_cell(name, gender, text):
    assert said("{x:gender=s}: ^[o inscrito](x)", x=name, s=gender) == f"{name}: {text}"


@pytest.mark.parametrize(
    ("spec", "value", "text"),
    [
        ("", datetime.datetime(2026, 2, 28, 23, 30), "28 de fevereiro de 2026 às 23h30"),
        ("", datetime.datetime(2026, 2, 28), "28 de fevereiro de 2026"),
        ("", pandas.Timestamp(2026, 2, 28, 1), "28 de fevereiro de 2026 à 1h"),
        ("date", datetime.datetime(2026, 2, 28, 23, 30), "28 de fevereiro de 2026"),
        ("numeric,time", "28/02/2026 23:30", "28/02/2026 às 23h30"),
        ("", UTC_NIGHT, "1º de março de 2026 às 2h30 (UTC)"),
        ("time", "2026-03-01T02:30:00Z", "2h30 (UTC)"),
        ("time", UTC_NIGHT.astimezone(zoneinfo.ZoneInfo("America/Manaus")), "22h30"),
        ("", datetime.timedelta(days=1, minutes=150), "1 dia, 2 horas e 30 minutos"),
        ("duration,words", datetime.timedelta(hours=2), "duas horas"),
        ("duration=months", "30", "30 meses"),
        ("duration=minutes,scaled", 90, "1 hora e 30 minutos"),
        ("relative", datetime.timedelta(minutes=5), "há 5 minutos"),
        ("relative=now", datetime.datetime(2026, 3, 10, 11, 55), "há 5 minutos"),
        ("relative=now", "10/03/2026 15:00", "daqui a 3 horas"),
        ("relative=now", datetime.date(2026, 3, 9), "ontem"),
        ("relative=now", "2025-12-01", "há 3 meses"),
        ("money", "US$ 10,00", "US$ 10,00"),
        ("money,decimals=3,words", "0,799", "setecentos e noventa e nove milésimos de real"),
        ("cpf", "12345678909", "123.456.789-09"),
        ("cpf", 1234567890, "012.345.678-90"),
        ("cnpj", 191, "00.000.000/0001-91"),
        ("cnpj", "12abc34501de35", "12.ABC.345/01DE-35"),
        ("cpf,cnpj", "11222333000181", "11.222.333/0001-81"),
        ("cpf,cnpj", "1222333000128", "01.222.333/0001-28"),
        ("cep", 1310100.0, "01310-100"),
        ("phone", "11912345678", "(11) 91234-5678"),
        ("phone", "+55 48 3222-1000", "+55 (48) 3222-1000"),
        ("phone", "08007771234", "0800 777 1234"),
        ("phone", "+351 21 123 4567", "+351 21 123 4567"),
        ("title", "MARIA DAS GRAÇAS D'ÁVILA E SILVA", "Maria das Graças D'Ávila e Silva"),
        ("title", "JBS COMÉRCIO S.A.", "JBS Comércio S.A."),
        ("title", "joão a. lima jr.", "João A. Lima Jr."),
        ("title", "Ronald McDonald", "Ronald McDonald"),
    ],
)
def test_a_spec_writes_its_value(spec, value, text):
    now = datetime.datetime(2026, 3, 10, 12)
    assert said(f"Veja: {{x:{spec}}}", x=value, now=now) == f"Veja: {text}"


@pytest.mark.parametrize(
    ("spec", "value", "cause"),
    [
        ("", pandas.NaT, "is empty"),
        ("text", pandas.NaT, "is empty"),
        ("", {"senha": "segredo"}, "a dict is not text"),
        ("time", "08:00-12:00", "not a time"),
        ("money=USD", "R$ 10,00", "is in R"),
        ("money,decimals=5,words", 1.00001, "at most 4 decimals"),
        ("", datetime.date(1, 1, 1), "before 1000"),
        ("money", datetime.timedelta(1), "is not"),
        ("relative", datetime.timedelta(999_999), "outside the years"),
        ("duration", 90, "duration=minutes"),
        ("cpf", "1234567891", "no CPF"),
        ("cep", "123", "no CEP"),
        ("phone", "1191234567890", "no telephone number"),
    ],
)
def test_a_value_is_refused_with_its_cause(spec, value, cause):
    with pytest.raises(ProsaError, match=cause) as refusal:
        said(f"{{x:{spec}}}", x=value)
    assert refusal.value.field == "x" and "segredo" not in str(refusal.value)


def test_a_relative_time_suits_the_preposition_before_it():
    text = said("Criado {d:relative}, com dados de {d:relative}", d=datetime.timedelta(days=3))
    assert text == "Criado há 3 dias, com dados de 3 dias atrás"


def test_an_instant_is_told_in_the_messages_zone():
    message = Message("{d} ({d:weekday})^[]()", timezone="America/Sao_Paulo")
    assert message.format(d=UTC_NIGHT) == "28 de fevereiro de 2026 às 23h30 (sábado)"
    with pytest.raises(ProsaError, match="unknown timezone"):
        Message("{d}", timezone="Brasília")


@pytest.mark.parametrize(
    ("template", "html", "text"),
    table("""
        {x} | pague 100<br>200 ficam | Pague 100<br>200 ficam
        {x} | <a href="/a">pão</a> &amp; <i>mel</i> | <a href="/a">Pão</a> &amp; <i>mel</i>
        {n} {x} | <a href="/a">pão</a> de <b>mel</b> | 2 <a href="/a">pães</a> de <b>mel</b>
        {n} {x} | <b>mesa</b>, <i>azul</i> | 2 <b>mesas</b>, <i>azuis</i>
        {n} {x} | ma<b>ç&atilde;</b> verde | 2 ma<b>ç&atilde;s</b> verdes
        Vim de {x} | a <a href="/a">loja</a> | Vim da <a href="/a">loja</a>
    """),
)
def test_safe_html_keeps_each_tag_on_its_word(template, html, text):
    message = Message(template + "^[]()", escape=markupsafe.escape)
    assert message.format(n=2, x=markupsafe.Markup(html)) == text


def test_a_preview_follows_the_roles_and_pairs_two_feminine_values():
    assert Message("R$ {v:amount}, {c:cep}: {t:text}^[]()").preview()[0] == (
        "R$ 1.234,50, 01310-100: texto"
    )
    both = Message("{a:noun} e {b:noun} ^[separados](a+b)^[]()")
    assert "Encomenda e fatura separadas" in both.preview()


def test_a_first_name_outranks_a_guessed_count():
    assert said("{x:count} ^[saíram](x).", x="Rafael") == "Rafael saiu."
