"""Each story is told in clauses and as a message, and both must give its text."""

import json
import re

import pytest

import prosa
from prosa import (
    And,
    Clause,
    Document,
    Entity,
    NounPhrase,
    OneOf,
    Paragraph,
    PrepositionalPhrase,
    ProsaError,
    Realiser,
    Sentence,
    Template,
    VerbGroup,
)
from prosa.cli import main

INPE = Entity("Instituto Nacional de Pesquisas Espaciais", "Inpe", "instituto")
FULL = "Instituto Nacional de Pesquisas Espaciais (Inpe)"
CAST = {
    "inpe": INPE,
    "ibge": Entity("Instituto Brasileiro de Geografia e Estatística", "IBGE", "instituto"),
    "agencia": Entity("Agência Nacional de Águas", "ANA", "órgão federal"),
    "ana": Entity("Ana Lima", "Ana", "pesquisadora"),
    "outra_ana": Entity("Ana Prado", "Ana"),
    "bia": Entity("Beatriz Melo"),
    "rui": Entity("Rui Prado"),
    "darci": Entity("Darci"),
    "anel": Entity("o anel"),
    "vermelha": Entity("uma cadeira vermelha grande"),
    "azul": Entity("uma cadeira azul grande"),
    "para": Entity("Pará", description="estado"),
    "sp": Entity("São Paulo", description="estado do Sudeste"),
    "vitoria": Entity("Vitória", description="cidade"),
    "stf": Entity("Supremo Tribunal Federal", description="corte"),
    "vasco": Entity("o Vasco", description="time"),
    "acre": Entity("Acre"),
    "eua": Entity("Estados Unidos", description="país"),
}
ANA = CAST["ana"]


def phrase(word):
    """A member of the cast, a name, a noun, or `noun/owner`."""
    noun, _, owner = word.partition("/")
    if word[0].isupper():
        return NounPhrase(name=word)
    return CAST.get(word) or NounPhrase(noun, det="definite", possessor=CAST.get(owner))


def clause(words):
    subject, verb, *rest = words.split()
    action = VerbGroup(verb, tense="preterite")
    return Sentence(phrase(subject), action, *map(phrase, rest))


STORIES = [
    (
        "inpe divulgar dados, inpe medir floresta, inpe crescer, inpe parar",
        "{inpe} divulgou os dados. {inpe} mediu a floresta. {inpe} cresceu. {inpe} parou.",
        f"O {FULL} divulgou os dados. O instituto mediu a floresta. Ele cresceu. O Inpe parou.",
    ),
    (
        "anel chegar, largura/anel mudar",
        "O {anel} chegou. A largura do {anel} mudou.",
        "O anel chegou. Sua largura mudou.",
    ),
    (
        "anel chegar, colar sumir, largura/anel mudar",
        "O {anel} chegou. O colar sumiu. A largura do {anel} mudou.",
        "O anel chegou. O colar sumiu. A largura do anel mudou.",
    ),
    (
        "anel riscar mesa, largura/anel mudar",
        "O {anel} riscou a mesa. A largura do {anel} mudou.",
        "O anel riscou a mesa. A largura do anel mudou.",
    ),
    (
        "anel riscar vidro, anel cair",
        "O {anel} riscou o vidro. O {anel} caiu.",
        "O anel riscou o vidro. O anel caiu.",
    ),
    (
        "ana chegar, ana estudar, ana vencer",
        "{ana} chegou. {ana} estudou. {ana} venceu.",
        "Ana Lima chegou. Ela estudou. Venceu.",
    ),
    (
        "ana chegar, rui contratar ana, rui elogiar trabalho/ana",
        "{ana} chegou. {rui} contratou {ana}. {rui} elogiou o trabalho de {ana}.",
        "Ana Lima chegou. Rui Prado a contratou. Ele elogiou o trabalho dela.",
    ),
    (
        "ana visitar bia, ana sair",
        "{ana} visitou {bia}. {ana} saiu.",
        "Ana Lima visitou Beatriz Melo. Ana saiu.",
    ),
    (
        "ana visitar Marta, ana sair",
        "{ana} visitou Marta. {ana} saiu.",
        "Ana Lima visitou Marta. Ana saiu.",
    ),
    (
        "rui visitar darci, rui sair, darci sair, darci voltar",
        "{rui} visitou {darci}. {rui} saiu. {darci} saiu. {darci} voltou.",
        "Rui Prado visitou Darci. Rui Prado saiu. Darci saiu. Darci voltou.",
    ),
    (
        "ana visitar outra_ana, outra_ana sair",
        "{ana} visitou {outra_ana}. {outra_ana} saiu.",
        "Ana Lima visitou Ana Prado. Ana Prado saiu.",
    ),
    (
        "inpe criticar ibge, ibge responder",
        "O {inpe} criticou o {ibge}. O {ibge} respondeu.",
        f"O {FULL} criticou o Instituto Brasileiro de Geografia e Estatística (IBGE). "
        "O IBGE respondeu.",
    ),
    (
        "vermelha riscar azul, azul quebrar",
        "{vermelha} riscou {azul}. {azul} quebrou.",
        "Uma cadeira vermelha grande riscou uma cadeira azul grande. A cadeira azul quebrou.",
    ),
    (
        "para superar sp, sp cair, para subir",
        "O {para} superou o {sp}. O {sp} caiu. O {para} subiu.",
        "O Pará superou São Paulo. O estado do Sudeste caiu. O Pará subiu.",
    ),
    (
        "para superar acre, para subir",
        "{para} superou {acre}. {para} subiu.",
        "O Pará superou o Acre. O Pará subiu.",
    ),
    (
        "para perder floresta/para, para reagir",
        "{para} perdeu a floresta de {para}. {para} reagiu.",
        "O Pará perdeu sua floresta. O estado reagiu.",
    ),
    (
        "para superar vitoria, para subir, vitoria cair",
        "{para} superou {vitoria}. {para} subiu. {vitoria} caiu.",
        "O Pará superou Vitória. O estado subiu. A cidade caiu.",
    ),
    (
        "eua crescer, eua parar",
        "O {eua} cresceu. O {eua} parou.",
        "Os Estados Unidos cresceram. O país parou.",
    ),
]


