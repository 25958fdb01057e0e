"""Finds the table in a grid: its header, and the titles, notes and totals around it.

A row is left out only on evidence that it is no data. Among rows of many lengths, a short one is
a small basket.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Bools, Int64s
from engine.messages import Offer, UserError, msg
from engine.tables.body import BY_DEFAULT, STRONG, Body, Row, filled, is_prose, is_value
from engine.tables.grid import Grid
from engine.tables.words import HEADER_NAMES, REMARK, SUBTOTAL, TOTAL, has_word

_EDGE_ROWS = 40  # how far from the top or the bottom a title or a note may lie
_SAMPLE_ROWS = 300
_SAMPLE_COLUMNS = 60


class Found(NamedTuple):
    """Rows and columns are positions in the grid."""

    names: list[str]
    columns: list[int]
    header_rows: Int64s
    rows: Int64s
    left_out: Int64s


def find_table(grid: Grid, has_header: bool | None, keep_all_rows: bool) -> Found:
    if grid.is_table:
        header, rows, left_out = np.arange(1), np.arange(1, grid.height), np.arange(0)
    else:
        header, rows, left_out = _sort_rows(grid, has_header)
    if keep_all_rows:
        rows, left_out = np.union1d(rows, left_out), left_out[:0]
    everything = range(grid.rest.width)
    columns = [
        column
        for column in everything
        if grid.cells(column, header).count() or grid.cells(column, rows).count()
    ] or list(everything)
    names = _column_names(_text_rows(grid, header, columns), len(columns))
    if not len(rows):
        raise UserError(
            msg("There is only a header, with no data rows under it: {names}.", names=names[:30]),
            *([] if grid.is_table else [Offer(msg("Read it as data"), {"has_header": False})]),
        )
    return Found(names, columns, header, rows, left_out)


def _sort_rows(grid: Grid, has_header: bool | None) -> tuple[Int64s, Int64s, Int64s]:
    """The header's rows, the rows of data, and the others that are not blank."""
    is_filled = grid.filled_counts() > 0
    # A sheet of nothing but error cells still has its rows.
    used = np.flatnonzero(is_filled) if is_filled.any() else np.arange(grid.height)
    finder = _Finder(grid, used)
    header_places, start = finder.top(has_header)
    stop, has_total = finder.bottom(start)
    header, rows = used[header_places], used[start:stop]
    is_no_data = _repeats_header(grid, header, rows)
    if has_total:
        is_no_data |= _says_subtotal(grid, rows)
    if not is_no_data.all():
        rows = rows[~is_no_data]
    is_filled[header] = is_filled[rows] = False
    return header, rows, np.flatnonzero(is_filled)


def _says_subtotal(grid: Grid, rows: Int64s) -> Bools:
    found = np.zeros(len(rows), bool)
    for column in range(min(3, grid.rest.width)):
        cells = grid.cells(column, rows).cast(pl.String)
        found |= cells.str.contains(SUBTOTAL).fill_null(False).to_numpy()
    # Every group has one, and the last group's comes just before the grand total.
    return found if found[-1] else np.zeros_like(found)


def _text_rows(grid: Grid, rows: Int64s, columns: list[int]) -> list[Row]:
    cells = (grid.cells(column, rows).cast(pl.String).str.strip_chars() for column in columns)
    return list(zip(*(column.to_list() for column in cells), strict=True))


def _repeats_header(grid: Grid, header: Int64s, rows: Int64s) -> Bools:
    """Which rows are the header once more, as where exports were joined end to end."""
    same: Bools = np.full(len(rows), len(header) == 1 and grid.rest.width > 1)
    for column in range(grid.rest.width):
        if not same.any():
            break
        cells = grid.cells(column, rows)
        name = grid.cells(column, header).cast(pl.String)
        same &= cells.dtype == pl.String and cells.eq_missing(name).to_numpy()
    return same


