"""Dates in their usual spellings, with or without a time of day."""

import polars as pl

from engine.tables.numbers import Parsed

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_ORDINAL = "(?:st|nd|rd|th)?"
_SPELLINGS = (
    r"(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?) ?[日号]?",
    rf"(?<day>\d\d?){_ORDINAL}[-. ]*(?<month>{_MONTH})[-., ]*(?<year>\d{{4}}|\d\d)",
    rf"(?<month>{_MONTH})\.? (?<day>\d\d?){_ORDINAL},? (?<year>\d{{4}})",
)
# 03/04/2020 and the like. A two-digit year needs slashes or padding: 1.2.10 is a version.
_EITHER_WAY = r"(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4}|\d\d)"
_NO_DATE = r"^(?:\d[-.]\d\d?|\d\d[-.]\d)[-.]\d\d$"
_TIME = (
    r"(?:(?:t|,? +)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?"
    r" ?(?<half>[ap]m)? ?(?:z|utc|[-+]\d\d:?\d\d)?)?"
)
_ISO_FORMATS = ("%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%d")


def parse_dates(text: pl.Series, day_first: bool | None) -> Parsed[bool]:
    """Datetime values of trimmed text, as the clock showed them; null where a cell is no date.

    `day_first` decides cells such as 03/04/2020. Without it the other cells decide, and failing
    them the day comes first.
    """
    values = pl.Series(dtype=pl.Datetime("us")).clear(len(text))
    is_iso = text.str.contains(r"^\d{4}-")
    if is_iso.all():
        for iso_format in _ISO_FORMATS:
            if values.null_count() > text.null_count():
                values = values.fill_null(_from_iso(text, iso_format))
    if values.null_count() == text.null_count():
        return Parsed(values)
    # A long log holds few distinct dates.
    distinct = text.drop_nulls().unique(maintain_order=True)
    parsed = _parse_distinct(distinct.str.to_lowercase(), day_first)
    places = text.cast(pl.Enum(distinct)).to_physical()
    doubtful = None if parsed.doubtful is None else places.index_of(parsed.doubtful)
    return Parsed(parsed.values.gather(places), parsed.convention, doubtful)


def _parse_distinct(text: pl.Series, day_first: bool | None) -> Parsed[bool]:
    values = _read(text, _SPELLINGS[0])
    for spelling in _SPELLINGS[1:]:
        values = values.fill_null(_read(text, spelling))
    text = text.str.replace(_NO_DATE, "")
    by_day, by_month = _read(text, _EITHER_WAY), _read(text, _EITHER_WAY, swapped=True)
    only_day = (by_day.is_not_null() & by_month.is_null()).sum()
    only_month = (by_month.is_not_null() & by_day.is_null()).sum()
    both_ways = (by_day != by_month).arg_true()
    if day_first is None:
        day_first = only_day >= only_month
    first, second = (by_day, by_month) if day_first else (by_month, by_day)
    values = values.fill_null(first).fill_null(second)
    if not (only_day or only_month or len(both_ways)):
        return Parsed(values)
    # Those who write 03.04.2020 all put the day first.
    dotted = text.gather(both_ways).str.contains(r"^\d+\.").all() and not only_month
    is_settled = bool(only_day) != bool(only_month) or dotted
    return Parsed(values, day_first, None if is_settled else next(iter(both_ways), None))


def _read(text: pl.Series, spelling: str, swapped: bool = False) -> pl.Series:
    parts = text.str.extract_groups(f"^{spelling}{_TIME}$").struct.unnest()
    day, month = (pl.col("month"), pl.col("day")) if swapped else (pl.col("day"), pl.col("month"))
    month = month.str.head(3).replace(_MONTHS, [str(number) for number in range(1, 13)])
    year, hour, half = (
        pl.col("year").cast(pl.Int32, strict=False),
        pl.col("hour").cast(pl.Int32, strict=False),
        pl.col("half"),
    )
    year = pl.when(year < 30).then(year + 2000).when(year < 100).then(year + 1900).otherwise(year)
    hour = pl.when(half.is_null()).then(hour).otherwise(hour % 12 + 12 * (half == "pm"))
    clock = (
        part.fill_null("00") for part in (hour.cast(pl.String), pl.col("minute"), pl.col("second"))
    )
    iso = parts.select(pl.format("{}-{}-{} {}:{}:{}", year, month, day, *clock)).to_series()
    return _from_iso(iso, _ISO_FORMATS[0])


def _from_iso(text: pl.Series, iso_format: str) -> pl.Series:
    return text.str.to_datetime(iso_format, time_unit="us", strict=False)
