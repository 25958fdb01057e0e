"""What the user is told about the guesses made in reading a table, and the ways to undo them."""

from collections.abc import Iterator, Sequence

import polars as pl

from engine.messages import Offer, msg
from engine.tables.kinds import Typed
from engine.tables.roles import has_few_values, is_named_id
from engine.tables.settings import TableSettings
from engine.tables.table import Column, Kind, Remark, Role, Table
from engine.tables.words import YEAR_NAMES, has_word

_MOST_LISTED = 5
_SWITCHES: dict[str | bool | None, Offer] = {
    ".": Offer(msg("The comma is the decimal mark"), {"decimal_mark": ","}),
    ",": Offer(msg("The point is the decimal mark"), {"decimal_mark": "."}),
    True: Offer(msg("The month comes first"), {"day_first": False}),
    False: Offer(msg("The day comes first"), {"day_first": True}),
}


def about_layout(table: Table, settings: TableSettings, first_left_out: str) -> Iterator[Remark]:
    reading = table.reading
    if settings.sheet is None and reading.sheets and reading.sheet != reading.sheets[0]:
        yield Remark(msg("The first sheet with a table is “{name}”.", name=reading.sheet))
    if rows := reading.rows_left_out:
        note = msg(
            "Left out as a title, note or total: {count:row|rows} {rows}, starting with “{text}”.",
            count=len(rows),
            rows=[*map(str, rows[:12]), *["…"] * (len(rows) > 12)],
            text=first_left_out[:60],
        )
        yield Remark(note, (Offer(msg("Put the rows back"), {"keep_all_rows": True}),))
    if not table.has_header and settings.has_header is None:
        yield Remark(msg("No row of column names was found, so the first row is read as data."))


def about_cells(table: Table, typed: Sequence[Typed], settings: TableSettings) -> Iterator[Remark]:
    """Words among numbers or dates, and forms that can be read in two ways."""
    with_misfits = [
        (column, one.misfits)
        for column, one in zip(table.columns, typed, strict=True)
        if one.misfits is not None and not (column.kind is Kind.TEXT and is_named_id(column))
    ]
    for column, misfits in with_misfits[:_MOST_LISTED]:
        yield _about_misfits(table, column, misfits, settings)
    if names := [column.name for column, _ in with_misfits[_MOST_LISTED:]][:30]:
        yield Remark(msg("These columns also have words among their values: {names}.", names=names))
    for kind in (Kind.NUMBER, Kind.DATE):
        doubted = [one for one in typed if one.doubtful is not None and one.column.kind is kind]
        if doubted:
            yield _about_doubt(table, doubted[0])


def _about_misfits(
    table: Table, column: Column, misfits: pl.Series, settings: TableSettings
) -> Remark:
    values = {
        "name": column.name,
        "count": len(misfits),
        "text": column.text()[misfits[0]][:60],
        "row": str(table.source_rows[misfits[0]]),
    }
    if column.kind is Kind.TEXT:
        note = msg(
            "“{name}” is read as text, because {count} of its cells are not numbers, such as "
            "“{text}” in row {row}.",
            **values,
        )
        kinds = (*settings.kinds, (column.name, Kind.NUMBER))
        return Remark(note, (Offer(msg("Read it as numbers"), {"kinds": kinds}),))
    if len(misfits) == 1:
        note = msg(
            "In “{name}”, “{text}” in row {row} is not like the column's other values, and counts "
            "as missing.",
            **values,
        )
    else:
        note = msg(
            "In “{name}”, {count} cells are not like the column's other values, and count as "
            "missing. The first is “{text}” in row {row}.",
            **values,
        )
    return Remark(note)


def _about_doubt(table: Table, typed: Typed) -> Remark:
    column, place = typed.column, typed.doubtful or 0
    note = msg(
        "“{text}” in row {row} of “{name}” is ambiguous, and nothing in the table settles it. "
        "It was read as {value}.",
        text=column.text()[place],
        row=str(table.source_rows[place]),
        name=column.name,
        value=str(column.values[place]),
    )
    return Remark(note, (_SWITCHES[typed.convention],))


def about_label(table: Table, settings: TableSettings) -> Iterator[Remark]:
    """Offers columns with few values, unless the table is a log, whose ids repeat."""
    if table.with_role(Role.LABEL) or len(table.with_role(Role.FEATURE)) < 2:
        return
    if any(column.values.head(100).is_duplicated().any() for column in table.with_role(Role.ID)):
        return
    offers = tuple(
        Offer(
            msg("Use “{name}” as the label", name=column.name),
            {"roles": (*settings.roles, (column.name, Role.LABEL))},
        )
        for column in table.with_role(Role.IGNORED)[:_MOST_LISTED]
        if column.name not in dict(settings.roles)
        and not has_word(column.name, YEAR_NAMES)
        and has_few_values(column)
    )
    if offers:
        note = msg("No column is the label. One is needed only to check clusters against classes.")
        yield Remark(note, offers)
