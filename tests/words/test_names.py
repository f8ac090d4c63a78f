"""Names, places and catalogue titles as data holds them, in clauses and in messages alike."""

import shutil

import pytest

import prosa
from prosa.model import Model
from prosa.words import Inflector, name_counts


def values(text):
    return [value.strip() for value in text.replace("\n", "|").split("|") if value.strip()]


def said(realiser, *items):
    text = ", ".join(items)
    return realiser.realise(f"sentence([{text}, punctuation(none)]).")


def quoted(value):
    return "'" + value.replace("'", "''") + "'"


@pytest.fixture(scope="module")
def rules():
    return prosa.Realiser("rules")


def rained(realiser, place):
    return said(realiser, "action([verb(chover)])", f"adjunct(pp(em, [place({quoted(place)})]))")


PLACES = """
    na Paraiba | no CEARA | no ESPIRITO SANTO | no Mexico | no Japao | na Africa do Sul | no PARA
    em GOIAS | em SP | no RJ | em SE | na Sé | nos EUA | nos ESTADOS UNIDOS | na Grã-Bretanha
    no Rio de Janeiro (RJ) | no Rio de Janeiro/RJ | no RIO DE JANEIRO - RJ | na Bahia (BA)
    em Ponte Nova | em Floresta Azul/BA | em Serra Talhada | em Rio Claro | em PRAIA GRANDE
    em Olho-d'Água das Flores | em Foz do Iguaçu | em Serra/ES | em Pedra Inventada - MG
    na Tailândia | em Tailândia (PA) | em Tailândia-PA | em TAILANDIA PA | em Tailândia, Pará
    em Colômbia - SP | em Espírito Santo/RN | em Franca | na França | em Paranã | no Parana
    na Terra Indígena Yanomami | na TI Munduruku (PA) | na RESEX Chico Mendes | no PARNA do Jaú
    na Serra da Mantiqueira | no Rio Tapajós | no Porto de Paranaguá | no Vale do Jequitinhonha
    na Av. Paulista | na AV PAULISTA | na R. Augusta, 500 | na Pça. da Sé | no Largo do Machado
    na BR-163 | na BR 101 | na BR-116/RS | na SP-330 | no Km 12 da BR-040 | na SQN 308
    no Leblon | na Tijuca | em Copacabana | em Botafogo | na Vila Madalena - SP | no Jd. Ângela
    nos Jardins | no Centro - SP | na Cantareira | no Alto Tietê | no Sul de Minas | em Santos
    na UBS Vila Nova | na E.E. Rui Barbosa | na 2ª Vara Cível | no 3º andar | na UFMG | na Unicamp
    na Grande Vitória | no Grande Recife | na Rep. Tcheca | no PA Rio Juma
    no Allianz Parque | no Almoxarifado | no escritório | em casa | em Nova York | em Barcelona
"""


@pytest.mark.parametrize("expected", values(PLACES))
def test_a_place_takes_its_customary_article(rules, expected):
    place = expected.partition(" ")[2]
    assert rained(rules, place) == f"Chove {expected}"
    assert prosa.format("Chove em {x:place}^[]()", x=place) == f"Chove {expected}"


FIRMS = """
    Os Correios | As Lojas Americanas | As Casas Bahia | Os Supermercados Guanabara | O Nubank
    A Alfa Imóveis Ltda. | A ALFA COMERCIO DE ALIMENTOS LTDA | A Beto S/A | A João da Silva ME
    O Banco Alfa S.A. | A Souza Engenharia | O Silva & Souza Advogados | A Azul Linhas Aéreas
    A Petrobras | A Anvisa | A Fiocruz | O INSS | A OAB | O Detran-SP | O Palmeiras | O iFood
    O Ministério dos Transportes | A Caixa Econômica Federal | O Itaú Unibanco | A UFXYZ
    A PUC-Rio | A USP-Leste | A Pró-Reitoria de Ensino | As Relações Exteriores
"""


@pytest.mark.parametrize("expected", values(FIRMS))
def test_an_organisation_has_its_gender_and_number(rules, expected):
    article, _, name = expected.partition(" ")
    expected += " abrem" if article.endswith("s") else " abre"
    agent = f"agent([det(definite), name({quoted(name)})])"
    assert said(rules, agent, "action([verb(abrir)])") == expected
    for field in ("{x}", "{x:name}"):
        assert prosa.format(f"^[O](x) {field} ^[abre](x)^[]()", x=name) == expected


