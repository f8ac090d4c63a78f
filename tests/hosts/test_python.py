"""T-strings, and a user's own SWI-Prolog set-up."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

import prosa


def t(*parts):
    """What Python 3.14 makes of a t-string. A field is its value, expression and spec."""
    fields = [
        SimpleNamespace(value=value, expression=name, conversion=None, format_spec=spec)
        for value, name, spec in parts[1::2]
    ]
    return SimpleNamespace(strings=parts[::2], interpolations=fields)


@pytest.mark.parametrize(
    ("gender", "title"),
    [("F", "Prezada"), ("Sexo.M", "Prezado"), ("None", "Prezado(a)"), ("", "Prezado(a)")],
)
def test_python_fills_in_a_gender(gender, title):
    greeting = t("^[Prezado](nome) ", ("Darci", "nome", f"gender={gender}"), ",^[]()")
    assert prosa.format(greeting) == f"{title} Darci,"


def test_a_gender_may_still_name_a_value():
    greeting = t("^[Prezado](nome) ", ("Darci", "nome", "gender=sexo"), ",^[]()")
    assert prosa.format(greeting, sexo="F") == "Prezada Darci,"


def test_a_t_string_inside_another_is_part_of_it():
    inner = t("^[seu](x) ", ("malas", "x", ""), "")
    assert prosa.format(t("^[Chegou](x) ", (inner, "a", ""), ".^[]()")) == "Chegaram suas malas."
    for field in [(inner, "a", "text"), ([inner], "a", "")]:
        with pytest.raises(prosa.ProsaError, match="a t-string inside another"):
            prosa.format(t("Veja ", field, ""))


def test_a_user_s_init_file_is_not_loaded(tmp_path):
    (tmp_path / "swi-prolog").mkdir()
    (tmp_path / "swi-prolog" / "init.pl").write_text(":- writeln(loaded), halt(3).")
    program = "import prosa; print(prosa.format('^[O](x) {x}^[]()', x='mala'))"
    program += "; from pyswip import Prolog; print(list(Prolog.query('X = 1')))"
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert (done.stdout.decode().splitlines(), done.stderr) == (["A mala", "[{'X': 1}]"], b"")
