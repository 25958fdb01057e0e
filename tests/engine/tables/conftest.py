from itertools import count

import openpyxl
import pytest

from engine.control import Control
from engine.tables.load import load_table
from engine.tables.settings import Source, TableSettings


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Load a path, or else save text or bytes as a file, or rows as a workbook, and load that."""
    folder, numbers = tmp_path_factory.mktemp("tables"), count()

    def load(content, suffix=".csv", **settings):
        path = folder / f"{next(numbers)}{suffix}"
        if isinstance(content, list):
            workbook = openpyxl.Workbook()
            for row in content:
                workbook.active.append(row)
            workbook.save(path := path.with_suffix(".xlsx"))
        elif isinstance(content, str):
            path.write_bytes(content.encode())
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path = content
        return load_table(Source(str(path)), TableSettings(**settings), Control())

    return load


@pytest.fixture(scope="session")
def lines():
    """A table as lines of text: its names if it has a header, then its rows, with bars between."""

    def of(table):
        rows = zip(*(column.text() for column in table.columns), strict=True)
        header = [[column.name for column in table.columns]] * table.has_header
        return ["|".join(cell or "" for cell in row).rstrip("|") for row in [*header, *rows]]

    return of


@pytest.fixture(scope="session")
def said():
    return lambda table: " ".join(map(str, table.notes))
