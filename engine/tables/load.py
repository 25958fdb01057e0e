"""From a file or pasted cells to a Table: read the grid, find the table, type it, filter it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

import numpy as np

from engine.control import Control
from engine.messages import Offer, UserError, msg
from engine.tables import notes
from engine.tables.conventions import type_columns
from engine.tables.filters import describe, passing_rows
from engine.tables.finding import Found, find_table
from engine.tables.formats.reader import WORKBOOK_SUFFIXES, read_grid
from engine.tables.grid import Grid, cell_address
from engine.tables.kinds import Typed
from engine.tables.roles import default_roles
from engine.tables.settings import Source, TableSettings
from engine.tables.table import Reading, Remark, Role, Table

SUFFIXES = (*WORKBOOK_SUFFIXES, ".csv", ".tsv", ".txt", ".dat", ".data", ".gz", ".parquet", ".arff")

Made = TypeVar("Made")


class _Recent(Generic[Made]):
    """The last two things made: enough for the open file and a file of names beside it."""

    def __init__(self) -> None:
        self.kept: dict[Hashable, Made] = {}
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], Made]) -> Made:
        made = self.kept.get(key) or make()
        with self._lock:
            others = [entry for entry in self.kept.items() if entry[0] != key]
            self.kept = dict([*others[-1:], (key, made)])
        return made


_grids: _Recent[Grid] = _Recent()
_tables: _Recent[Table] = _Recent()


def forget_files() -> None:
    """Make the next `load_table` read its file afresh."""
    _grids.kept, _tables.kept = {}, {}


def load_table(source: Source, settings: TableSettings, control: Control) -> Table:
    """The file is read again only if it has changed, or its sheet, encoding or separator has."""
    with control.stage("read"):
        file = (source, _version(source), settings.sheet, settings.encoding, settings.separator)
        grid = _grids.get(file, lambda: read_grid(source, settings, control))
        typing = replace(settings, roles=(), filters=(), merge_spellings=True)
        table = _tables.get((file, typing), lambda: _typed_table(grid, typing, control))
        path = None if source.path is None else Path(source.path)
        table = replace(
            _with_roles(table, settings),
            name=path.name if path else "",
            path=path,
            merge_spellings=settings.merge_spellings,
        )
        table = _remarked(table, notes.about_label(table, settings))
        return _filtered(table, settings, control)


def _version(source: Source) -> Hashable:
    if source.path is None:
        return None
    try:
        status = Path(source.path).stat()
    except (OSError, ValueError):
        return None  # reading it will say why
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def _typed_table(grid: Grid, settings: TableSettings, control: Control) -> Table:
    found = find_table(grid, settings.has_header, settings.keep_all_rows)
    typed = type_columns(
        found.names,
        lambda place: grid.cells(found.columns[place], found.rows),
        settings,
        grid.reading.separator,
        control,
    )
    has_header = len(found.header_rows) > 0
    columns = [one.column for one in typed]
    roles = default_roles(columns, has_header)
    table = Table(
        tuple(replace(column, role=role) for column, role in zip(columns, roles, strict=True)),
        found.rows + grid.first_row_number,
        has_header=has_header,
        reading=_reading(grid, found, typed),
    )
    for name, _ in settings.kinds:
        table.column(name)  # refuses a name that no column has
    cells = (grid.cells(column, found.left_out[:1]) for column in range(grid.rest.width))
    first_left_out = next((str(cell[0]) for cell in cells if cell.count()), "")
    return _remarked(
        table,
        [
            *notes.about_layout(table, settings, first_left_out),
            *notes.about_cells(table, typed, settings),
        ],
    )


def _reading(grid: Grid, found: Found, typed: Sequence[Typed]) -> Reading:
    top, left = grid.first_row_number, grid.first_column_number
    first_row = min(found.header_rows.min(initial=grid.height), found.rows[0])
    corners = ((first_row, found.columns[0]), (found.rows[-1], found.columns[-1]))
    cell_range = ":".join(cell_address(int(row) + top, column + left) for row, column in corners)
    conventions = [one.convention for one in typed]
    return grid.reading._replace(
        cell_range="" if grid.is_table else cell_range,
        rows_left_out=tuple((found.left_out + top).tolist()),
        unfiltered_rows=len(found.rows),
        decimal_mark=next((one for one in conventions if isinstance(one, str)), None),
        day_first=next((one for one in conventions if isinstance(one, bool)), None),
    )


def _remarked(table: Table, remarks: Iterable[Remark]) -> Table:
    return replace(table, remarks=(*table.remarks, *remarks))


def _with_roles(table: Table, settings: TableSettings) -> Table:
    """There is one label at most: the last that the user chose."""
    roles = {column.name: column.role for column in table.columns}
    for name, role in settings.roles:
        if role is Role.LABEL:
            roles = {key: Role.IGNORED if old is role else old for key, old in roles.items()}
        roles[table.column(name).name] = role
    return replace(
        table, columns=tuple(replace(one, role=roles[one.name]) for one in table.columns)
    )


def _filtered(table: Table, settings: TableSettings, control: Control) -> Table:
    if not settings.filters:
        return table
    kept = np.ones(table.row_count, bool)
    remarks = []
    for row_filter in settings.filters:
        control.check()
        before = int(kept.sum())
        kept &= passing_rows(table, row_filter)
        wording = describe(row_filter)
        if not kept.any():
            others = tuple(other for other in settings.filters if other != row_filter)
            raise UserError(
                msg("No rows are left by the filter: {filter}.", filter=wording),
                Offer(msg("Remove the filter"), {"filters": others}),
            )
        note = msg(
            "Filter: {filter}. It keeps {kept} of {before} rows.",
            filter=wording,
            kept=int(kept.sum()),
            before=before,
        )
        remarks.append(Remark(note))
    rows = np.flatnonzero(kept)
    columns = tuple(column.take(rows) for column in table.columns)
    return _remarked(replace(table, columns=columns, source_rows=table.source_rows[rows]), remarks)
