"""From a file or pasted cells to a Table."""

import csv
import gzip
import io
from pathlib import Path

import chardet
import numpy as np
import polars as pl

from engine.control import Control
from engine.tables.settings import Source, TableSettings
from engine.tables.table import Column, Kind, Role, Table

SUFFIXES = (
    ".xlsx",
    ".xlsm",
    ".xls",
    ".xlsb",
    ".ods",
    ".csv",
    ".tsv",
    ".txt",
    ".dat",
    ".gz",
    ".parquet",
    ".arff",
)


def load_table(source: Source, settings: TableSettings, control: Control) -> Table:
    with control.stage("read"):
        path = Path(source.path) if source.path else None
        if path and path.suffix.startswith(".xls"):
            import fastexcel

            frame = (
                fastexcel.read_excel(path)
                .load_sheet(0, header_row=None, dtypes="string")
                .to_polars()
            )
        else:
            data = path.read_bytes() if path else (source.pasted or "").encode()
            data = gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data
            text = data.decode(chardet.detect(data, max_bytes=len(data))["encoding"] or "utf-8")
            separator = next((s for s in "\t,; " if s in text[:2000]), ",")
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
            width = max(map(len, rows))
            frame = pl.DataFrame(
                [[cell or None for cell in row] + [None] * (width - len(row)) for row in rows],
                orient="row",
                schema={str(i): pl.String for i in range(width)},
            )
        first = frame.row(0)
        header = settings.has_header
        if header is None:
            header = all(cell and not cell[0].isdigit() for cell in first)
        columns = []
        for index, cells in enumerate(frame[int(header) :]):
            name = first[index] if header else f"Column {index + 1}"
            numbers = cells.cast(pl.Float64, strict=False)
            if numbers.null_count() - cells.null_count() < len(cells) / 10:
                column = Column(name, Kind.NUMBER, Role.FEATURE, numbers, cells)
            else:
                role = (
                    Role.ID
                    if cells.is_unique().all()
                    else Role.LABEL
                    if index == frame.width - 1
                    else Role.IGNORED
                )
                column = Column(name, Kind.TEXT, role, cells)
            columns.append(column)
        return Table(
            tuple(columns),
            np.arange(header, frame.height) + 1,
            path.name if path else "",
            path,
            header,
        )
