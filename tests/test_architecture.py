"""A module imports only from the floors below its own, and no imports go round in a circle."""

import ast
import graphlib
import os
import re
from pathlib import Path

import prosa
from prosa.files import PROLOG

PYTHON = Path(prosa.__file__).parent
PYTHON_FLOORS = [
    {"caching", "errors", "pools", "markup"},
    {"files", "attributes"},
    {"lm", "conllu"},
    {"model", "grammar"},
    {"ranking", "parsing", "json_text"},
    {"tables"},
    {"inputs", "trees", "words"},
    {"realiser"},
    {"descriptions"},
    {"messages"},
    {"hosts"},
    {"jinja", "django", "gettext", "word"},
    {"jinja_files"},
    {"checking"},
    {"workbench"},
    {"lab"},
    {"cli"},
]
PROLOG_FLOORS = [
    {"errors", "inlining", "text"},
    {"context", "limits", "tree"},
    {"memo", "protocol"},
    {"index"},
    {"morphology"},
    {"spelling", "values"},
    {"grammar", "input"},
    {"order"},
    {"front", "replies"},
    {"baselines", "batches", "corpus_tables", "extensions"},
    {"outline", "prosa"},
]


def name(file, root):
    return file.relative_to(root).with_suffix("").parts


def statements(node):
    """All but those that only a type checker runs."""
    if not (isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from statements(child)


def python_imports():
    """Each module, as the parts of its name, with the modules of Prosa that it imports."""
    files = {
        tuple(part for part in name(file, PYTHON) if part != "__init__"): file
        for file in PYTHON.rglob("*.py")
    }
    found = {}
    for module, file in files.items():
        names = []
        for node in statements(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names += [tuple(f"{start}{alias.name}".split(".")) for alias in node.names]
        own = (each[1:] for each in names if each[0] == "prosa")
        found[module] = {each if each in files else each[:-1] for each in own} - {module}
    return found


def prolog_imports():
    directive = re.compile(r"^:- (?:use_module|autoload|reexport)\('?(?!library)([\w./]+)", re.M)
    return {
        name(file, PROLOG): {
            name(Path(os.path.normpath(file.parent / each)), PROLOG)
            for each in directive.findall(file.read_text(encoding="utf-8"))
        }
        for file in PROLOG.rglob("*.pl")
    }


def upward(imports, floors):
    height = {room: number for number, rooms in enumerate(floors) for room in rooms}
    return {
        (module, other)
        for module, others in imports.items()
        for other in others
        if module and other and module[0] != "__main__"
        if module[0] != other[0] and height[module[0]] <= height[other[0]]
    }


def test_python_imports_point_down():
    imports = python_imports()
    assert ("grammar", "phrase") in imports["realiser", "answers"]
    assert upward(imports, PYTHON_FLOORS) == set()


def test_no_python_modules_import_each_other():
    imports = {module: others for module, others in python_imports().items() if module}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index(("errors",)) < order.index(("realiser", "realiser"))


def test_prolog_imports_point_down():
    imports = prolog_imports()
    assert ("tree",) in imports["grammar", "agreement"]
    assert upward(imports, PROLOG_FLOORS) == set()
