"""Runs a page of the manual: `pycon` blocks as doctests, `console` blocks as commands, and `%>`
lines as cases. A block fenced with `file=NAME` is first written to that file. `sh` is not run.
"""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import prosa
from prosa.checking.expectations import run_cases
from prosa.cli import main

BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def output_of(command, capsys):
    """Standard output and then standard error. Only a command that needs a shell gets one."""
    if command.startswith("prosa ") and not re.search(r"[|<>*$]", command):
        capsys.readouterr()
        main(shlex.split(command.replace("\\\n", " "))[1:])
        return "".join(capsys.readouterr())
    path = shlex.quote(str(Path(sys.executable).parent))
    script = f"PATH={path}:$PATH; {command}"
    done = subprocess.run(script, shell=True, capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr


def run_examples(page, capsys):
    """Run in an empty folder."""
    names = {}
    for language, file, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(text, encoding="utf-8")
        elif language == "prolog" and "%>" in text:
            assert [
                str(case) for case in run_cases(prosa.Realiser(), text) if not case.passed
            ] == []
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            report = []
            doctest.DocTestRunner(optionflags=FLAGS).run(test, out=report.append, clear_globs=False)
            assert not report, "".join(report)
            names = test.globs
        elif language == "console":
            for command, shown in COMMAND.findall(text):
                got = output_of(command, capsys)
                assert doctest.OutputChecker().check_output(shown, got, FLAGS), f"{command}\n{got}"
