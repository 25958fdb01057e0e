"""Opens a file and hands it to the reader that its content calls for, whatever its name."""

import gzip
import hashlib
import io
import re
import zlib
from dataclasses import replace
from pathlib import Path

import chardet

from engine.control import Control
from engine.messages import UserError, msg
from engine.tables.formats import limits
from engine.tables.formats.arff import is_arff, read_arff
from engine.tables.formats.delimited import read_delimited
from engine.tables.formats.parquet import PARQUET_MAGIC, read_parquet
from engine.tables.formats.workbook import XLS_MAGIC, ZIP_MAGIC, read_workbook
from engine.tables.grid import Grid
from engine.tables.settings import Source, TableSettings

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
# Left to choose among all that it knows, chardet takes a table's few € or £ signs for Hebrew.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp932", "cp949", "cp1252"),
)
_MARKUP = re.compile(rb"\s*<(\?xml|!doctype|html|table|meta|head)\b", re.IGNORECASE)


def read_grid(source: Source, settings: TableSettings, control: Control) -> Grid:
    if source.path is None:
        text = (source.pasted or "").encode(errors="replace")
        return read_delimited(
            _as_utf8(text, "utf-8", "", control), settings.separator, False, control
        )
    path = Path(source.path)
    data = _read_bytes(path)
    fingerprint = hashlib.sha256(data).hexdigest()
    if data.startswith(b"\x1f\x8b"):
        data = _gunzipped(data, path.name, control)
    if not data:
        raise UserError(msg("“{name}” is empty.", name=path.name))
    if data.startswith(b"%PDF"):
        raise UserError(msg("“{name}” is a PDF document, not a spreadsheet.", name=path.name))
    if data.startswith((ZIP_MAGIC, XLS_MAGIC)):
        grid = read_workbook(data, path, settings.sheet, control)
    elif data.startswith(PARQUET_MAGIC):
        grid = read_parquet(data, path.name)
    else:
        grid = _read_text(data, path, settings, control)
    return replace(grid, reading=grid.reading._replace(fingerprint=fingerprint))


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise UserError(msg("“{name}” is a folder, not a file.", name=str(path)))
        limits.check_size(path.stat().st_size)
        return path.read_bytes()
    except FileNotFoundError:
        message = msg("“{name}” was not found. It may have been moved or deleted.", name=str(path))
    except PermissionError:
        message = msg(
            "“{name}” is locked by another program, or you lack permission to read it.",
            name=path.name,
        )
    except (OSError, ValueError) as error:
        message = msg("“{name}” could not be read: {cause}", name=path.name, cause=str(error))
    raise UserError(message)


def _gunzipped(data: bytes, name: str, control: Control) -> bytes:
    unpacked = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(data)) as stream:
            while chunk := stream.read(4_000_000):
                unpacked.write(chunk)
                limits.check_size(unpacked.tell())
                control.check()
    except (OSError, EOFError, zlib.error) as error:
        raise UserError(msg("The archive “{name}” is cut short or damaged.", name=name)) from error
    return unpacked.getvalue()


def _as_utf8(data: bytes, encoding: str, name: str, control: Control) -> bytes:
    """With line feeds for line ends. It goes a piece at a time, as decoding holds the GIL."""
    pieces = []
    try:
        with io.TextIOWrapper(io.BytesIO(data), encoding) as stream:
            while piece := stream.read(1_000_000):
                control.check()
                pieces.append(piece.replace("\0", "").replace("\ufeff", "").encode())
        return b"".join(pieces).removesuffix(b"\x1a")  # the end mark of DOS
    except UnicodeError as error:
        if re.search("unexpected end|incomplete|truncated", str(error)):
            message = msg("“{name}” is cut short: it ends in the middle of a character.", name=name)
        else:
            message = msg(
                "“{name}” is not text in the encoding {encoding}. Choose another encoding.",
                name=name,
                encoding=encoding,
            )
        raise UserError(message) from error


def _read_text(data: bytes, path: Path, settings: TableSettings, control: Control) -> Grid:
    encoding = (
        settings.encoding
        or chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    )
    not_a_table = UserError(msg("“{name}” is not a spreadsheet or a table.", name=path.name))
    if encoding is None:
        raise not_a_table
    text = _as_utf8(data, encoding, path.name, control)
    if _MARKUP.match(text):
        raise UserError(
            msg(
                "“{name}” is a web page or an XML document. If Excel opens it, save it from there "
                "as an xlsx workbook.",
                name=path.name,
            )
        )
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if is_arff(text):
        grid = read_arff(text.decode(), control)
    else:
        spaced = suffix not in (".csv", ".tsv", *WORKBOOK_SUFFIXES)
        grid = read_delimited(text, settings.separator, spaced, control)
    # Some programs save tab-separated text under a workbook's name; other text is a mistake.
    if suffix in WORKBOOK_SUFFIXES and min(grid.height, grid.rest.width) < 2:
        raise not_a_table
    return replace(grid, reading=grid.reading._replace(encoding=encoding))
