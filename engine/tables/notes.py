"""What the user is told about the guesses made in reading a table, and the ways to undo them."""

from collections.abc import Iterator, Sequence

from engine.messages import Message, Offer, msg
from engine.tables.kinds import Typed
from engine.tables.roles import has_few_values
from engine.tables.settings import TableSettings
from engine.tables.table import Kind, Role, Table

Remarks = Iterator[Message | Offer]

_MOST_LISTED = 5


def about_layout(table: Table, settings: TableSettings, first_left_out: str) -> Remarks:
    if rows := table.reading.rows_left_out:
        yield msg(
            "Left out {count} {count:row|rows} of titles, notes or totals, starting with “{text}”: "
            "{count:row|rows} {rows}.",
            count=len(rows),
            text=first_left_out[:60],
            rows=[*map(str, rows[:12]), *["…"] * (len(rows) > 12)],
        )
        yield Offer(msg("Put the rows back"), {"keep_all_rows": True})
    if not table.has_header and settings.has_header is None:
        yield msg("No row of column names was found, so the first row is read as data.")


def about_cells(table: Table, typed: Sequence[Typed], settings: TableSettings) -> Remarks:
    """Words among numbers or dates, and forms that can be read in two ways."""
    with_misfits = [
        (column, one.misfits)
        for column, one in zip(table.columns, typed, strict=True)
        if one.misfits is not None and (column.kind, column.role) != (Kind.TEXT, Role.ID)
    ]
    for column, misfits in with_misfits[:_MOST_LISTED]:
        values = {
            "name": column.name,
            "count": len(misfits),
            "text": column.text()[misfits[0]][:60],
            "row": str(table.source_rows[misfits[0]]),
        }
        if column.kind is Kind.TEXT:
            yield msg(
                "“{name}” is read as text, because {count} of its cells are not numbers, such as "
                "“{text}” in row {row}.",
                **values,
            )
            yield Offer(
                msg("Read “{name}” as numbers", name=column.name),
                {"kinds": (*settings.kinds, (column.name, Kind.NUMBER))},
            )
        elif len(misfits) == 1:
            yield msg(
                "In “{name}”, “{text}” in row {row} is not like the column's other values, and "
                "counts as missing.",
                **values,
            )
        else:
            yield msg(
                "In “{name}”, {count} cells are not like the column's other values, and count as "
                "missing. The first is “{text}” in row {row}.",
                **values,
            )
    if len(with_misfits) > _MOST_LISTED:
        names = [column.name for column, _ in with_misfits[_MOST_LISTED:]]
        yield msg("These columns also have words among their values: {names}.", names=names[:30])
    for kind in (Kind.NUMBER, Kind.DATE):
        doubted = [one for one in typed if one.doubtful is not None and one.column.kind is kind]
        if doubted:
            yield from _about_doubt(table, doubted[0])


def _about_doubt(table: Table, typed: Typed) -> Remarks:
    column, place = typed.column, typed.doubtful or 0
    yield msg(
        "“{text}” in row {row} of “{name}” is ambiguous, and nothing in the table settles it. "
        "It was read as {value}.",
        text=column.text()[place],
        row=str(table.source_rows[place]),
        name=column.name,
        value=str(column.values[place]),
    )
    if typed.convention == ".":
        yield Offer(msg("The comma is the decimal mark"), {"decimal_mark": ","})
    elif typed.convention == ",":
        yield Offer(msg("The point is the decimal mark"), {"decimal_mark": "."})
    elif typed.convention:
        yield Offer(msg("The month comes first"), {"day_first": False})
    else:
        yield Offer(msg("The day comes first"), {"day_first": True})


def label_offers(table: Table, settings: TableSettings) -> Remarks:
    if table.with_role(Role.LABEL) or len(table.with_role(Role.FEATURE)) < 2:
        return
    unused = [
        column
        for column in table.with_role(Role.IGNORED)[:_MOST_LISTED]
        if column.kind is Kind.TEXT and column.name not in dict(settings.roles)
    ]
    for column in filter(has_few_values, unused):
        yield Offer(
            msg("Use “{name}” as the label", name=column.name),
            {"roles": (*settings.roles, (column.name, Role.LABEL))},
        )
