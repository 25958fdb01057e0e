"""Where a table starts and ends: its header, and the titles, notes and totals around it.

A row is left out only on evidence that it is no data. Among rows of many lengths, a short one is
a small basket.
"""

import numpy as np

from engine.arrays import Int64s
from engine.tables.body import STRONG, Body, filled, is_prose, is_value
from engine.tables.grid import Grid, Row
from engine.tables.totals import is_summary, may_be_summary
from engine.tables.words import HEADER_NAMES, REMARK, has_word

_EDGE_ROWS = 40  # how far from the top or the bottom a title or a note may lie
_SAMPLE_ROWS = 300
_SAMPLE_COLUMNS = 60


class Edges:
    """Works on places: the rows that hold anything, counted from 0."""

    def __init__(self, grid: Grid, used: Int64s) -> None:
        self._grid, self._used = grid, used
        self._columns = [
            column
            for column, cells in enumerate(grid.rest)
            if cells.count() or grid.first_row[column] is not None
        ][:_SAMPLE_COLUMNS] or [0]
        self._head = grid.text_rows(used[:_SAMPLE_ROWS], self._columns)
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
        titles = all(cells and (is_prose(cells[0]) or REMARK.match(cells[0])) for cells in above)
        return STRONG if above and (body.is_ragged or not titles or len(self._head) < 5) else 0.0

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
        if header and len(self._head) < 2 * header + 3 and not any(body.holds_values):
            return bool(self._follows_gap[header])  # a few rows of words prove nothing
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
                return [upper, upper + 1, *self._third_header_row(upper + 2)]
        return [place]

    def _third_header_row(self, place: int) -> list[int]:
        """It names columns that the two rows above leave blank."""
        if place + 2 >= len(self._head):
            return []
        cells = zip(*self._head[place - 2 : place + 1], strict=True)
        fills_blanks = any(name and not (top or middle) for top, middle, name in cells)
        score = Body(self._head[place + 1 :]).header_score(self._head[place])
        return [place] if fills_blanks and score >= STRONG else []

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
        tail = dict(enumerate(self._grid.text_rows(self._used[first:], self._columns), first))
        sample = self._sample(start, first)
        body = Body(sample)
        for place, row in reversed(tail.items()):
            if (
                self._follows_gap[place]
                and body.is_other_header(row)
                and row not in self._head[:start]
            ):
                end = place  # a second table, such as one of averages
        stop = notes = self._before_notes(tail, body, start + len(sample), end)
        for place in range(notes - 1, first - 1, -1):
            if not may_be_summary(tail[place], body):
                break
            above = (self._grid.cells(column, self._used[start:place]) for column in self._columns)
            if is_summary(tail[place], above):
                stop = place
            elif is_value(filled(tail[place])[0]):
                break
        return stop, stop < notes

    def _sample(self, start: int, tail_start: int) -> list[Row]:
        """Rows of data, clear of the short rows and remarks at the end, which are in question."""
        sample = self._head[start:]
        usual = Body(sample).width
        while len(sample) > 1 and start + len(sample) > tail_start:
            cells = filled(sample[-1])
            if 2 * len(cells) > usual and not REMARK.match(cells[0]):
                break
            sample.pop()
        return sample

    def _before_notes(self, tail: dict[int, Row], body: Body, sampled_to: int, end: int) -> int:
        run = end
        while run - 1 in tail and body.is_aside(tail[run - 1]):
            if any(body.uses(cell) > (run <= sampled_to) for cell in filled(tail[run - 1])):
                break
            run -= 1
        for place in range(run, end):
            row = tail[place]
            has_prose = any(any(map(is_prose, filled(tail[later]))) for later in range(place, end))
            if self._follows_gap[place] and (has_prose or body.is_outside(row)):
                return place
            if body.is_remark(row):
                # A note that is spread over several rows starts with the first of them.
                return run if row[0] is None else place
        return end
