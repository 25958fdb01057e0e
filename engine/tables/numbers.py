"""Numbers as people type them: 1,234.5, 1.234,5, 12 %, $5, (30), ３．５ and 7 kg."""

from typing import Generic, NamedTuple, TypeVar

import polars as pl

Convention = TypeVar("Convention")


class Parsed(NamedTuple, Generic[Convention]):
    """Values read from text, for a form that can be written by either of two conventions."""

    values: pl.Series
    convention: Convention | None = None  # the one used; None where no cell depends on it
    doubtful: int | None = None  # a cell that reads both ways, if no other cell settles it


_PLAIN = {
    **dict(
        zip("０１２３４５６７８９．。，－＋％（）＄￥−’", "0123456789..,-+%()$¥-'", strict=True)
    ),
    **dict.fromkeys("\xa0\u202f\u2009\u3000", " "),
    **dict.fromkeys("\u200b\u200e\u202c\u202d\ufeff", ""),  # unseen, in text from web pages
}
_CURRENCY = r"(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CNY|RMB|JPY|CHF|kr\.?|zł|Kč|元)"
_UNIT = (
    r" ?(?:[mk]?g|[cmk]?m|m[lL]|[lL]|lbs?|oz|min|ms|sec|°[CF]?|℃"
    r"|[厘毫千]?米|千?克|公?斤|[岁件分人个次天本])$"
)
# By decimal mark. In India, thousands are grouped as 12,34,567.
_DIGITS = {
    ".": r"(?:\d+|[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:[ ']\d{3})+))?(?:\.\d*)?",
    ",": r"(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)?(?:,\d+)?",
}
_THREE_DECIMALS = r"^[-+]?[1-9]\d{0,2}\.\d{3}$"


def parse_numbers(text: pl.Series, decimal_mark: str | None) -> Parsed[str]:
    """Float64 values of trimmed text; null where a cell is no finite number.

    `decimal_mark` decides the cells that read both ways, such as 1,234. Without it the other
    cells decide, and failing them the point is the decimal mark.
    """
    plain = text.cast(pl.Float64, strict=False)
    if decimal_mark != "," and plain.null_count() == text.null_count():
        return _plain_numbers(text, _finite(plain))
    digits, factor = _bare(text)
    by_point, by_comma = (_read(digits, mark) for mark in ".,")
    only_point = (by_point.is_not_null() & by_comma.is_null()).sum()
    only_comma = (by_comma.is_not_null() & by_point.is_null()).sum()
    both_ways = (by_point != by_comma).arg_true()
    mark = decimal_mark or ("," if only_comma > only_point else ".")
    first, second = (by_point, by_comma) if mark == "." else (by_comma, by_point)
    values = _finite(first.fill_null(second) / factor)
    if not (only_point or only_comma or len(both_ways)):
        return Parsed(values)
    is_settled = bool(only_point) != bool(only_comma)
    return Parsed(values, mark, None if is_settled else next(iter(both_ways), None))


def _plain_numbers(text: pl.Series, values: pl.Series) -> Parsed[str]:
    with_point = text.str.contains(".", literal=True).arg_true()
    if with_point.is_empty():
        return Parsed(values)
    in_doubt = all(
        text.gather(rows).str.contains(_THREE_DECIMALS).all()
        for rows in (with_point.head(50), with_point)
    )
    return Parsed(values, ".", with_point[0] if in_doubt else None)


def _finite(values: pl.Series) -> pl.Series:
    return values.clone().scatter(values.is_finite().not_().arg_true(), None)


def _bare(text: pl.Series) -> tuple[pl.Series, pl.Series]:
    """The digits without signs of currency, percent or a unit, and what to divide them by."""
    text = text.str.replace_many(_PLAIN).str.strip_prefix("'")
    if text.str.ends_with("-").any():  # as accounting programs write it
        text = text.str.replace(r"^(\d[\d.,]*)-$", "-$1")
    if not text.str.contains(r"[^-+.,\d ']").any():
        return text, pl.Series([1.0])
    factor = text.str.ends_with("%").cast(pl.Float64) * 99 + 1
    # 5 kg and 5 g in one column are not both 5.
    if text.str.extract(rf"\d({_UNIT})").str.strip_chars().drop_nulls().n_unique() == 1:
        text = text.str.replace(_UNIT, "")
    text = text.str.replace(r"^\((.*)\)$", "-$1")
    return text.str.replace(rf"{_CURRENCY} ?| ?(?:{_CURRENCY}|%)$", ""), factor


def _read(digits: pl.Series, mark: str) -> pl.Series:
    thousands = ["," if mark == "." else ".", " ", "'"]
    plain = digits.str.replace_many([*thousands, mark], ["", "", "", "."])
    misfits = digits.str.contains(rf"^[-+]?{_DIGITS[mark]}(?:[eE][-+]?\d+)?$").not_().arg_true()
    return plain.cast(pl.Float64, strict=False).scatter(misfits, None)
