"""The CPU time and the peak memory of many two-page leases, each for other tenants.

python tests/benchmarks/word_speed.py [CONTRACTS] [OUTPUT]
"""

import random
import resource
import sys
import tempfile
import time
from pathlib import Path

from prosa.tables import read_table
from prosa.word import WordTemplate

DATA = Path(__file__).parents[2] / "python" / "examples" / "data"
CITIES = "Recife Salvador Natal Guarujá Curitiba Manaus Crato Santos Belém Goiânia".split()
JOBS = "advogado médico professor engenheiro analista vendedor dentista aposentado".split()


def tenants(count):
    pick, models = random.Random(1), [row.cells for row in read_table(DATA / "locatarios.xlsx")]
    for number in range(count):
        row = dict(pick.choice(models))
        first, rest = row["Nome"].split(" ", 1)
        row["Nome"] = f"{first} {''.join(pick.choices('bcdlmrst', k=4)).title()}eira {rest}"
        row["Contrato"], row["Cidade"] = f"2026/{number}", pick.choice(CITIES)
        row["Profissão"] = row["Profissão"] and pick.choice(JOBS)
        row["Prazo"], row["Aluguel (R$)"] = pick.randrange(1, 48), pick.randrange(10**6) / 100
        row["Caução (R$)"] = pick.choice([None, pick.randrange(1, 9000)])
        if number and number % (count // 4) == 0:
            report(number)
        yield row


def report(done):
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"{done:6} contracts{time.process_time():6.1f} s{peak:5} MB")


if __name__ == "__main__":
    total, output = (sys.argv[1:2] or ["1000"])[0], (sys.argv[2:] or ["{nome}.docx"])[0]
    template = WordTemplate(DATA / "contrato.docx")
    report(0)
    with tempfile.TemporaryDirectory() as folder:
        template.save_many(tenants(int(total)), f"{folder}/{output}")
    report(int(total))
