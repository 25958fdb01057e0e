"""What a column's name and its first rows say about the part it plays in baskets."""

import re
from enum import Enum
from functools import cached_property

import numpy as np
import polars as pl

from engine.tables.table import Column, Kind, Table

SAMPLE_CELLS = 100_000
LEAST_SAMPLE_ROWS = 500


class Cue(Enum):
    """English and Chinese words in a column's name. The first cue to match counts, so that
    "Order date" is a time, "Product type" a category and "Customer name" a person."""

    TIME = ("date|time|datetime|timestamp|day|month|year|hour|week|dow", "日期|时间|時間|年份|月份")
    MEASURE = (
        "qty|quantity|price|amount|total|cost|sales|value|discount|profit|rating|score|age|count"
        "|income|weight|length|depth|width|height|line|position",
        "数量|數量|价|價|金额|金額|销量|折扣|评分|年龄|册数|次数|行号",
    )
    CATEGORY = (
        "category|categories|class|classification|type|group|department|dept|genre|aisle|section"
        "|subject|call|shelf|shelfmark",
        "类|類|索书|索書",
    )
    DETAIL = (
        "status|priority|method|mode|channel|country|city|region|segment|gender|brand|author|size",
        "状态|方式|性别|地区|城市|品牌|作者|单位|规格|出版",
    )
    ITEM = (
        "item|product|prod|stock|sku|goods|article|book|isbn|upc|ean|movie|film|song|track|artist"
        "|dish|course|page|drug|tag|ingredient",
        "商品|产品|產品|物品|货|貨|图书|圖書|书名|書名|书号|书目|书籍|菜|课程|电影|药|项目|品名",
    )
    ORDER = (
        "order|invoice|transaction|trans|txn|tid|basket|receipt|bill|ticket|session|visit|cart",
        "订单|訂單|单号|單號|交易|事务|小票|流水|发票|發票|购物篮|单据|账单|处方",
    )
    PERSON = (
        "customer|cust|member|user|reader|patron|borrower|student|client|card|patient|shopper",
        "会员|會員|顾客|顧客|客户|客戶|用户|用戶|读者|讀者|学号|学生|证号|卡号|姓名|借阅人",
    )
    TITLE = ("title|name|description|desc", "名称|名稱|题名|題名|标题|描述")
    CODE = ("id|no|number|code|key", "号|號|码|碼")


_ENDINGS = "(?:s|id|no|num|number|code|name|title|description)?"
_YES = ("1", "1.0", "true", "t", "yes", "y", "x", "是", "有", "√", "✓", "✔")
NO_WORDS = ("0", "0.0", "false", "f", "no", "n", "否", "无", "無", "×", "?", "-", "na", "n/a", "")


def mentions(name: str, cue: Cue) -> bool:
    """Whether a name such as "InvoiceNo", "order_id" or "订单号" has one of the cue's words."""
    english, chinese = cue.value
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return bool(re.search(f"(?<![a-z])(?:{english}){_ENDINGS}(?![a-z])|{chinese}", words))


def cue_of(name: str) -> Cue | None:
    return next((cue for cue in Cue if mentions(name, cue)), None)


def is_title(name: str) -> bool:
    """ "Description" and "Product name" are, "Customer name" is not."""
    says_so = mentions(name, Cue.TITLE) or name.endswith("名")
    return says_so and cue_of(name) in (Cue.ITEM, Cue.TITLE)


def fill_down(keys: pl.Series) -> pl.Series:
    """Repeat a key that is written only on the first row of its basket, as merged cells are."""
    blanks = keys.null_count()
    if blanks * 5 > len(keys) and keys[0] is not None and keys.n_unique() > len(keys) - blanks:
        return keys.forward_fill()
    return keys


class Clue:
    """A column, and measures of its first rows."""

    def __init__(self, column: Column, rows: int, has_header: bool) -> None:
        self.column = column
        self.name = column.name
        self.cue = cue_of(column.name) if has_header else None
        self.text = column.take(np.arange(rows)).text()
        self.cells = self.text.drop_nulls()
        self.is_text = column.kind is Kind.TEXT

    @cached_property
    def distinct(self) -> int:
        return self.cells.n_unique()

    @cached_property
    def keys(self) -> pl.Series:
        return fill_down(self.text)

    @cached_property
    def repeats(self) -> bool:
        """The first rows tell, unless they are all different, as in a log sorted by item."""
        if self.distinct <= 0.98 * self.keys.count():
            return self.distinct > 0
        return self.column.values.drop_nulls().n_unique() <= 0.98 * self.column.values.count()

    @cached_property
    def comes_in_runs(self) -> bool:
        """Equal values follow each other far more often than chance would have them do."""
        followed = (self.keys == self.keys.shift()).sum() / len(self.keys)
        shares = self.keys.drop_nulls().unique_counts() / len(self.keys)
        by_chance = float((shares * shares).sum()) - 1 / len(self.keys)
        return followed >= by_chance + 0.15

    @cached_property
    def is_unique(self) -> bool:
        """Every row of the whole column has a value of its own."""
        if self.distinct < len(self.text):
            return False
        text = self.column.text()
        return not text.has_nulls() and text.n_unique() == len(text)

    @cached_property
    def is_serial(self) -> bool:
        """It counts the rows, as 1, 2, 3 or T100, T200, T300 do."""
        numbers = self.text.str.extract(r"^\D*(\d+)$").cast(pl.Int64, strict=False)
        if len(numbers) < 3 or numbers.has_nulls() or not self.is_unique:
            return False
        steps = numbers.diff().drop_nulls()
        return bool((steps > 0).all()) and (steps.n_unique() == 1 or len(numbers) >= 20)

    @cached_property
    def is_time(self) -> bool:
        clock = self.cells.head(50).str.contains(r"^\d\d?:\d\d(:\d\d)?$|^\d+[-/]\d\d?[-/]\d+")
        return self.column.kind is Kind.DATE or (len(clock) > 0 and bool(clock.all()))

    @cached_property
    def is_fractional(self) -> bool:
        values = self.column.values
        return values.dtype.is_float() and bool((values != values.round()).any())

    @property
    def could_be_id(self) -> bool:
        """It holds words, codes or whole numbers, as keys and items do."""
        is_measure = self.is_fractional or self.cue in (Cue.TIME, Cue.MEASURE)
        return self.distinct > 0 and not self.is_time and not is_measure

    @cached_property
    def is_flag(self) -> bool:
        """It says yes or no: by a word, a mark, or its own name."""
        words = {word.strip().lower() for word in self.cells.unique().head(20)}
        return words <= {*_YES, *NO_WORDS, self.name.lower()}


def gather_clues(table: Table) -> list[Clue]:
    rows = min(table.row_count, max(LEAST_SAMPLE_ROWS, SAMPLE_CELLS // len(table.columns)))
    return [Clue(column, rows, table.has_header) for column in table.columns]


def combinations(*clues: Clue) -> int:
    """How many different rows these columns have between them."""
    return pl.DataFrame({str(place): clue.keys for place, clue in enumerate(clues)}).n_unique()