@pytest.mark.parametrize(("clauses", "template", "text"), STORIES)
def test_a_story_is_the_same_in_clauses_and_in_a_message(clauses, template, text):
    sentences = list(map(clause, clauses.split(", ")))
    assert prosa.realise(Paragraph(*sentences)) == text
    assert prosa.format(template, **CAST) == text
    document = Document(Realiser("rules"))
    for at, (sentence, part) in enumerate(zip(sentences, re.findall(r"\S.*?\.", template))):  # noqa: B905
        document.realise(sentence) if at % 2 else document.format(part, **CAST)
    assert str(document) == text


@pytest.mark.parametrize(
    ("template", "text"),
    [
        (
            "O {agencia} foi criado. O {agencia} é ligado ao governo.",
            "A Agência Nacional de Águas (ANA) foi criada. O órgão é ligado ao governo.",
        ),
        ("{ana} disse que {ana} está cansado.", "Ana Lima disse que está cansada."),
        ("{ana} chegou. {rui} vai contratar {ana}.", "Ana Lima chegou. Rui Prado vai contratá-la."),
        (
            "O {anel} chegou. Na largura do {anel}, nada mudou.",
            "O anel chegou. Em sua largura, nada mudou.",
        ),
        ("Gosto de {stf}.", "Gosto do Supremo Tribunal Federal."),
        ("{vasco} venceu o Flamengo. {vasco} subiu.", "O Vasco venceu o Flamengo. O Vasco subiu."),
        ("{ana} disse: “{ana} venceu”.", "Ana Lima disse: “Ana venceu”."),
        ("{ana} foi à casa de {ana}.", "Ana Lima foi à sua casa."),
        ("{darci} foi aprovado.", "Darci foi aprovado(a)."),
        ("{ana} chegou.\n\n{ana} saiu.", "Ana Lima chegou.\n\nA pesquisadora saiu."),
        ("<p>{rui} veio.</p><p>{rui} saiu.</p>", "<p>Rui Prado veio.</p><p>Rui Prado saiu.</p>"),
        ("{ana} chegou. {ana:name} saiu.", "Ana Lima chegou. Ana saiu."),
        ("{ana} disse que **{ana}** saiu.", "Ana Lima disse que **ela** saiu."),
        (
            "{para} cresceu. O estado do {para} é grande.",
            "O Pará cresceu. O estado do Pará é grande.",
        ),
        (
            "Olá, {ana}! {rui} chegou. O carro de {rui} quebrou.",
            "Olá, Ana Lima! Rui Prado chegou. O carro dele quebrou.",
        ),
        ("{lista} chegaram. {ana} saiu.", "Ana Lima e Eva chegaram. Ana saiu."),
        ("{ana} viu {nome}. {ana} saiu.", "Ana Lima viu Marta. Ana saiu."),
        ("{inpe} cresceu. O {diretor} saiu.", f"O {FULL} cresceu. Seu diretor saiu."),
        ("Saiu^?[ com {nada} e {ana}]. {ana} voltou.", "Saiu. Ana Lima voltou."),
    ],
)
def test_a_message_is_reworded_around_its_mentions(template, text):
    values = {"lista": [CAST["ana"], "Eva"], "nome": "Marta", "diretor": phrase("diretor/inpe")}
    assert prosa.format(template, **CAST, **values) == text


