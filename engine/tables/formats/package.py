"""Looks inside a zipped workbook for what the workbook reader cannot tell in time."""

import io
import re
import struct
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

import polars as pl

from engine.control import Control
from engine.tables.formats.limits import check_corner, check_size, most_cells
from engine.tables.formats.ods import check_ods_reach
from engine.tables.grid import column_number

_CHUNK_BYTES = 2_000_000
_DECLARED_CORNER = re.compile(r'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d+)"')
_FILLED_CELL = r'c r="[A-Z]{%d,3}\d+"(?:[^>]*[^/>])?>\s*<[^/]'
_ROW_NUMBER = re.compile(r' r="[A-Z]+(\d+)"')
_XLSB_DIMENSION = re.compile(rb"\x94\x01\x10(.{16})", re.DOTALL)
_NO_VALUE_WORD = r">[-#]?(?i:n/?a|nan|null|none)<"


class Package:
    """An xlsx, xlsm, xlsb or ods file."""

    def __init__(self, data: bytes, control: Control) -> None:
        self._archive = ZipFile(io.BytesIO(data))
        self._control = control
        check_size(sum(part.file_size for part in self._archive.infolist()))
        self._sheet_parts = self._find_sheet_parts()
        check_ods_reach(self._archive, control)  # now, as opening an ods reads all its sheets

    def check_reach(self, sheet: str) -> None:
        """Refuse a sheet whose rectangle would not fit: the reader would abort the process."""
        if part := self._sheet_parts.get(sheet):
            check_corner(*self._far_corner(part), self._size(part))
        for name in self._archive.namelist():
            if re.fullmatch(r"xl/worksheets/\w+\.bin", name):
                with self._archive.open(name) as stream:
                    dimension = _XLSB_DIMENSION.search(stream.read(1000))
                if dimension:
                    _, last_row, _, last_column = struct.unpack("<4I", dimension[1])
                    check_corner(last_row + 1, last_column + 1, self._size(name))

    def may_say_no_value(self, sheet: str) -> bool:
        """Whether a cell could hold a word such as NA or None."""
        if sheet not in self._sheet_parts:
            return True
        parts = [name for name in self._archive.namelist() if "sharedstrings" in name.lower()]
        return any(
            pl.Series([chunk]).str.contains(_NO_VALUE_WORD).item()
            for part in (*parts, self._sheet_parts[sheet])
            for chunk in self._chunks(part)
        )

    def _size(self, part: str) -> int:
        return self._archive.getinfo(part).file_size

    def _find_sheet_parts(self) -> dict[str, str]:
        """The XML part of each sheet by the sheet's name; none for xlsb and ods."""
        paths = {PurePosixPath(path).name.lower(): path for path in self._archive.namelist()}
        if not {"workbook.xml", "workbook.xml.rels"} <= paths.keys():
            return {}
        book, links = (
            ElementTree.fromstring(self._archive.read(paths[name]))
            for name in ("workbook.xml", "workbook.xml.rels")
        )
        targets = {link.get("Id"): PurePosixPath(link.get("Target", "")).name for link in links}
        return {
            sheet.get("name", ""): part
            for sheet in book.iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id") and (part := paths.get(targets.get(link, "").lower()))
        }

    def _far_corner(self, part: str) -> tuple[int, int]:
        """The last row and column in use.

        A large sheet is taken at its word, unless it declares no size or one that is too large,
        as formatting alone can make it.
        """
        last_row = last_column = 1
        for index, chunk in enumerate(self._chunks(part)):
            if index == 1 and (declared := self._declared_corner(part)):
                last_row, last_column = max(last_row, declared[0]), max(last_column, declared[1])
                break
            last_value = max(0, chunk.rfind("v>"), chunk.rfind("is>"))
            last_cell = chunk.rfind(' r="', 0, last_value)
            if row := _ROW_NUMBER.match(chunk, last_cell):
                last_row = max(last_row, int(row[1]))
            # While columns A to Z would all fit, only those beyond are looked for.
            fewest_letters = 2 if 26 * last_row <= most_cells(self._size(part)) else 1
            cells = pl.Series([chunk]).str.extract_all(_FILLED_CELL % fewest_letters)[0]
            for letters in cells.str.extract("([A-Z]+)").unique():
                last_column = max(last_column, column_number(letters))
        return last_row, last_column

    def _declared_corner(self, part: str) -> tuple[int, int] | None:
        if corner := _DECLARED_CORNER.search(next(self._chunks(part, 2000))):
            row, column = int(corner[2]), column_number(corner[1])
            if 1000 < row * column <= most_cells(self._size(part)):
                return row, column
        return None

    def _chunks(self, part: str, size: int = _CHUNK_BYTES) -> Iterator[str]:
        """Pieces that overlap, so that each tag is whole in one of them."""
        with self._archive.open(part) as stream:
            overlap = b""
            while chunk := stream.read(size):
                self._control.check()
                yield (overlap + chunk).decode("ascii", "ignore")
                overlap = chunk[-500:]
