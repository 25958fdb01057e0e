"""Writes an export in the format that its file name asks for."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.control import Control
from engine.export.delimited import write_csv
from engine.export.document import Section
from engine.export.report import report_html
from engine.export.target import check_target, replacing
from engine.messages import Message, UserError, msg

SUFFIXES = (".xlsx", ".csv", ".html")


def check_export(path: Path, sources: Iterable[Path]) -> None:
    check_target(path, sources)
    if path.suffix.lower() not in SUFFIXES:
        raise UserError(
            msg("“{name}” must end in one of: {endings}.", name=path.name, endings=SUFFIXES)
        )


def write_export(
    path: Path,
    sections: Sequence[Section],
    sources: Sequence[Path],
    control: Control,
    summary_first: bool = True,
) -> list[Message]:
    """`sources` are never overwritten. Returns what the user should know about the file."""
    # openpyxl takes a fifth of a second to import.
    from engine.export.workbook import MAX_SHEET_ROWS, write_workbook

    check_export(path, sources)
    with control.stage("export"), replacing(path, sources, control) as file:
        if path.suffix.lower() == ".xlsx":
            return write_workbook(file, sections, control, summary_first)
        if path.suffix.lower() == ".html":
            file.write(report_html(sections, control).encode(errors="replace"))
            return []
        table, *others = [table for section in sections for table in section.tables]
        write_csv(file, table, control)
        notes = []
        if others:
            notes.append(
                msg(
                    "A CSV file holds one table, here “{table}”. A workbook also holds: {others}.",
                    table=table.title,
                    others=[other.title for other in others],
                )
            )
        if table.row_count > MAX_SHEET_ROWS:
            notes.append(
                msg(
                    "Excel opens only the first {most} rows of a CSV file. A workbook shows all.",
                    most=MAX_SHEET_ROWS,
                )
            )
        return notes
