"""Users' tables: rows from files, frames and dicts, and the numbers and dates in their cells."""

from prosa.tables.cells import cell_text
from prosa.tables.columns import column_key, columns_for, match_columns
from prosa.tables.dates import read_date, read_time
from prosa.tables.numbers import Notation, read_number
from prosa.tables.reading import read_table
from prosa.tables.row import Row
from prosa.tables.table import CellSettings, Rows, Settings, Table
from prosa.tables.units import Amount

__all__ = [
    "Amount",
    "CellSettings",
    "Notation",
    "Row",
    "Rows",
    "Settings",
    "Table",
    "cell_text",
    "column_key",
    "columns_for",
    "match_columns",
    "read_date",
    "read_number",
    "read_table",
    "read_time",
]
