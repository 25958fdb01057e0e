"""What a workbook or a report holds: for each result its settings, notes, tables and charts."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from numbers import Number

from engine.control import STAGE_TITLES
from engine.messages import Message, msg, tr
from engine.results import Facts, Result, ResultTable
from engine.tables.table import Table


@dataclass(frozen=True)
class Chart:
    title: str
    png: bytes

    def size(self, most_width: int, most_height: int) -> tuple[int, int]:
        """The picture's size, scaled down to fit."""
        width, height = struct.unpack_from(">II", self.png, 16)
        scale = min(1, most_width / width, most_height / height)
        return round(width * scale), round(height * scale)


@dataclass(frozen=True)
class Section:
    title: Message
    tables: Sequence[ResultTable]
    facts: Facts = ()
    notes: Sequence[Message] = ()
    seconds: Sequence[tuple[Message, float]] = ()
    charts: Sequence[Chart] = ()


def result_section(result: Result, *notes: Message) -> Section:
    """Everything comes from the result itself, so it holds even if the settings have moved on."""
    return Section(
        result.title,
        result.tables(),
        [*source_facts(result.table), *result.facts()],
        [*notes, *result.table.notes, *result.notes],
        [(STAGE_TITLES[stage], seconds) for stage, seconds in result.seconds.items()],
    )


def source_facts(table: Table) -> Facts:
    """The file is named without its folder, which is nobody else's business."""
    facts: list[tuple[Message, object]] = [
        (msg("Source"), table.path.name if table.path else msg("Pasted cells"))
    ]
    if table.reading.sheet:
        facts.append((msg("Sheet"), table.reading.sheet))
    return facts


def worded(value: object) -> str:
    """A fact's value as text."""
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if isinstance(value, float):
        return f"{value:,.8g}"
    if isinstance(value, Number | list | tuple):
        return tr("{value}", value=value)
    return "" if value is None else str(value)


def program_name() -> str:
    try:
        return f"Sheetmine {version('sheetmine')}"
    except PackageNotFoundError:  # It is run from a checkout, without being installed.
        return "Sheetmine"


def byline() -> str:
    return tr(
        "Made with {program} on {time}",
        program=program_name(),
        time=f"{datetime.now():%Y-%m-%d %H:%M}",
    )
