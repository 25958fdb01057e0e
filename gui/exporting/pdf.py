"""The report as PDF, printed by Qt's text engine. Nothing here needs the GUI thread."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QMarginsF
from PySide6.QtGui import (
    QFont,
    QPageSize,
    QPdfWriter,
    QTextCursor,
    QTextDocument,
    QTextDocumentFragment,
)

from engine.control import Control
from engine.export.document import Section
from engine.export.report import STYLE_SHEET, report_blocks, report_title
from engine.export.target import replacing
from engine.messages import Message


def write_pdf(
    path: Path, sections: Sequence[Section], sources: Sequence[Path], control: Control
) -> list[Message]:
    with control.stage("export"), replacing(path, sources, control) as file:
        QEventLoop()  # Gives this thread the event dispatcher that text layout asks for.
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(report_title())
        writer.setCreator("Sheetmine")
        writer.setPageSize(QPageSize.PageSizeId.A4)
        writer.setPageMargins(QMarginsF())  # The document brings its own, and page numbers.
        _document(report_blocks(sections, control)).print_(writer)
        file.write(buffer.data().data())
    return []


def _document(blocks: Iterable[str]) -> QTextDocument:
    """Parsing holds the GIL, so the page is taken a block at a time."""
    document, font = QTextDocument(undoRedoEnabled=False), QFont()
    font.setPointSizeF(9.5)
    document.setDefaultFont(font)
    cursor = QTextCursor(document)
    for block in blocks:
        piece = QTextDocument(defaultStyleSheet=STYLE_SHEET)
        piece.setHtml(block)
        # A fragment loses the format of its first paragraph.
        if cursor.block().text():
            cursor.insertBlock()
        cursor.setBlockFormat(piece.firstBlock().blockFormat())
        cursor.insertFragment(QTextDocumentFragment(piece))
    return document