THINGS = """
    A CTPS | A CNH | O CRLV | O DARF | A GRU | A NF-e | A OS 1234 | O RENAVAM | A CBF | O holerite
    A guia de recolhimento | A 2ª série | A 2a via | O 13º | A SOLICITACAO | A solicitacao
    A Air Fryer Mondial 4L | A Soundbar | A Smart TV LG | A Lava Louças Brastemp | O Top Fitness
    A Meia Cano Longo | O Samsung Galaxy A15 | A Rosa Vermelha | A Categoria | Os tênis brancos
"""


@pytest.mark.parametrize("expected", values(THINGS))
def test_a_thing_has_its_gender(rules, expected):
    noun = expected.partition(" ")[2]
    assert said(rules, f"patient([det(definite), noun({quoted(noun)})])") == expected
    assert prosa.format("^[O](x) {x}^[]()", x=noun) == expected


TITLES = """
    Calça Jeans Feminina > Calças Jeans Femininas | Air Fryer Mondial > Air Fryers Mondial
    Legging Cintura Alta Preta > Leggings Cintura Alta Pretas | Soundbar > Soundbars
    Camiseta Manga Longa Masculina > Camisetas Manga Longa Masculinas
    Smartphone Samsung A15 128GB Azul > Smartphones Samsung A15 128GB Azuis
    Apple iPhone 15 > Apple iPhones 15 | Mouse Pad Gamer Grande > Mouse Pads Gamer Grandes
    Cadeira Gamer Reclinável > Cadeiras Gamer Reclináveis | Fita Dupla Face > Fitas Dupla Face
    Tinta Acrílica Novinil > Tintas Acrílicas Novinil | Colchão Solteiro > Colchões Solteiro
    Notebook Positivo > Notebooks Positivo | teste positivo > testes positivos
    Fogão 4 Bocas Preto > Fogões 4 Bocas Pretos | Kit 3 Meias Brancas > Kits 3 Meias Brancas
    Guarda Roupa Casal > Guarda Roupas Casal | Porta Pivotante > Portas Pivotantes
    fone de ouvido sem fio preto > fones de ouvido sem fio pretos
    Máquina de Lavar Automática > Máquinas de Lavar Automáticas
    Jaqueta de Couro Masculina > Jaquetas de Couro Masculinas
    pacote de feijão preto > pacotes de feijão preto
    Mesa de Madeira Maciça > Mesas de Madeira Maciça
    Lâmpada LED Luz Branca > Lâmpadas LED Luz Branca
    Camiseta, Preta, Tamanho M > Camisetas, Pretas, Tamanho M
    camisa caramelo > camisas caramelo | camiseta preta e branca > camisetas pretas e brancas
    camisa amarelo ouro > camisas amarelo ouro | Tênis Preto/Branco > Tênis Pretos/Brancos
    MOCHILA AZUL > MOCHILAS AZUIS | BLUSA LISA ROXA > BLUSAS LISAS ROXAS | LUPA > LUPAS | CPF > CPFs
    CARTAO DE CREDITO > CARTOES DE CREDITO | IMOVEL COMERCIAL > IMOVEIS COMERCIAIS
    Creme Dental Colgate Total > Cremes Dentais Colgate Total | Hoverboard > Hoverboards
    Livro O Pequeno Príncipe > Livros O Pequeno Príncipe | Cadeira Presidente > Cadeiras Presidente
    Mala de Viagem Média Rígida > Malas de Viagem Médias Rígidas
    Blusa sem Manga Estampada > Blusas sem Manga Estampadas
    pedido sem nota fiscal > pedidos sem nota fiscal | RACK > RACKS
    LAPIS PRETO > LAPIS PRETOS | Ar Condicionado Split > Ares Condicionados Split
"""


@pytest.mark.parametrize("pair", values(TITLES))
def test_a_count_changes_the_head_and_its_own_adjectives(rules, pair):
    one, many = pair.split(" > ")
    assert said(rules, f"patient([count(2), noun({quoted(one)})])") == f"2 {many}"
    counted = prosa.Message("{n} {x}^[]()")
    assert counted.format(n=2, x=one) == f"2 {many}"
    assert counted.format(n=1, x=many) == f"1 {one}"


@pytest.mark.parametrize(
    "pair",
    values("""
        caramelo > caramelo | preto e branco > pretas e brancas | azul e dourado > azuis e douradas
        preto, branco e cinza > pretas, brancas e cinza | AZUL > AZUIS
        azul petróleo > azul petróleo
    """),
)
def test_a_colour_agrees_as_an_adjective(rules, pair):
    colour, agreeing = pair.split(" > ")
    phrase = f"patient([noun(camisas), adj({quoted(colour)})])"
    assert said(rules, phrase) == f"Camisas {agreeing}"


