"""Time the training and scoring of language models on synthetic text.

    python tests/benchmarks/language_models.py --folder DIR

The corpus (3 GB) is kept in DIR for the next run. Training needs about 10 GB more while it lasts.
"""

import argparse
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import synthetic_corpus

from prosa import lm
from prosa.lab.evaluation.tables import Table, report
from prosa.lm import sources

PARTS = 10
PLAIN_WORDS = 10_000_000
HELD_OUT_WORDS = 3_000_000
PROSA = "import sys; from prosa.cli import main; sys.exit(main())"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="for the corpus and the models")
    parser.add_argument("--words", type=int, default=142_000_000, help="of the largest corpus")
    parser.add_argument("--text", nargs="+", type=Path, help="real plain text, to time 3W on too")
    args = parser.parse_args()
    plain, held_out, *parts = synthesise(args.folder, args.words)
    runs = [("3W", "synthetic", [plain]), ("3WLP", "synthetic", parts[:1])]
    runs = [
        *([("3W", "real", args.text)] if args.text else []),
        *runs,
        ("3WLP", "synthetic", parts),
    ]
    training, scoring = [], []
    for preset, kind, corpus in runs:
        folder = args.folder / "model"
        training.append({"model": preset, "text": kind, **train(preset, corpus, folder)})
        print(training[-1], file=sys.stderr)
        if preset == "3WLP":
            scoring.append({"trained_on": training[-1]["words"], **score(folder, held_out)})
        shutil.rmtree(folder)
    tables = [
        Table("training", "Training", training, decimals=1),
        Table("scoring", "Scoring with 3WLP on one core", scoring, decimals=2),
    ]
    print(report(tables, as_json=False))
    ratio = training[-1]["seconds"] / training[-2]["seconds"]
    print(f"\n{PARTS} times the text took {ratio:.1f} times the time.")


def synthesise(folder, words):
    """Return the plain corpus, the held-out one, and the parts of the factored one."""
    folder.mkdir(parents=True, exist_ok=True)
    recipes = [(PLAIN_WORDS, 100, False), (HELD_OUT_WORDS, 101, True)]
    recipes += [(words // PARTS, seed, True) for seed in range(PARTS)]
    paths = [folder / f"{size}-{seed}.txt" for size, seed, _ in recipes]
    with ProcessPoolExecutor() as pool:
        list(pool.map(synthetic_corpus.write, paths, *zip(*recipes, strict=True)))
    return paths


def train(preset, corpus, folder):
    """Run the command, and watch the resident memory of all its processes together."""
    command = [
        sys.executable,
        "-c",
        PROSA,
        "lm",
        "train",
        *corpus,
        "--preset",
        preset,
        "-o",
        folder,
    ]
    start, before, peak = time.perf_counter(), children_cpu(), 0
    process = psutil.Popen(command)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.05)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    model = lm.load(folder, verify=False)
    return {
        "words": sum(each["words"] for each in model.record["corpora"]),
        "vocabulary": model.graph.width,
        "trigrams": model.graph.levels[model.spec.top].events.size,
        "seconds": seconds,
        "CPU_seconds": children_cpu() - before,
        "peak_GB": peak / 1e9,
        "model_MB": sum(file.stat().st_size for file in folder.iterdir()) / 1e6,
    }


def score(folder, held_out):
    """Time each stage of scoring a factored text, in microseconds of CPU time a word."""
    opening, model = timed(lambda: lm.load(folder, verify=False))
    parsing, batches = timed(lambda: list(sources.batches(held_out, model.tags, None)))
    encoding, windows = timed(lambda: [each for batch in batches for each in model.windows(batch)])
    looking_up, _ = timed(lambda: [model.score_windows(each) for each in windows])
    millions = sum(len(batch.tokens) for batch in batches) / 1e6
    return {
        "open_ms": opening * 1000,
        "parse_µs": parsing / millions,
        "encode_µs": encoding / millions,
        "look_up_µs": looking_up / millions,
        "million_words/s_from_ids": millions / looking_up,
        "million_words/s_from_file": millions / (parsing + encoding + looking_up),
    }


def timed(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def children_cpu():
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


if __name__ == "__main__":
    main()
