"""What a column's name says about the part it plays in baskets."""

import re
from enum import Enum


class Cue(Enum):
    """English and Chinese words in a column's name. The first cue to match counts, so that
    "Order date" is a time, "Product type" a category and "Customer name" a person."""

    TIME = ("date|time|datetime|timestamp|day|month|year|hour|week|dow", "日期|时间|時間|年份|月份")
    MEASURE = (
        "qty|quantity|price|amount|total|cost|value|discount|profit|rating|score|age|count|units"
        "|income|weight|length|depth|width|height|position|(?<!product )line(?! item)"
        "|sales(?! ?(?:order|invoice|receipt|id|no|num))",
        "数量|數量|价|價|金额|金額|销量|折扣|评分|成绩|年龄|册数|次数|份数|件数|剂量|行号",
    )
    CATEGORY = (
        "category|categories|class|classification|type|group|department|dept|genre|aisle|section"
        "|subject|call|shelf|shelfmark|product line",
        "类|類|索书|索書",
    )
    DETAIL = (
        "status|priority|method|mode|channel|country|city|region|segment|gender|sex|brand|author"
        "|size|colou?r",
        "状态|方式|性别|地区|城市|品牌|作者|单位|规格|出版",
    )
    ITEM = (
        "item|itemset|lineitem|product|prod|stock|sku|goods|article|material|book|isbn|upc|ean"
        "|movie|film|song|track|artist|dish|course|page|drug|tag|keyword|symptom|ingredient",
        "商品|产品|產品|物品|物料|宝贝|货|貨|图书|圖書|书名|書名|书号|书目|书籍|菜|课程|科目|电影|药"
        "|症状|关键词|项目|品名",
    )
    ORDER = (
        "order|invoice|transaction|trans|txn|tid|basket|receipt|bill|ticket|session|visit|cart"
        "|sale|table",
        "订单|訂單|单号|單號|交易|事务|小票|流水|发票|發票|购物篮|单据|账单|处方|桌号",
    )
    PERSON = (
        "customer|cust|member|user|reader|patron|borrower|student|client|card|patient|shopper"
        "|buyer",
        "会员|會員|顾客|顧客|客户|客戶|用户|用戶|读者|讀者|学号|学生|证号|卡号|姓名|借阅人|买家|患者",
    )
    SHOP = ("store|shop|branch|outlet|till", "门店|門店|分店|收银机")
    TITLE = ("title|name|description|desc", "名称|名稱|题名|題名|标题|描述")
    CODE = ("id|no|number|code|key|sku|isbn|upc|ean", "号|號|码|碼")
    BARCODE = ("barcode|accession|copy", "条码|條碼|条形码|登录号|财产号")
    BOOK = ("book|title|isbn", "书|書|题名|題名")


KEY_CUES = (Cue.ORDER, Cue.PERSON, Cue.CODE)
_ENDINGS = "(?:s|id|no|num|number|code|name|title|desc|description)?"


def mentions(name: str, cue: Cue) -> bool:
    """Whether a name such as "InvoiceNo", "order_id" or "订单号" has one of the cue's words."""
    english, chinese = cue.value
    return bool(re.search(f"(?<![a-z])(?:{english}){_ENDINGS}(?![a-z])|{chinese}", _words(name)))


def cue_of(name: str) -> Cue | None:
    return next((cue for cue in Cue if mentions(name, cue)), None)


def is_title(name: str) -> bool:
    """Whether it names titles of items, as "Description" does and "Customer name" does not."""
    says_so = mentions(name, Cue.TITLE) or name.endswith("名")
    return says_so and cue_of(name) in (Cue.ITEM, Cue.TITLE)


def is_item_word(name: str) -> bool:
    """Whether it is "Product" or "商品" and no more, which beside a code holds the titles."""
    return bool(re.fullmatch("|".join(Cue.ITEM.value), _words(name))) and not is_code(name)


def is_code(name: str) -> bool:
    return mentions(name, Cue.CODE) and not is_title(name)


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()
