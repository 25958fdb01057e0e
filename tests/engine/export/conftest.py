import struct
import zlib

import polars as pl
import pytest

from engine.messages import msg
from engine.results import ResultColumn, ResultTable


@pytest.fixture(scope="session")
def table_of():
    """Makes a result table from lists or series of cells, by column title."""

    def make(columns, title="Table"):
        made = [ResultColumn(name, pl.Series(cells)) for name, cells in columns.items()]
        return ResultTable(msg("{value}", value=title), made, len(made[0].values))

    return make


@pytest.fixture(scope="session")
def png():
    """A grey picture of 1600 x 800 pixels."""

    def chunk(kind, body):
        return struct.pack(f">I{4 + len(body)}sI", len(body), kind + body, zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">II5B", 1600, 800, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + b"\x80" * 1600) * 800))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")
