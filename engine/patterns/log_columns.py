"""Which columns of a log make the basket, and which is the item."""

from collections.abc import Sequence

from engine.patterns.clues import Clue, combinations
from engine.patterns.cues import KEY_CUES, Cue, is_code, mentions
from engine.tables.table import Kind


def key_and_item(
    clues: Sequence[Clue], key: Clue | None = None, item: Clue | None = None
) -> tuple[Clue | None, Clue | None]:
    """Whichever of the two is not given: by name where names tell, else by the values."""
    free = [clue for clue in clues if clue is not key and clue is not item]
    key = key or named_key(free)
    if key is None:
        # In "Film, Genre" the name of an item heads the column that comes in runs.
        named = item or named_item(free)
        key = _likely_key([clue for clue in free if clue is not named or clue.comes_in_runs])
    if item is None:
        free = [clue for clue in free if clue is not key]
        free = _varying(free, key) if key else free
        item = named_item(free) or _likely_item(free)
    return key, item


def named_key(clues: Sequence[Clue]) -> Clue | None:
    """The key by its name: an order before a person, and a person before a bare "id"."""
    for cue in KEY_CUES:
        if named := [clue for clue in clues if clue.cue is cue and clue.could_be_key]:
            return _finest(named)
    return None


def named_item(clues: Sequence[Clue]) -> Clue | None:
    """The item by its name. A code is preferred to a title, which two items may share."""
    named = [
        clue
        for clue in clues
        if clue.cue in (Cue.ITEM, Cue.TITLE) and clue.could_be_id and not clue.is_serial
    ]
    # A library's barcode is that of one copy, and a book has many.
    works = [clue for clue in named if not mentions(clue.name, Cue.BARCODE)]
    if any(mentions(clue.name, Cue.BOOK) for clue in works):
        named = works
    named = [clue for clue in named if clue.cue is Cue.ITEM] or named
    if not named:
        return None
    finest = _finest(named)
    codes = (clue for clue in named if is_code(clue.name))
    return next((code for code in codes if code.distinct >= 0.8 * finest.distinct), finest)


def whole_key(key: Clue, clues: Sequence[Clue]) -> list[Clue]:
    """A member who comes back on another day fills another basket, and so does a receipt number
    that is used again on another day or in another shop."""
    # Where the key is a date itself, the time of day may be in a column of its own.
    dates = (c for c in clues if c.column.kind is Kind.DATE or (key.is_time and c.is_time))
    date = next(dates, None)
    shop = next((clue for clue in clues if clue.cue is Cue.SHOP and key.cue is Cue.ORDER), None)
    return [key, *(clue for clue in (date, shop) if clue and _divides(clue, key))]


def reads_as_log(key: Clue, item: Clue, clues: Sequence[Clue], has_header: bool) -> bool:
    """Whether the values bear out a key and an item that are not both named as such."""
    others = [clue for clue in clues if clue not in (key, item)]
    new_in_basket = combinations(*whole_key(key, others), item) / len(key.text)
    if new_in_basket < 0.6 or item.distinct < 2:
        return False
    if len(clues) == 2:
        return True
    if not has_header:
        return len(clues) <= 5 or (key.comes_in_runs and item.is_text)
    if key.cue in (Cue.ORDER, Cue.PERSON) or (key.cue is Cue.CODE and len(clues) <= 4):
        return not key.is_flag
    if any(clue.cue in (Cue.ORDER, Cue.PERSON) and clue.is_unique for clue in clues):
        return False  # Each row is an order or a person.
    is_narrow = len(clues) <= 4 and (item.cue is Cue.ITEM or new_in_basket > 0.95)
    is_item = item.cue is Cue.ITEM or (item.is_text and item.distinct > 3)
    return key.comes_in_runs and is_item and (key.is_time or key.has_digits or is_narrow)


def _likely_key(clues: Sequence[Clue]) -> Clue | None:
    """The key by its values: it comes in runs or, in a shuffled log, looks like an id."""
    possible = [clue for clue in clues if clue.could_be_key]
    if in_runs := [clue for clue in possible if clue.comes_in_runs]:
        return _finest(in_runs)
    times = [clue for clue in clues if (clue.is_time or clue.cue is Cue.TIME) and clue.repeats]
    if times and len(possible) < 2:
        return _finest(times)
    return next((clue for clue in possible if clue.has_digits), next(iter(possible), None))


def _likely_item(clues: Sequence[Clue]) -> Clue | None:
    """The item by its values. Numbers to the right of the words are amounts, not items."""
    possible = [clue for clue in clues if clue.could_be_id and not clue.is_serial]
    if words := [clue for clue in possible if clue.is_text and not clue.is_flag]:
        possible = possible[: possible.index(_finest(words)) + 1]
    return _finest(possible) if possible else None


def _varying(clues: Sequence[Clue], key: Clue) -> list[Clue]:
    """The columns that change within a basket, as items do and a student's name does not."""
    baskets = key.keys.n_unique()
    varying = [c for c in clues if c.could_be_id and combinations(key, c) > 1.02 * baskets]
    return varying or list(clues)


def _divides(clue: Clue, key: Clue) -> bool:
    """Whether it cuts the key's rows into more baskets, of which many still hold two items."""
    # All rows, since those of one visit may lie far apart.
    rows = key.column.values.to_frame("key").with_columns(part=clue.column.values).drop_nulls()
    baskets, keys = rows.n_unique(), rows["key"].n_unique()
    if key.cue is Cue.ORDER and len(rows["key"].rle()) < 1.2 * keys:
        return False  # The lines of one order were only shipped apart.
    return 1.2 * keys <= baskets <= rows.height / 1.3


def _finest(clues: Sequence[Clue]) -> Clue:
    """The leftmost of the columns with about the most distinct values."""
    most = max(clue.distinct for clue in clues)
    return next(clue for clue in clues if clue.distinct >= 0.8 * most)
