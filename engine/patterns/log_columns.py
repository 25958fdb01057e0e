"""Which columns of a log make the basket, and which is the item."""

import re
from collections.abc import Sequence

from engine.patterns.clues import Clue, Cue, combinations, is_title, mentions
from engine.tables.table import Kind

KEY_CUES = (Cue.ORDER, Cue.PERSON, Cue.CODE)


def named_key(clues: Sequence[Clue]) -> Clue | None:
    """The key by its name: an order before a person, and a person before a bare "id"."""
    for cue in KEY_CUES:
        if named := [
            clue for clue in clues if clue.cue is cue and clue.could_be_id and clue.repeats
        ]:
            return _finest(named)
    return None


def named_item(clues: Sequence[Clue]) -> Clue | None:
    """The item by its name. A code is preferred to a title, which two items may share."""
    named = [
        clue
        for clue in clues
        if clue.cue in (Cue.ITEM, Cue.TITLE) and clue.could_be_id and not clue.is_serial
    ]
    named = [clue for clue in named if clue.cue is Cue.ITEM] or named
    if not named:
        return None
    finest = _finest(named)
    codes = [clue for clue in named if mentions(clue.name, Cue.CODE) and not is_title(clue.name)]
    return next((code for code in codes if code.distinct >= 0.8 * finest.distinct), finest)


def likely_key(clues: Sequence[Clue]) -> Clue | None:
    """The key by its values: it comes in runs or, in a shuffled log, looks like an id."""
    possible = [clue for clue in clues if clue.could_be_id and clue.repeats]
    if in_runs := [clue for clue in possible if clue.comes_in_runs]:
        return _finest(in_runs)
    with_digits = [clue for clue in possible if clue.cells.str.contains(r"\d").all()]
    times = [clue for clue in clues if clue.is_time and clue.repeats]
    if times and len(possible) < 2:
        return _finest(times)
    return next(iter(with_digits or possible), None)


def likely_item(clues: Sequence[Clue]) -> Clue | None:
    """The item by its values. Numbers to the right of the words are amounts, not items."""
    possible = [clue for clue in clues if clue.could_be_id and not clue.is_serial]
    if words := [clue for clue in possible if clue.is_text and not clue.is_flag]:
        possible = possible[: possible.index(_finest(words)) + 1]
    return _finest(possible) if possible else None


def with_date(key: Clue, clues: Sequence[Clue]) -> tuple[Clue, ...]:
    """A member who comes back on another day fills another basket, and so does a receipt number
    that is used again; unless hardly any basket would then hold two items."""
    date = next((clue for clue in clues if clue.column.kind is Kind.DATE), None)
    if date is None:
        return (key,)
    # All rows, since those of one visit may lie far apart.
    rows = key.column.values.to_frame("key").with_columns(date=date.column.values).drop_nulls()
    baskets, keys = rows.n_unique(), rows["key"].n_unique()
    if key.cue is Cue.ORDER and len(rows["key"].rle()) < 1.2 * keys:
        return (key,)  # Its lines were only shipped on different days.
    return (key, date) if 1.2 * keys <= baskets <= rows.height / 1.3 else (key,)


def reads_as_log(key: Clue, item: Clue, clues: Sequence[Clue], has_header: bool) -> bool:
    """Whether the values bear out a key and an item that are not both named as such."""
    if combinations(key, item) < 0.6 * len(key.text) or item.distinct < 2:
        return False
    if len(clues) == 2:
        return True
    if not has_header:
        return len(clues) <= 5 or (key.comes_in_runs and item.is_text)
    if key.cue in (Cue.ORDER, Cue.PERSON) or (key.cue is Cue.CODE and len(clues) <= 4):
        return not key.is_flag
    if any(clue.cue in (Cue.ORDER, Cue.PERSON) and clue.is_unique for clue in clues):
        return False  # Each row is an order or a person.
    is_code = key.is_time or all(re.search(r"\d", cell) for cell in key.cells.head(50))
    if item.cue is Cue.ITEM:
        return key.comes_in_runs and (is_code or len(clues) <= 4)
    return key.comes_in_runs and is_code and item.is_text and item.distinct > 3


def _finest(clues: Sequence[Clue]) -> Clue:
    """The leftmost of the columns with about the most distinct values."""
    most = max(clue.distinct for clue in clues)
    return next(clue for clue in clues if clue.distinct >= 0.8 * most)