def test_a_subject_is_not_left_out_where_another_could_be_understood():
    ana, rui = CAST["ana"], CAST["rui"]
    said = Sentence(rui, VerbGroup("dizer"), Clause(Sentence(ana, VerbGroup("sair"))))
    text = prosa.realise(Paragraph(clause("ana chegar"), clause("ana sorrir"), said, said))
    assert text.endswith("Ela sorriu. Rui Prado diz que ela sai. Ele diz que ela sai.")


def test_a_silent_subject_keeps_its_agreement_and_moves_its_clitic():
    ana = CAST["ana"]
    moved = Sentence(ana, VerbGroup("mudar", reflexive=True, tense="preterite"))
    famous = Sentence(ana, VerbGroup("ficar", tense="preterite"), NounPhrase(adj="famoso"))
    story = Paragraph(clause("ana chegar"), clause("ana estudar"), And(moved, famous))
    assert prosa.realise(story).endswith("Ela estudou. Mudou-se e ficou famosa.")


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        ({"agent": ANA, "action": "sair", "cleft": True}, "É ela que sai."),
        (
            {"agent": CAST["rui"], "action": "dizer", "speech": clause("ana vencer")},
            '"Ana venceu", diz Rui Prado.',
        ),
        (
            {"agent": ANA, "action": "ter", "patient": NounPhrase("cão", det="um", possessor=ANA)},
            "Tem um cão dela.",
        ),
        (
            {"agent": CAST["rui"], "action": "pagar", "recipient": ANA, "patient": phrase("bolo")},
            "Rui Prado lhe paga o bolo.",
        ),
        ({"vocative": ANA, "action": "chover"}, "Ana, chove."),
    ],
)
def test_a_construct_limits_the_forms(parts, text):
    last = Sentence(**parts | {"action": VerbGroup(parts["action"])})
    story = prosa.realise(Paragraph(clause("ana chegar"), clause("ana sorrir"), last))
    assert story == f"Ana Lima chegou. Ela sorriu. {text}"


def test_what_introduces_an_entity_is_said_once():
    of_inpe = NounPhrase("diretora", pp=PrepositionalPhrase("de", INPE))
    ana = CAST["ana"].replace(apposition=of_inpe)
    spoke = Sentence(ana, VerbGroup("falar"))
    document = Document()
    for sentence in (spoke, spoke, Sentence(INPE, VerbGroup("crescer"))):
        document.realise(sentence)
        document.end_paragraph()
    expected = [
        f"Ana Lima, diretora do {FULL}, fala.",
        "A pesquisadora fala.",
        "O instituto cresce.",
    ]
    assert document.paragraphs == expected


RING = "object(ring, [entity('o anel')]).\n"
ARRIVED = "sentence([agent(ring), action([verb(chegar)])]).\n"
RAINS = "sentence([action([verb(chover)])]).\n"


def test_a_rival_counts_only_if_its_option_is_taken():
    scratches = "sentence([agent(ring), action([verb(riscar)]), patient([det(definite), "
    story = RING + scratches + "noun(one_of([mesa, vidro]))])]).\n" + ARRIVED
    assert {prosa.realise(story, seed=seed) for seed in range(12)} == {
        "O anel risca a mesa.\nEle chega.",
        "O anel risca o vidro.\nO anel chega.",
    }


