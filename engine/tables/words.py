"""What the words in a cell say about it, in English and Chinese."""

import re


def _words(*lines: str) -> frozenset[str]:
    return frozenset(word for line in lines for word in line.split())


NO_VALUE = _words(
    r"na n/a n.a. n.a nan nat <na> null \n none nil missing - -- --- – — —— ? . / 无 空 缺失",
    "#n/a #div/0! #name? #value! #null! #ref! #num! #spill! #calc! #error!",
)
TOTAL = re.compile(
    r"(?i)\W*(?:(?:grand )?totals?|sum|summe|gesamt|average|avg|mean|median|m(?:in|ax)imum"
    r"|std|st(?:d|andard)?\W*dev(?:iation)?|[合总總共]\s*[计計]|总[和分]|.{0,4}平均[值数分]?|均[值分]"
    r"|最[高低大小][分值]|中位数|标准差|方差|(?:及格|优秀)率|总?人数)(?:\W*|\s*[(（:：].*)"
)
# Max may be a pupil and Colgate Total an item, so the numbers beside these must bear them out.
PERHAPS_TOTAL = re.compile(
    r"(?i)\b(?:totals?|sum|average|avg|mean|min|max)\b|[小合累][计計]|[总總]"
)
SUBTOTAL = r"(?i)^sub-?total|^\S+ total$|(?:小计|汇总)$"  # looked for only above a grand total
NEVER_DATA = ["小计", "合计", "总计", "小計", "合計", "總計", "Subtotal", "Grand Total"]
FULL_MARKS = "满分"  # names a row under the header of a grade sheet
REMARK = re.compile(
    r"(?i)# |//|```|\* |\(\d+ rows?\b|page \d+ of \d|第 ?\d+ ?页|共 ?\d+ ?[人条行页]"
    r"|(?:sources?|notes?|(?:prepared|checked|printed|exported|generated)(?: by| on| at)?"
    r"|备注|注|说明|(?:数据)?来源|单位|(?:制表|填表|审核|打印|导出|负责)\w{0,2}|班主任|日期)\s*[:：]"
)

ID_NAMES = _words(
    "id ids uid uuid tid code sku isbn ean zip zipcode postcode phone telephone tel barcode qq",
    "invoice invoiceno transaction receipt rowid rownames 号 號 码 碼 电话 電話 邮编 身份证",
)
# These name an id only over values that are all different.
WEAK_ID_NAMES = _words("no nr num number index idx key serial row order rank unnamed mobile 手机")
# A number under the bare name of a person or a thing says which one it is.
OWNER_NAMES = _words(
    "cust customer client user member student pupil reader patient respondent participant subject",
    "emp employee person account order item product book movie store",
    "用户 客户 顾客 会员 学生 读者 员工 账户 订单",
)
LABEL_NAMES = _words(
    "species class label labels target variety classification diagnosis outcome cultivar",
    "survived churn 类别 類別 标签 品种 种类 物种",
)
WEAK_LABEL_NAMES = _words("type category group cluster segment 类型 分类 分组")
GROUP_NAMES = _words("gender sex region channel 性别 性別 班级 班級 班 年级 地区 渠道")
YEAR_NAMES = _words("year yr 年份 年度 年")
DATE_NAMES = _words("date timestamp 日期")
AMOUNT_NAMES = _words(
    "age amount count counts quantity qty score mark rating price cost sales total visits spend",
    "children kids rooms bedrooms size weight height length width days hours years months times",
    "orders purchases income value points frequency recency tenure satisfaction experience",
    "duration temperature 数 數 量 额 額 价 分 龄 度 率 频次 绩 收入 尺码 鞋码 信号",
)
_COUNTING = _words("n no nr nb num number")
_STATISTICS = _words("avg average mean total sum min max")
_PREPOSITIONS = _words("of per by since to in on for at from")
LIST_NAMES = _words(
    "item items itemset goods product products basket baskets transaction transactions books",
    "titles tags 商品 物品 项目 项集 购物篮 书名 图书 菜品",
)
HEADER_NAMES = _words(
    "name names title types column col var variable field attribute description customer member",
    "user reader author country city region status gender sex time month day department",
    "price quantity amount value count 名 称 者 户 间 类 题 区 别 员 数量 金额",
    "who first second third fourth fifth choice option 顾客 志愿 选项",
).union(ID_NAMES, WEAK_ID_NAMES, LABEL_NAMES, WEAK_LABEL_NAMES, YEAR_NAMES, DATE_NAMES, LIST_NAMES)

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\da-zA-Z_]+")


def words_of(name: str) -> list[str]:
    """The words of "CustomerID (new)" are customer and id: brackets hold an aside."""
    return [word.lower() for word in _WORD.findall(re.sub(r"[(（\[].*", "", name[:200]))]


def is_word(word: str, known: frozenset[str]) -> bool:
    """Chinese has no spaces, and a compound's meaning lies at its end."""
    if word.isascii():
        return word in known
    word = word.rstrip("一二三四五六七八九十")  # 商品二 is Item 2
    return any(word[-length:] in known for length in (1, 2, 3))


def has_word(name: str, known: frozenset[str]) -> bool:
    """Whether the name's main word is one of these: "Iris species", but not "Pupils per class"."""
    words = words_of(name)
    end = next((at for at, word in enumerate(words) if at and word in _PREPOSITIONS), len(words))
    return bool(words) and is_word(words[end - 1], known)


def names_a_measure(name: str) -> bool:
    """Such as "Unit price", "No. of species" and "Avg receipt"."""
    first, *others = words_of(name) or [""]
    if others and first in _COUNTING:
        return others[0] == "of" or others[-1].endswith("s")
    return (bool(others) and first in _STATISTICS) or has_word(name, AMOUNT_NAMES)
