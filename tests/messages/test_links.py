import re
from pathlib import Path

import pytest

import prosa
from prosa import Message
from prosa.messages import inference

LINKED = re.compile(r"\[([^\]:]+?)(\.?)(?::([\w+]+))?\]")
LINES = Path(__file__).with_name("links.txt").read_text("utf-8").splitlines()
CASES = [line.replace("\\n", "\n") for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize("case", CASES)
def test_links(case):
    """In every gender and number, it says what the marks of the case would."""
    message, first = Message(LINKED.sub(r"\1\2", case)), re.search(r"(?<!{){(\w+)", case)[1]
    classes = {message.template[a:b]: f" as {name}" for a, b, _, name in message.links if name}

    def mark(word):
        return f"^[{word[1]}]({word[3] or first}{classes.get(word[1], '')}){word[2]}"

    marked = LINKED.sub(mark, case) + "^[]()"
    for field, role in message.roles.items():
        if f"{{{field}}}" in marked:
            marked = Message(marked).recast(field, role)
    assert message.preview() == Message(marked).preview(), message.marked


@pytest.mark.parametrize(
    ("template", "roles"),
    [
        ("Prezado {nome}, seus {n} {x} custaram R$ {v}.", "person count noun amount"),
        ("Página '{a}' removida em {data}", "label date"),
        ("O {time} venceu em {cidade}.", "name place"),
        ("Seu {item} está {status}.", "noun adjective"),
        ('<a href="{a}">Seu {b:text}</a>', "label label"),
    ],
)
def test_roles(template, roles):
    message = Message(template)
    assert list(message.roles.values()) == roles.split()
    assert Message(message.marked).roles == message.roles


def test_a_marked_template_needs_no_network(monkeypatch):
    marked = Message("{n} {x} enviados a {quem}").marked
    monkeypatch.setattr(inference, "infer", None)
    assert Message(marked).format(n=1, x="cartas", quem="Ana") == "1 carta enviada a Ana"


def test_a_role_is_restated_and_keeps_the_specs_that_go_with_it():
    message = Message("{a:noun,plural} e {a} por {v:money}")
    assert message.recast("a", "place") == "{a:place,plural} e {a:place} por {v:money}"
    assert message.recast("v", "label") == "{a:noun,plural} e {a} por {v:text}"
    with pytest.raises(prosa.ProsaError, match="no field 'b'"):
        message.recast("b", "noun")


def test_a_plain_template_has_no_doubt():
    assert not Message("Seu {x} foi enviado para a loja.").doubts


def test_a_doubted_word_stays_as_written_until_it_is_marked():
    message = Message("O {x} foi enviada ontem.")
    doubt = next(each for each in message.doubts if each.words == "enviada")
    assert "enviada ontem" in message.format(x="livros")
    settled = message.template[: doubt.start] + doubt.other_mark + message.template[doubt.end :]
    assert prosa.format(settled, x="livros").endswith("livros foram enviados ontem.")


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{x} comprou o carro e deverá repará-lo.", "Ana comprou o carro e deverá repará-lo."),
        ("Você foi sorteado por {x}.", "Você foi sorteado por Ana."),
    ],
)
def test_what_cannot_agree_is_left_alone(template, text):
    assert prosa.format(template, x="Ana") == text


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("Veio de {x}.", "a loja", "Veio da loja."),
        ("Veio de {x}.", "O Globo", "Veio de O Globo."),
        ("Pesquisar por {busca}", "o rio", "Pesquisar por o rio"),
    ],
)
def test_only_a_clear_label_does_not_contract(template, value, text):
    message = Message(template)
    assert message.format_map({message.fields[0]: value}) == text


def test_a_marked_word_stands_for_its_field():
    assert prosa.format("^[Ele](x) está pronto.", x="malas") == "Elas estão prontas."


def test_a_defined_term_follows_its_party_to_the_end_of_a_long_text():
    clauses = ["O aluguel será reajustado todo ano, e fica eleito o foro da capital."] * 30
    last = "O COMPRADOR fica obrigado a avisar o VENDEDOR."
    opening = "{a}, doravante denominado VENDEDOR, e {b}, doravante denominado COMPRADOR."
    text = prosa.format("\n".join([opening, *clauses, last]), a="Rui Lima", b=["Ana", "Lia"])
    assert text.split("\n")[1:] == [*clauses, "As COMPRADORAS ficam obrigadas a avisar o VENDEDOR."]


def test_the_greeting_of_a_long_letter_names_its_reader():
    middle = "A escola fica aberta de segunda a sexta, e a secretaria atende pela manhã. " * 8
    text = prosa.format(f"Prezado {{nome}},\n\n{middle}Você foi aprovado.", nome="Beatriz")
    assert text == f"Prezada Beatriz,\n\n{middle}Você foi aprovada."
