"""The report as PDF, set by Qt's text engine. Nothing here needs the GUI thread."""

import re
from base64 import b64decode
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
    QTextOption,
)

from engine.control import Control
from engine.export.document import Section
from engine.export.report import PAGE_WIDTH, STYLE_SHEET, report_blocks, report_title
from engine.export.target import replacing
from engine.messages import Message

# In pixels of 1/96 inch, on A4.
LEFT, TOP, PAGE_HEIGHT = 67, 62, 985
GAP = 18
_PICTURE = re.compile('src="data:image/png;base64,([^"]*)"')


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
        writer.setResolution(96)
        writer.setPageSize(QPageSize.PageSizeId.A4)
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            pages = _Pages(writer, painter)
            for block in report_blocks(sections, control, on_paper=True):
                control.check()
                pages.add(_laid_out(block, writer))
        file.write(buffer.data().data())
    return []


def _laid_out(block: str, writer: QPdfWriter) -> QTextDocument:
    """Words are broken only where the block would not fit the page otherwise."""
    document = QTextDocument(defaultStyleSheet=STYLE_SHEET, documentMargin=0)
    document.documentLayout().setPaintDevice(writer)
    font = QFont()
    font.setPointSize(9)
    document.setDefaultFont(font)
    # Drawing holds the GIL, and would take twice as long if it had to unpack the picture.
    if picture := _PICTURE.search(block):
        image = QImage.fromData(b64decode(picture[1]))
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl("picture"), image)
        block = block.replace(picture[0], 'src="picture"')
    document.setHtml(block)
    document.setTextWidth(PAGE_WIDTH)
    for wrap in (QTextOption.WrapMode.WordWrap, QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere):
        option = document.defaultTextOption()
        option.setWrapMode(wrap)
        document.setDefaultTextOption(option)
        if document.size().width() <= PAGE_WIDTH + 1:
            break
    return document


class _Pages:
    """Qt's own printing would part a picture from its caption, and a table from its header."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self._count, self._used = 0, 0.0
        self._number_page()

    def add(self, block: QTextDocument) -> None:
        height = block.size().height()
        if height > PAGE_HEIGHT:
            block.setPageSize(QSizeF(PAGE_WIDTH, PAGE_HEIGHT))
        for part in range(block.pageCount()):
            if self._used and self._used + height > PAGE_HEIGHT:
                self._writer.newPage()
                self._number_page()
            self._draw(block, part * PAGE_HEIGHT)
            self._used += height + GAP

    def _number_page(self) -> None:
        self._count, self._used = self._count + 1, 0.0
        foot = QRectF(LEFT, TOP + PAGE_HEIGHT + GAP, PAGE_WIDTH, 20)
        self._painter.drawText(foot, Qt.AlignmentFlag.AlignRight, str(self._count))

    def _draw(self, block: QTextDocument, start: float) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(Qt.GlobalColor.white)  # not the window's, which may be dark
        context.clip = QRectF(0, start, PAGE_WIDTH + 1, PAGE_HEIGHT)
        self._painter.save()
        self._painter.translate(LEFT, TOP + self._used - start)
        self._painter.setClipRect(context.clip)
        block.documentLayout().draw(self._painter, context)
        self._painter.restore()
