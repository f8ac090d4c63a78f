"""Users' tables: rows from files, frames and dicts, and the numbers and dates in their cells."""

from prosa.tables.cells import cell_text
from prosa.tables.columns import column_key, columns_for, match_columns
from prosa.tables.dates import DATE_ORDERS, DateReader, read_time
from prosa.tables.numbers import NOTATIONS, Notation, NumberReader
from prosa.tables.reading import read_table
from prosa.tables.row import Row
from prosa.tables.table import Reading, Rows, Settings, Table

__all__ = [
    "DATE_ORDERS",
    "NOTATIONS",
    "DateReader",
    "Notation",
    "NumberReader",
    "Reading",
    "Row",
    "Rows",
    "Settings",
    "Table",
    "cell_text",
    "column_key",
    "columns_for",
    "match_columns",
    "read_table",
    "read_time",
]
