"""How far the sheets of an ods file reach, which a few bytes can make a million rows."""

import re
from xml.parsers import expat
from zipfile import ZipFile

from engine.control import Control
from engine.tables.formats.limits import MAX_CELLS, check_corner

_CONTENT = "content.xml"
_LONG_REPEAT = re.compile(rb'-repeated="\d{4}')


def check_ods_reach(archive: ZipFile, control: Control) -> None:
    """Refuse a sheet that repeats its way past the limit. A large file is left to the reader."""
    if _CONTENT not in archive.namelist() or archive.getinfo(_CONTENT).file_size > MAX_CELLS:
        return
    content = archive.read(_CONTENT)
    if not _LONG_REPEAT.search(content):
        return
    row = column = last_column = 0

    def advance(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, last_column
        if tag == "table:table":
            row = last_column = 0
        elif tag == "table:table-row":
            control.check()
            row, column = row + _repeats(attributes, "rows"), 0
        elif tag.endswith("table-cell"):
            column += _repeats(attributes, "columns")
            if "office:value-type" in attributes:
                last_column = max(last_column, column)
                check_corner(row, last_column, len(content))

    parser = expat.ParserCreate()
    parser.StartElementHandler = advance
    parser.Parse(content, True)


def _repeats(attributes: dict[str, str], what: str) -> int:
    count = attributes.get(f"table:number-{what}-repeated", "1")
    return int(count[:12]) if count.isdecimal() else 1
