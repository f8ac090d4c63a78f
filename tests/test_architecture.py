import ast
import graphlib
from pathlib import Path

import prosa

LAYERS = [
    {"errors", "pools", "markup"},
    {"files", "attributes"},
    {"lm", "conllu"},
    {"model", "grammar"},
    {"ranking", "parsing", "json_text"},
    {"tables"},
    {"inputs", "trees", "words"},
    {"realiser"},
    {"descriptions"},
    {"messages"},
    {"hosts", "export"},
    {"jinja", "django", "gettext", "word"},
    {"jinja_files"},
    {"checking"},
    {"workbench"},
    {"lab"},
    {"cli"},
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}


def imported(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_imports_point_one_way():
    root = Path(prosa.__file__).parent
    edges = {
        (file.relative_to(root).parts[0].removesuffix(".py"), name[1])
        for file in root.rglob("*.py")
        for name in imported(file)
        if name[0] == "prosa" and name[1:] and name[1] in HEIGHT
    }
    edges = {(a, b) for a, b in edges if a != b and not a.startswith("__")}
    assert ("realiser", "grammar") in edges
    assert {(a, b) for a, b in edges if HEIGHT[a] <= HEIGHT[b]} == set()


def test_the_modules_of_descriptions_form_no_circle():
    needs = {
        file.stem: {name[2] for name in imported(file) if name[:2] == ["prosa", "descriptions"]}
        for file in (Path(prosa.__file__).parent / "descriptions").glob("*.py")
    }
    order = list(graphlib.TopologicalSorter(needs).static_order())
    assert order.index("reading") < order.index("scene")
