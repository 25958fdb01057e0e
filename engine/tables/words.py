"""What the words in a cell say about it, in English and Chinese."""

import re


def _words(*lines: str) -> frozenset[str]:
    return frozenset(word for line in lines for word in line.split())


NO_VALUE = _words(
    r"na n/a n.a. n.a nan nat <na> null \n none nil missing - -- --- – — —— ? . / 无 空 缺失",
    "#n/a #div/0! #name? #value! #null! #ref! #num! #spill! #calc! #error!",
)
TOTAL = re.compile(
    r"(?i)\W*(?:(?:grand )?totals?|sum|summe|gesamt|average|avg|mean"
    r"|[合总總共]\s*[计計]|总和|平均[值数分]?)(?:\W*|\s*[(（:：].*)"
)
# These could be items too, so they are looked for only above a grand total.
SUBTOTAL = r"(?i)^sub-?total|^\S+ total$|(?:小计|汇总)$"
REMARK = re.compile(
    r"(?i)# |//|```|\* |\(\d+ rows?\b"
    r"|(?:sources?|notes?|备注|注|说明|(?:数据)?来源|制表人?|单位)\s*[:：]"
)

ID_NAMES = _words(
    "id ids uid uuid tid code sku isbn ean zip zipcode postcode phone barcode invoice invoiceno",
    "transaction receipt rowid rownames 号 號 码 碼",
)
# These name an id only over values that are all different.
WEAK_ID_NAMES = _words("no nr num number index idx key serial row order rank")
LABEL_NAMES = _words(
    "species class label labels target variety classification diagnosis outcome cultivar",
    "类别 類別 标签 品种 种类 物种",
)
WEAK_LABEL_NAMES = _words("type category group cluster segment 类型 分类 分组")
YEAR_NAMES = _words("year yr 年份 年度 年")
DATE_NAMES = _words("date timestamp 日期")
AMOUNT_NAMES = _words(
    "age amount count counts number num quantity qty score rating price cost sales total visits",
    "children kids rooms bedrooms size weight height length width days hours years months times",
    "orders purchases income value points 数 量 额 价 分 龄",
)
LIST_NAMES = _words(
    "item items itemset goods product products basket baskets transaction transactions books",
    "titles tags 商品 物品 项目 项集 购物篮 书名 图书 菜品",
)
HEADER_NAMES = _words(
    "name names title types column col var variable field attribute description customer member",
    "user reader author country city region status gender sex time month day department",
    "price quantity amount value count 名 称 者 户 间 类 题 区 别 员 数量 金额",
).union(ID_NAMES, WEAK_ID_NAMES, LABEL_NAMES, WEAK_LABEL_NAMES, YEAR_NAMES, DATE_NAMES, LIST_NAMES)

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\da-zA-Z_]+")


def words_of(name: str) -> list[str]:
    """The words of "CustomerID (new)" are customer and id: brackets hold an aside."""
    return [word.lower() for word in _WORD.findall(re.sub(r"[(（\[].*", "", name[:200]))]


def is_word(word: str, known: frozenset[str]) -> bool:
    """Chinese has no spaces, and a compound's meaning lies at its end."""
    if word.isascii():
        return word in known
    return any(word[-length:] in known for length in (1, 2, 3))


def has_word(name: str, known: frozenset[str]) -> bool:
    """Whether the name ends in one of these words, as "Iris species" does."""
    words = words_of(name)
    return bool(words) and is_word(words[-1], known)