def _column_names(header_rows: Sequence[Row], width: int) -> list[str]:
    """Distinct names. In a header of two rows, an upper cell spans the blanks to its right."""
    names: dict[str, None] = {}
    group = ""
    for column in range(width):
        parts = [row[column] or "" for row in header_rows]
        if len(parts) == 2:
            group = parts[0] or group
            parts = [group, parts[1]] if parts[1] else [parts[0]]
            group = group if len(parts) == 2 else ""
        name = first_choice = " ".join(" ".join(parts).split()) or f"Column {column + 1}"
        copies = 1
        while name in names:
            copies += 1
            name = f"{first_choice} ({copies})"
        names[name] = None
    return list(names)


class _Finder:
    """Works on places: the rows that hold anything, counted from 0."""

    def __init__(self, grid: Grid, used: Int64s) -> None:
        self._grid, self._used = grid, used
        self._columns = [
            column
            for column, cells in enumerate(grid.rest)
            if cells.count() or grid.first_row[column] is not None
        ][:_SAMPLE_COLUMNS] or [0]
        self._head = _text_rows(grid, used[:_SAMPLE_ROWS], self._columns)
        gaps = np.diff(used, prepend=used[0]) > 1
        # Where blank rows are everywhere, they set nothing apart.
        self._follows_gap = gaps & (gaps.sum() <= max(4, min(len(gaps) / 5, _EDGE_ROWS)))

    def top(self, has_header: bool | None) -> tuple[list[int], int]:
        """The places of the header's rows, and that of the first row of data."""
        if len(self._head) == 1:
            only_names = self._is_only_names() if has_header is None else has_header
            return ([0], 1) if only_names else ([], 0)
        place = None if has_header is False else self._best_header()
        if place is None:
            start = self._after_titles()
            return ([start], start + 1) if has_header else ([], start)
        header = self._header_rows(place)
        start = header[-1] + 1
        below = self._head[start + 1 :]
        return header, start + bool(below and Body(below).is_units(self._head[start]))

    def _is_only_names(self) -> bool:
        cells = filled(self._head[0])
        if any(map(is_value, cells)):
            return False
        return len(cells) > 1 or any(has_word(cell, HEADER_NAMES) for cell in cells)

    def _best_header(self) -> int | None:
        """Of the rows above the data that could be the header, the one with the most names."""
        best, best_rank = None, (0, 0.0)
        width = Body(self._head).width
        for place, row in enumerate(self._head[:-1][:_EDGE_ROWS]):
            cells = filled(row)
            if cells and REMARK.match(cells[0]) and len(cells) < width:
                continue
            if len(cells) == 1 < width and (row[0] is not None or width > 2):
                continue
            body = Body(self._head[place + 1 :])
            score = body.header_score(row)
            if score >= STRONG or (best is None and score > self._doubt(place, body)):
                rank = (len(set(cells)), score + self._follows_gap[place] / 4)
                if rank > best_rank and not (best is not None and body.is_units(row)):
                    best, best_rank = place, rank
            elif self._is_data(place, width):
                break
        return best if best is None or self._could_be_titles(best) else None

    def _doubt(self, place: int, body: Body) -> float:
        """The score that a row must beat to be the header, and make titles of the rows above."""
        above = [filled(row) for row in self._head[:place]]
        if all(cells and (is_prose(cells[0]) or REMARK.match(cells[0])) for cells in above):
            return STRONG if above and body.is_ragged else 0.0
        return STRONG if body.is_ragged or max(map(len, above)) > 1 else BY_DEFAULT

    def _is_data(self, place: int, width: int) -> bool:
        """Not so a line such as "Exported on:, 2024-05-01"."""
        cells = filled(self._head[place])
        is_caption = bool(cells) and cells[0].endswith((":", "："))
        ends_block = self._follows_gap[place + 1 : place + 6].any() and len(cells) <= 2
        is_early = 2 * place < len(self._head)
        return 2 * len(cells) > width and not (is_early and (is_caption or ends_block))

    def _could_be_titles(self, header: int) -> bool:
        """Rows above a supposed header that are like the rows below it show it to be data."""
        body = Body(self._head[header + 1 :])
        above = (filled(row) for row in self._head[:header])
        return not any(
            all(body.uses(cell) or (body.is_ragged and is_value(cell)) for cell in cells)
            for cells in above
        )

    def _header_rows(self, place: int) -> list[int]:
        """Two rows where neither names every column alone, as under merged cells."""
        for upper in (place - 1, place):
            if upper < 0 or upper + 2 >= len(self._head) or self._follows_gap[upper + 1]:
                continue
            top, bottom = self._head[upper], self._head[upper + 1]
            body = Body(self._head[upper + 2 :])
            pairs = [
                pair
                for pair, cells in zip(zip(top, bottom, strict=True), body.columns, strict=True)
                if cells
            ]
            is_title = len(filled(top)) == 1 and top[0] is not None
            if (
                not is_title
                and any(group is None and name is not None for group, name in pairs)
                and len({name for _, name in pairs} - {None}) < len(pairs)
                and (upper < place or body.header_score(bottom) >= STRONG)
            ):
                return [upper, upper + 1]
        return [place]

    def _after_titles(self) -> int:
        """Where the data starts when no header marks the spot."""
        body = Body(self._head[len(self._head) // 2 :])
        everything = Body(self._head)
        start = 0
        for place, row in enumerate(self._head[:-2][:_EDGE_ROWS]):
            cells = filled(row)
            if not cells or not body.is_aside(row) or everything.uses(cells[0]) > 2:
                break
            set_apart = self._follows_gap[place + 1] and is_prose(cells[0])
            if set_apart or body.is_remark(row):
                start = place + 1
        return start

    def bottom(self, start: int) -> tuple[int, bool]:
        """The place after the last row of data, and whether a grand total follows."""
        end = len(self._used)
        if end - start < 2:
            return end, False
        first = max(start + 1, end - _EDGE_ROWS)
        tail = dict(enumerate(_text_rows(self._grid, self._used[first:], self._columns), first))
        # The body is sampled clear of the short rows at the end, which are the ones in question.
        sample = self._head[start:]
        usual = Body(sample).width
        while (
            len(sample) > 1 and start + len(sample) > first and 2 * len(filled(sample[-1])) <= usual
        ):
            sample.pop()
        body = Body(sample)
        for place, row in reversed(tail.items()):
            if (
                self._follows_gap[place]
                and body.is_other_header(row)
                and row not in self._head[:start]
            ):
                end = place  # a second table, such as one of averages
        stop = notes = self._before_notes(tail, body, start + len(sample), end)
        while stop - 1 in tail and self._is_total(tail[stop - 1], body, start, stop - 1):
            stop -= 1
        return stop, stop < notes

    def _before_notes(self, tail: dict[int, Row], body: Body, sampled_to: int, end: int) -> int:
        run = end
        while run - 1 in tail and body.is_aside(tail[run - 1]):
            if any(body.uses(cell) > (run <= sampled_to) for cell in filled(tail[run - 1])):
                break
            run -= 1
        for place in range(run, end):
            row = tail[place]
            if self._follows_gap[place] and any(
                any(map(is_prose, filled(tail[later]))) for later in range(place, end)
            ):
                return place
            if body.is_remark(row):
                # A note that is spread over several rows starts with the first of them.
                return run if row[0] is None else place
        return end

    def _is_total(self, row: Row, body: Body, start: int, place: int) -> bool:
        cells = filled(row)
        if len(cells) > 1 and TOTAL.fullmatch(cells[0]):
            return body.uses(cells[0]) < 2 and any(map(is_value, cells[1:]))
        # With no word to say so, the sums must be too many to be chance.
        if len(cells) < 2 and (len(row) == 1 or row[0] is not None):
            return False
        if body.is_ragged and row[0] is not None:
            return False
        return (
            bool(cells)
            and all(map(is_value, cells))
            and all(
                self._is_sum(column, self._used[start : place + 1])
                for column, cell in zip(self._columns, row, strict=True)
                if cell is not None
            )
        )

    def _is_sum(self, column: int, rows: Int64s) -> bool:
        """Whether the last of these cells is the sum of the others."""
        values = self._grid.cells(column, rows).cast(pl.Float64, strict=False).fill_null(0)
        last, others = values[-1], values[:-1]
        return math.isclose(last, others.sum(), rel_tol=1e-6) and (others != 0).sum() > 2
