"""The tab for messages, in a real browser."""

import itertools

import pytest
from playwright.sync_api import expect

import prosa
from prosa.cli import main

UNSURE = [
    "Os {item} e as {brinde} foi enviada, e ele chegam hoje.",
    "A {a} do {b} novo que foram pago está prontos.",
    "O preço do {produto} subiu, mas ele continua barato.",
    "Guarde o recibo do {pagamento} emitido ontem.",
    "{a} disse a {b} que ele estava atrasado.",
]


@pytest.fixture
def template(page):
    page.get_by_role("link", name="Messages").click()
    expect(page.locator("#previews li").first).to_be_visible()
    return page.get_by_role("textbox", name="Message")


def word(page, text):
    return page.locator("#words").get_by_role("button", name=text, exact=True)


def test_a_writer_corrects_a_link_and_copies_the_result(page, template):
    template.fill("Seu {produto} foi enviado pelo {loja}.")
    expect(page.locator("#words .linked")).to_have_text(["Seu", "foi", "enviado", "pelo"])
    expect(page.locator("#arcs path")).to_have_count(4)
    expect(page.locator("#previews")).to_contain_text("foram enviadas")
    page.get_by_role("textbox", name="produto").fill("mesa")
    page.get_by_role("textbox", name="loja").fill("correios")

    word(page, "enviado").click()
    expect(page.get_by_role("menuitemradio", checked=True)).to_have_text("Agrees with produto")
    page.get_by_role("menuitemradio", name="Agrees with loja").click()
    expect(template).to_have_value("Seu {produto} foi ^[enviado](loja) pelo {loja}.")
    expect(word(page, "enviado")).to_have_attribute("data-field", "loja")
    expect(page.locator("#tried")).to_contain_text("enviados pelos correios.")

    page.keyboard.press("Control+z")
    expect(page.locator("#tried")).to_have_text("Sua mesa foi enviada pelos correios.")
    word(page, "Seu").click()
    page.get_by_role("menuitemradio", name="Never changes").click()
    expect(page.locator("#tried")).to_have_text("Seu mesa foi enviada pelos correios.")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = prosa.Message(page.evaluate("navigator.clipboard.readText()"))
    assert copied.links == []
    assert copied.format(produto="camas", loja="loja") == "Seu camas foram enviadas pela loja."

    page.reload()
    expect(template).to_have_value("^[Seu]() {produto} foi enviado pelo {loja}.")


def test_the_examples_work(page, template):
    for example in page.locator("#message-example option").all():
        page.select_option("#message-example", example.get_attribute("value"))
        marked = prosa.Message(example.get_attribute("value")).marked
        expect(page.locator("#marked")).to_have_text(marked)
        expect(page.locator("#messages .problem")).to_have_count(0)


def test_a_fault_is_placed_and_mark_up_stays_text(page, template):
    template.fill("<img src=x> O {item:mony}")
    expect(page.locator("#template-fault")).to_contain_text("did you mean money?")
    expect(page.locator("#template-fault mark")).to_have_text("{")
    template.fill("<img src=x> Veja: {item}")
    page.get_by_role("textbox", name="item").fill("<script>{{ 7*7 }}</script>")
    expect(page.locator("#tried")).to_have_text("<img src=x> Veja: <script>{{ 7*7 }}</script>")
    expect(page.locator("#messages :is(img, script)")).to_have_count(0)


def value(page, field):
    return page.locator("#values").get_by_role("textbox", name=field, exact=True)


def analysed(page, template, text):
    template.fill(text)
    expect(page.locator("#marked")).to_have_text(prosa.Message(text).marked)


def test_your_values_give_the_text_of_the_command(page, template, capsys):
    cases = {
        "Total: R$ {valor}": ["150,00", "1.250,5", "7", "007"],
        "^[Faltam](valor) {valor} ^[dias](valor).": ["1", "1,50", "1200", "12345678901234567890"],
        "Versão {valor:text}, ou {valor}": ["1,10", " 1.10 ", "1.250", "-0"],
        "^[Seu](valor) {valor} ^[chegou](valor).": ["camisa; boné", "mesas"],
    }
    for text, typed in cases.items():
        analysed(page, template, text)
        for each in typed:
            value(page, "valor").fill(each)
            assert main(["format", text, *(f"valor={part}" for part in each.split("; "))]) == 0
            expect(page.locator("#tried")).to_have_text(capsys.readouterr().out)