@pytest.mark.parametrize(
    ("greeting", "names"),
    [
        ("Prezada", "Ana|MARIA DA SILVA|Kauany|Thallyta Lima|Dra. Ariel|SILVA, Ana|Delegada Darci"),
        ("Prezado", "Wanderson|JOSE CARLOS|Djalma|Sr. Silva|Dr. Darci|Luca Prado"),
        ("Prezado(a)", "Darci|Darci Souza|Valdeci|Alcione Lima|Oliveira|Xkwyl|Yuki"),
    ],
)
def test_a_persons_gender_is_taken_only_from_a_name_that_leaves_no_doubt(greeting, names):
    for name in names.split("|"):
        for field in ("{x}", "{x:name}"):
            assert prosa.format(f"^[Prezado](x) {field}^[]()", x=name) == f"{greeting} {name}"


def test_the_users_lexicon_is_above_lists_and_counts_in_any_spelling(file):
    facts = """
        place('Tijuca', bare, fem, sing).  place('Xanadú', article, masc, sing).
        organisation('Petrobras', masc-sing).  acronym(cnh, masculine).
    """
    mine = Inflector(file("words.pl", facts))
    names = ["TIJUCA", "XANADU - SP", "Petrobras", "CNH"]
    assert [article for article, _ in mine.name_articles(names)] == ["", "o", "o", "o"]


def test_names_are_counted_without_tags(tmp_path):
    text = [
        "Moro em o Zorbé .",
        "Ela nasceu em a cidade de Vale Torto .",
        "Ouvi falar de o Vale Torto .",
        "Lula de a Quimba saiu .",
        "A Junta de o Xisto ( JX ) fechou .",
    ]
    name_counts.train(map(str.split, text), tmp_path)
    assert (tmp_path / name_counts.FILE).read_text("utf-8").replace("\t", " ").splitlines() == [
        "prosa-names 1",
        "JX 0 0 0 0 0 1",
        "junta * 0 0 0 0 0 1",
        "junta do xisto 0 0 0 0 0 1",
        "vale * 1 0 0 1 1",
        "vale torto 1 0 0 1 1",
        "zorbe 0 1 0 0 1",
    ]


def test_a_model_without_counts_of_names_goes_by_rules(tmp_path):
    default = Model.open().path
    shutil.copy(default / "model.json", tmp_path)
    shutil.copytree(default / "counts", tmp_path / "counts", ignore=lambda *_: [name_counts.FILE])
    names = ["Cantareira", "Av. Paulista"]
    assert Inflector(model=tmp_path).name_articles(names) == [("", "a"), ("a", "a")]
    assert Inflector().name_articles(names) == [("a", "a"), ("a", "a")]


WELCOME = "action([verb(ser), mood(imperative)]), patient([adj('bem-vindo')])"


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (f"vocative([name('Darci')]), {WELCOME}", "Darci, seja bem-vindo(a)"),
        (f"vocative([name('Oliveira')]), {WELCOME}", "Oliveira, seja bem-vindo(a)"),
        (f"vocative([name('Ana')]), {WELCOME}", "Ana, seja bem-vinda"),
        (f"vocative([name('Darci'), gender(feminine)]), {WELCOME}", "Darci, seja bem-vinda"),
        (WELCOME, "Seja bem-vindo(a)"),
        (
            "action([verb(escrever)]), recipient([det(definite), noun(diretor), name('Alcione')])",
            "Escreve ao(à) diretor(a) Alcione",
        ),
        (
            "agent(and([[name('Ana')], [name('Darci')]])), action([verb(ser)]), "
            "patient([noun(sócio)])",
            "Ana e Darci são sócios(as)",
        ),
        ("agent([pronoun(isso)]), action([verb(ser)]), patient([adj(caro)])", "Isso é caro"),
        ("patient([det(definite), name('Nubank'), adj(roxo)])", "O Nubank roxo"),
    ],
)
def test_a_default_of_both_genders_gives_two_endings_to_people_in_doubt(items, expected):
    assert said(prosa.Realiser("rules", defaults={"gender": "both"}), items) == expected


def test_a_phrase_may_state_both_genders(rules):
    either = "patient([pronoun(ele), gender(both)])"
    assert said(rules, "action([verb(convidar), aux(ir)])", either) == "Vai convidá-lo(a)"
    assert said(rules, "action([verb(gostar)])", either) == "Gosta dele(a)"
    with pytest.raises(prosa.ProsaError, match="contradicts mesa"):
        said(rules, "patient([noun(mesa), gender(both)])")
