"""A lease for each row of a spreadsheet, and all their certificates in one document.

Usage: python contracts.py [FOLDER]
"""

import sys
from pathlib import Path

from prosa.word import WordTemplate

DATA = Path(__file__).parent / "data"


def main(folder: str | Path = "documentos") -> None:
    tenants = DATA / "locatarios.xlsx"
    WordTemplate(DATA / "contrato.docx").save_many(tenants, f"{folder}/{{nome}}.docx")
    WordTemplate(DATA / "certificado.docx").save_many(tenants, f"{folder}/certificados.docx")


if __name__ == "__main__":
    main(*sys.argv[1:])