def test_a_sentence_with_no_entity_still_has_rivals():
    fell = "sentence([agent([det(definite), noun(one_of([mesa, estado]))]), action([verb(cair)])])."
    grows = "sentence([agent([entity('Pará'), description(estado)]), action([verb(crescer)])])."
    assert {prosa.realise(grows + fell + grows, seed=seed) for seed in range(12)} == {
        "O Pará cresce.\nA mesa cai.\nO estado cresce.",
        "O Pará cresce.\nO estado cai.\nO Pará cresce.",
    }


def test_each_spec_is_a_document():
    assert list(Realiser().realise_many([clause("ana sair")] * 2)) == ["Ana Lima saiu."] * 2


def test_each_row_is_a_document_whatever_frames_there_are():
    template = Template(
        "object(who, [entity, name(Name)]). sentence([agent(who), action([verb(chegar)])])."
        "sentence([agent(who), action([verb(sair)])])."
    )
    names = {"Ana Lima": "Ela", "Rui Melo": "Ele", "Darci": "Darci", "Eva Reis": "Ela"}
    rows = [{"Name": name} for name in names] * 10
    expected = [text for name, then in names.items() for text in (f"{name} chega.", f"{then} sai.")]
    assert list(Realiser().realise_many(template.fill_many(rows))) == expected * 10


def test_rows_of_a_message_are_documents_too():
    rows = [{"x": CAST[name]} for name in ("ana", "rui", "ana")]
    texts = list(prosa.Message("{x} chegou. {x} saiu.").format_many(rows))
    her = "Ana Lima chegou. Ela saiu."
    assert texts == [her, "Rui Prado chegou. Ele saiu.", her]


@pytest.mark.parametrize("options", [[], ["--jobs", "2"], ["--seed", "1"]])
def test_a_file_is_one_document_across_batches_and_processes(tmp_path, capsys, options):
    file = tmp_path / "story.pl"
    file.write_text(RING + RAINS * 499 + ARRIVED * 2, encoding="utf-8")
    assert main(["realise", str(file), "--system", "rules", *options]) == 0
    assert capsys.readouterr().out.splitlines()[-3:] == ["Chove.", "O anel chega.", "Ele chega."]


def test_json_has_entities(tmp_path):
    file = tmp_path / "story.json"
    state = {"entity": "Bahia", "description": "estado"}
    file.write_text(json.dumps([{"agent": state, "action": {"verb": "crescer"}}] * 2))
    assert list(Realiser().realise_file(file)) == ["A Bahia cresce.", "O estado cresce."]


def test_a_document_does_not_repeat_a_choice_in_messages_or_clauses():
    verbs = ["subir", "crescer", "aumentar"]
    for seed in range(5):
        document = Document(seed=seed)
        document.format("O {x} ^[subiu|cresceu|aumentou].", x="aluguel")
        document.realise(Sentence(phrase("energia"), VerbGroup(OneOf(verbs), tense="preterite")))
        document.format("O {x} ^[subiu|cresceu|aumentou].", x="gasolina")
        assert sorted(re.findall(r"(\w+)\.", str(document))) == ["aumentou", "cresceu", "subiu"]


def test_one_message_does_not_repeat_a_choice():
    template = "O {a} ^[subiu|cresceu]. O {b} ^[subiu|cresceu]."
    for seed in range(5):
        text = prosa.format(template, a="aluguel", b="energia", seed=seed)
        assert sorted(re.findall(r"(\w+)\.", text)) == ["cresceu", "subiu"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (NounPhrase(entity=True, adj="azul"), "an entity needs a name or a noun"),
        (Entity("Ana", short=""), "is empty"),
        (Entity("Ana", description=" "), "is empty"),
        (Entity(None), "noun phrase"),
    ],
)
def test_a_faulty_entity_is_refused(value, cause):
    with pytest.raises(ProsaError, match=cause):
        prosa.realise(Sentence(value, VerbGroup("sair")))
    with pytest.raises(ProsaError, match=r"field \{x\}"):
        prosa.format("{x} saiu.", x=value)