def test_a_bad_value_is_named_while_an_optional_field_is_blank(page, template):
    analysed(page, template, "Total: {v:money} para {quem}^?[, com {d:percent} de desconto].")
    value(page, "v").fill("10")
    expect(page.locator("#tried")).to_have_text("Fill in quem.")
    value(page, "quem").fill("Ana")
    value(page, "v").fill("muito")
    expect(page.locator("#tried .problem")).to_contain_text("muito")


def test_every_button_of_the_doubts_works(page, template):
    doubted = [text for text in UNSURE if prosa.Message(text).doubts][:2]
    assert doubted
    for text in doubted:
        message = prosa.Message(text)
        for at, doubt in enumerate(message.doubts):
            for place, field in enumerate([doubt.field, ""]):
                analysed(page, template, text)
                page.locator("#doubts li").nth(at).get_by_role("button").nth(place).click()
                expect(template).to_have_value(message.relinked(doubt.start, doubt.end, field))
                expect(page.locator("#words .marked:not(.doubted)").first).to_be_focused()
                expect(page.locator("#template-fault")).to_be_empty()


def test_a_word_is_linked_to_joined_fields(page, template):
    analysed(page, template, "O {item:noun} e o {brinde:noun} foram enviados^[]()")
    word(page, "enviados").click()
    page.get_by_role("menuitemradio", name="Agrees with item+brinde").click()
    expect(page.locator("#marked")).to_contain_text("^[enviados](item+brinde)")
    expect(page.locator("#arcs path")).to_have_count(2)
    expect(word(page, "enviados")).to_be_focused()


def test_a_role_is_corrected_by_a_click(page, template):
    analysed(page, template, "Choveu em {onde:text}.")
    value(page, "onde").fill("Bahia")
    expect(page.locator("#tried")).to_have_text("Choveu em Bahia.")
    word(page, "onde label").click()
    expect(page.get_by_role("menuitemradio", checked=True)).to_contain_text("label")
    page.get_by_role("menuitemradio", name="place").click()
    expect(template).to_have_value("Choveu em {onde:place}.")
    expect(word(page, "onde place")).to_be_focused()
    expect(page.locator("#tried")).to_have_text("Choveu na Bahia.")


def test_the_exports_follow_the_template(page, template):
    text = "^[Falta](n) {n:count} ^[dia](n)."
    analysed(page, template, text)
    for to in ("icu", "fluent"):
        page.get_by_role("button", name=to).click()
        page.locator("#copy").click()
        expect(page.locator("#copy")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == prosa.Message(text).export(to)
    template.fill("Choveu em {onde:place}.")
    expect(page.locator("#marked .problem")).to_contain_text("cannot know its article")
    expect(page.locator("#copy")).to_be_disabled()


def test_a_mark_that_misspells_a_field_is_shown(page, template):
    template.fill("Seu {produto} ^[novo](prodto)")
    expect(page.locator("#template-fault")).to_contain_text("did you mean produto?")
    analysed(page, template, "Seu {produto}, ^[prezado](cliente)")
    expect(page.locator("#template-fault")).to_be_empty()


def test_nothing_stale_is_shown_or_copied(page, template):
    template.fill("Olá,\n{nome")
    expect(page.locator("#template-fault")).to_contain_text("never closed")
    expect(page.locator("#marked, #words, #previews, #tried")).to_have_text([""] * 4)
    expect(page.locator("#copy")).to_be_disabled()

    held = []
    page.route("**/api/links", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/links"):
        template.fill("Oi,\n{nome:mony}")
    template.fill("Oi")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator("#marked")).to_have_text("Oi^[]()")
    expect(page.locator("#template-fault")).to_be_empty()


def test_labels_do_not_overprint(page, template):
    one, other = "produto_principal_do_pedido", "destinataria_da_encomenda"
    words = f"^[o]({one}) ^[seu]({one}) ^[a]({other}) ^[um]({one}+{other}) ^[é]({one})"
    analysed(page, template, f"{{{one}:noun}} {{{other}:name}}\n{words}^[]()")
    boxes = [label.bounding_box() for label in page.locator("#arcs text").all()]
    assert len(boxes) >= 3
    for a, b in itertools.combinations(boxes, 2):
        apart = a["x"] + a["width"] <= b["x"] or b["x"] + b["width"] <= a["x"]
        assert apart or abs(a["y"] - b["y"]) >= 11
    assert min(box["x"] for box in boxes) >= page.locator("#links").bounding_box()["x"]
