"""No saved text is lost, on either tab."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

MINE = "Meu texto de ontem"


@pytest.fixture(params=[("Clauses and trees", "Input"), ("Messages", "Message")], ids=str)
def tab(request, page):
    link, editor = request.param
    page.get_by_role("link", name=link).click()
    menu = page.get_by_role("combobox", name="Text")
    found = SimpleNamespace(
        editor=page.get_by_role("textbox", name=editor),
        menu=menu,
        own=menu.locator("optgroup[label='Your texts'] option"),
    )
    found.editor.fill(MINE)
    return found


def test_undoing_a_choice_changes_no_text(tab):
    tab.menu.select_option(tab.menu.locator("option").last.get_attribute("value"))
    expect(tab.editor).not_to_have_value(MINE)
    example = tab.editor.input_value()
    tab.menu.select_option(label=MINE)
    expect(tab.editor).to_have_value(MINE)
    tab.editor.press("Control+z")
    expect(tab.editor).to_have_value(example)
    expect(tab.own).to_have_text([MINE])
    tab.editor.press("Control+z")
    tab.editor.press("Control+End")
    tab.editor.press_sequentially("!")
    expect(tab.own).to_have_text([f"{MINE}!"])


def test_typing_over_a_text_starts_another(tab):
    tab.editor.press("Control+a")
    tab.editor.press_sequentially("Mais um")
    expect(tab.own).to_have_text(["Mais um", MINE])


def test_texts_stay_until_they_are_deleted(page, tab):
    for number in range(22):
        page.get_by_role("button", name="New").click()
        expect(tab.editor).to_be_empty()
        page.keyboard.insert_text(f"Texto {number}")
    page.get_by_role("button", name="Delete").click()
    page.reload()
    expect(tab.own).to_have_text([*(f"Texto {n}" for n in reversed(range(21))), MINE])
