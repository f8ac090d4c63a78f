"""What training on a user's domain gains, on the Debian Administrator's Handbook.

Usage: python tests/benchmarks/domain.py /usr/share/doc/debian-handbook/html/pt-BR WORK_FOLDER

Every fourth page is held out, and the parser's trees of it are realised again.
"""

import re
import sys
from pathlib import Path

import lxml.html

from prosa.cli import main as prosa
from prosa.lab.evaluation import trees
from prosa.lab.evaluation.tables import Table
from prosa.model import Model

UNTRANSLATED = re.compile(r"\b(the|and|is|of)\b")


def write_paragraphs(pages: list[Path], file: Path) -> None:
    divisions = (
        each for page in pages for each in lxml.html.parse(page).xpath("//*[@class='para']")
    )
    texts = (" ".join(division.text_content().split()) for division in divisions)
    file.write_text("".join(f"{t}\n" for t in texts if not UNTRANSLATED.search(t)), "utf-8")


def run(*words: object) -> None:
    if status := prosa([str(word) for word in words]):
        sys.exit(status)


def measure(name: str, folder: Path | None, held_out: Path) -> dict[str, object]:
    model = Model.open(folder)
    words = model.language_model(model.best_language_model).perplexity(held_out)
    benchmark = trees.load(held_out)._replace(without_lin=None)
    tables, _ = trees.evaluate(benchmark, model, "ranked", ablation=False)
    row = {"model": name, "perplexity": words.perplexity, "unknown": words.unknown}
    return row | {key: value for key, value in tables[0].rows[0].items() if key != "system"}


def main(handbook: Path, work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    pages = sorted(handbook.glob("*.html"))
    text, held_out = work / "handbook.txt", work / "held-out.conllu"
    write_paragraphs([page for page in pages if page not in pages[::4]], text)
    write_paragraphs(pages[::4], work / "held-out.txt")
    run("parse", work / "held-out.txt", "--output", held_out)
    rows = [measure("default", None, held_out)]
    for name, options in {
        "--mix": ["--mix"],
        "--mix --no-tagger": ["--mix", "--no-tagger"],
        "alone": [],
    }.items():
        run("train", text, *options, "--output", work / "model")
        rows.append(measure(name, work / "model", held_out))
    print(Table("domain", "Held-out pages", rows, 2))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
