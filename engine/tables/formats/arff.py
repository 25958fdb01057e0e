"""Weka's ARFF, dense or sparse."""

import re

import polars as pl

from engine.control import Control
from engine.messages import UserError, msg
from engine.tables.formats.limits import check_shape
from engine.tables.grid import Grid

_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_VALUE = re.compile(rf"{_QUOTED}|[^,\s](?:[^,\t]*[^,\s])?")
_SPARSE_VALUE = re.compile(rf"(\d+)\s+({_QUOTED}|[^,}}\s]+)")
_ATTRIBUTE = re.compile(rf"(?im)^[ \t]*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)")
_DATA = re.compile(r"(?im)^[ \t]*@data\b.*")


def is_arff(text: bytes) -> bool:
    return bool(re.match(rb"(?i)(?:\s|%[^\n]*+)*+@relation\b", text))


def read_arff(text: str, control: Control) -> Grid:
    head, *data = _DATA.split(text, maxsplit=1)
    attributes = _ATTRIBUTE.findall(head)
    if not attributes or not data:
        raise UserError(msg("The ARFF file is cut short: it lacks @attribute or @data lines."))
    lines = [line for line in map(str.strip, data[0].split("\n")) if line[:1] not in ("", "%")]
    check_shape(len(lines), len(attributes))
    # A sparse row leaves out zeros, and a nominal attribute's first value.
    unstated = [
        _VALUE.findall(kind.strip("{} ") + ",0")[0] if "{" in kind else "0"
        for _, kind in attributes
    ]
    rows = []
    for number, line in enumerate(lines, 1):
        control.check()
        row = _values(line, unstated)
        if len(row) != len(attributes):
            raise UserError(
                msg(
                    "Data row {row} of the ARFF file has {found} values for {expected} attributes.",
                    row=number,
                    found=len(row),
                    expected=len(attributes),
                )
            )
        rows.append([None if value == "?" else _unquoted(value) for value in row])
    schema = {
        str(index): pl.Categorical if kind.startswith("{") else pl.String
        for index, (_, kind) in enumerate(attributes)
    }
    cells = pl.DataFrame(rows, schema=schema, orient="row")
    names = tuple(_unquoted(name) for name, _ in attributes)
    return Grid(names, cells, first_row_number=0, is_table=True)


def _values(line: str, unstated: list[str]) -> list[str]:
    if not line.startswith("{"):
        return _VALUE.findall(line)
    stated = {int(index): value for index, value in _SPARSE_VALUE.findall(line)}
    return list((dict(enumerate(unstated)) | stated).values())


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(['\"\\%])", r"\1", value[1:-1])
    return value
