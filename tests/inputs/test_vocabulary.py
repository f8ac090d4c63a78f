"""JSON, the typed objects and the schema all follow from the grammar's vocabulary."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from jsonschema import Draft202012Validator

import prosa

ROOT = Path(__file__).parents[2]
SCRIPT = "scripts/publish_vocabulary.py"
ENTRY = """
item(noun_phrase, fragment(above:whole, below:whole), once, "A part of a whole").
item(sentence, topic(noun_phrase), once, "What it is about").
item(verb_group, emphatic, once, "With mesmo").
item(adjective_options, small, once, "Diminutive").
"""
USE = """
from prosa import NounPhrase, Realiser, Sentence, json_schema
from prosa.inputs.objects import Fragment
from prosa.inputs.specs import request

print(request(Sentence(NounPhrase(fragment=Fragment(1, 3)))).text)
print(request({"agent": {"fragment": {"above": 1, "below": 3}}}).text)
print("noun_phrase.fragment" in json_schema()["$defs"])
for parts in [
    "agent([noun(bolo), fragment(1, 3)])",
    "action([verb(ir)]), topic([noun(bolo)])",
    "action([verb(ir), emphatic])",
    "agent([noun(bolo), adj(bom, small)])",
]:
    [error] = Realiser("rules").realise_many([f"sentence([{parts}])."], errors="return")
    print(error.message.removeprefix("no rule of the grammar builds ").removesuffix(" here"))
"""


def test_the_objects_and_the_schema_are_current():
    script = runpy.run_path(str(ROOT / SCRIPT))
    for file, text in ("OBJECTS", "objects_text"), ("SCHEMA", "schema_text"):
        assert script[file].read_text("utf-8") == script[text](), "run: make vocabulary"


def test_one_entry_gives_a_construct_its_json_and_its_class_and_it_cannot_vanish(tmp_path):
    for folder in ("python", "prolog", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "lexicon").symlink_to(ROOT / "lexicon")
    with (tmp_path / "prolog/input/vocabulary.pl").open("a", encoding="utf-8") as file:
        file.write(ENTRY)
    code = f"import runpy; runpy.run_path({str(tmp_path / SCRIPT)!r}, run_name='__main__')"
    for program in (code, USE):
        command = [sys.executable, "-c", program]
        output = subprocess.check_output(command, cwd=tmp_path / "python", text=True)
    assert output.split()[:3] == [*["sentence([agent([fragment(1,3)])])."] * 2, "True"]
    assert output.split()[3:] == ["fragment", "topic", "emphatic", "small"]


def test_the_schema_is_a_schema():
    Draft202012Validator.check_schema(prosa.json_schema())
