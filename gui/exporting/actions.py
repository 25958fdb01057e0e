"""The actions that export tables, pictures, the whole workbook and the report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QImage
from PySide6.QtWidgets import QApplication, QWidget

from engine.control import Control
from engine.export.delimited import clipboard_text
from engine.export.document import Chart, Section, result_section, source_facts
from engine.export.target import replacing
from engine.export.write import write_export
from engine.messages import Message, UserError, msg, tr
from engine.results import Result, ResultTable
from engine.saved import source_files
from gui.exporting.dialogs import ask_where, main_window
from gui.exporting.pdf import write_pdf
from gui.exporting.pictures import PictureCollector, png_of
from gui.notices import Notice
from gui.tabs.analysis_tab import AnalysisTab
from gui.workspace import EXPORT, Workspace

Write = Callable[[Sequence[Path], Control], Sequence[Message]]

_NOTHING = msg("There is nothing to export yet. Run an analysis first.")
_OUT_OF_DATE = msg(
    "The data or the settings were changed after this result was made. "
    "The settings listed here are those that made it."
)


def export_table(widget: QWidget, table: ResultTable, note: Message | None = None) -> None:
    """A workbook also gets the settings of the result that the widget's tab shows."""
    workspace = main_window(widget).workspace
    result, source = _result_around(widget), workspace.table
    notes = [] if note is None else [note]
    if result is not None:
        notes += _staleness(workspace, result)

    def write(sources: Sequence[Path], control: Control) -> list[Message]:
        assert path is not None
        section = Section(table.title, [table], notes=notes)
        if result is not None:
            section = replace(result_section(result, *notes), tables=[table])
            sources = [*sources, *_files_of(result)]
        elif source is not None:
            section = replace(section, facts=source_facts(source), notes=[*notes, *source.notes])
        count = msg("It holds {n} {n:row|rows}.", n=table.row_count)
        return [count, *notes, *write_export(path, [section], sources, control, False)]

    if path := ask_where(widget, tr("Export the table"), str(table.title), ".xlsx", ".csv"):
        _start(widget, path, write)


def copy_table(widget: QWidget, table: ResultTable) -> None:
    workspace = main_window(widget).workspace

    def done(text: str) -> None:
        QApplication.clipboard().setText(text)
        workspace.announced.emit(tr("Copied {n} {n:row|rows} with the header.", n=table.row_count))

    workspace.runner.start("copy", partial(clipboard_text, table), done)


def copy_picture(widget: QWidget, image: QImage) -> None:
    QApplication.clipboard().setImage(image)
    main_window(widget).workspace.announced.emit(tr("Copied the picture."))


def save_picture(
    widget: QWidget, title: str, png: Callable[[], QImage], svg: Callable[[], bytes]
) -> None:
    path = ask_where(widget, tr("Save the picture"), title, ".png", ".svg")
    if path is None:
        return
    picture = svg() if path.suffix.lower() == ".svg" else png()

    def write(sources: Sequence[Path], control: Control) -> list[Message]:
        with control.stage("export"), replacing(path, sources, control) as file:
            file.write(png_of(picture) if isinstance(picture, QImage) else picture)
        return []

    _start(widget, path, write)


def export_all(window: QWidget) -> None:
    _export_results(window, tr("Export all results"), tr("results"), ".xlsx")


def export_report(window: QWidget) -> None:
    _export_results(window, tr("Save the report"), tr("report"), ".html", ".pdf")


def _export_results(widget: QWidget, caption: str, name: str, *suffixes: str) -> None:
    window = main_window(widget)
    if not window.workspace.results and window.workspace.runner.idle:
        window.show_notice(Notice(_NOTHING))
    elif path := ask_where(window, caption, name, *suffixes):
        _start(window, path, partial(_write_results, path, PictureCollector(window)))


def _write_results(
    path: Path, collector: PictureCollector, sources: Sequence[Path], control: Control
) -> list[Message]:
    sections, warnings = [], []
    for result, is_stale, images in collector.wait(control):
        with control.stage("export"):
            section = result_section(result, *[_OUT_OF_DATE] * is_stale)
            charts = [Chart(title, png_of(image)) for title, image in images]
        sections.append(replace(section, charts=charts))
        sources = [*sources, *_files_of(result)]
        if is_stale:
            warnings.append(
                msg(
                    "“{result}” is out of date, and is written with the settings that made it.",
                    result=result.title,
                )
            )
    if not sections:
        raise UserError(_NOTHING)
    write = write_pdf if path.suffix.lower() == ".pdf" else write_export
    contents = msg(
        "It holds {tables} {tables:table|tables} and {charts} {charts:chart|charts} ({results}).",
        tables=sum(len(section.tables) for section in sections),
        charts=sum(len(section.charts) for section in sections),
        results=[section.title for section in sections],
    )
    return [contents, *warnings, *write(path, sections, sources, control)]


def _start(widget: QWidget, path: Path, write: Write) -> None:
    """The key names no widget, so the export outlives a change of file or language."""
    window = main_window(widget)
    sources = list(source_files(window.workspace.analysis).values())

    def done(remarks: Sequence[Message]) -> None:
        text = " ".join([tr("Saved “{name}”.", name=path.name), *map(str, remarks)])
        actions = [
            (label, partial(QDesktopServices.openUrl, QUrl.fromLocalFile(place)))
            for label, place in [(msg("Open it"), path), (msg("Show the folder"), path.parent)]
        ]
        window.workspace.announced.emit(tr("Saved “{name}”.", name=path.name))
        window.show_notice(Notice(text, actions=actions))

    window.workspace.runner.start((EXPORT, path), partial(write, sources), done)


def _result_around(widget: QWidget | None) -> Result | None:
    while widget is not None and not isinstance(widget, AnalysisTab):
        widget = widget.parentWidget()
    return None if widget is None else widget.result


def _staleness(workspace: Workspace, result: Result) -> list[Message]:
    jobs = [job for job, held in workspace.results.items() if held is result]
    return [_OUT_OF_DATE for job in jobs if workspace.is_stale(job)]


def _files_of(result: Result) -> list[Path]:
    """An older result may have read files that the settings no longer name."""
    files = list(source_files(getattr(result, "settings", None)).values())
    return files if result.table.path is None else [result.table.path, *files]
