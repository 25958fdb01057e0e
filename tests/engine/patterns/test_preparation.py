import openpyxl
import pytest

from engine.analysis import changed
from engine.control import Control
from engine.messages import UserError
from engine.patterns.categories import list_categories
from engine.patterns.preparation import make_baskets
from engine.patterns.rules.recommend import audience
from engine.patterns.rules.settings import RecommendSettings
from engine.patterns.settings import BasketSettings, PatternSettings
from engine.tables.settings import Source

LOANS = """Reader,Book,Class number
R1,b1,B1/1
R1,b2,B2/1
R2,b3,H1/1
R1,b4,B2/2
R3,b1,B1/1
R3,b1,B1/1
R3,b5,
"""


def notes(baskets):
    return " ".join(map(str, baskets.notes))


def test_a_basket_is_all_rows_of_a_key_and_holds_an_item_once(baskets_of, contents):
    baskets = baskets_of(LOANS)
    assert contents(baskets) == [["b1", "b2", "b4"], ["b3"], ["b1", "b5"]]
    assert baskets.keys.to_list() == ["R1", "R2", "R3"]
    assert str(baskets.summary()) == "7 rows in, 7 kept: 3 baskets, 5 items"


def test_leaving_out_a_category_never_joins_two_visits(baskets_of, contents):
    baskets = baskets_of(LOANS, consecutive=True, category_prefix="B")
    assert contents(baskets) == [["b1", "b2"], ["b4"], ["b1"]]
    assert (baskets.keys.to_list(), baskets.rows_kept) == (["R1", "R1", "R3"], 5)


def test_a_whole_category_is_no_prefix(baskets_of, contents):
    text = "Order,Item,Type\n1,a,tea\n1,b,teapot\n2,b,teapot\n"
    assert contents(baskets_of(text, category_prefix="tea", category_exact=True)) == [["a"]]


def test_a_basket_of_one_item_twice_is_dropped_as_a_basket_of_one(baskets_of, contents):
    baskets = baskets_of(LOANS, category_prefix="B", drop_single=True)
    assert contents(baskets) == [["b1", "b2", "b4"]]


def test_categories_can_be_mined_by_their_first_characters(baskets_of, contents):
    baskets = baskets_of(LOANS, by_category=True, category_length=2)
    assert contents(baskets) == [["B1", "B2"], ["H1"], ["B1"]]
    assert "1 entry with no category" in notes(baskets)


def test_prefixes_are_listed_with_counts_and_open_up_when_chosen(read):
    def listed(**settings):
        choices = list_categories(read(LOANS), BasketSettings(**settings), Control())
        return {choice.text: choice.entries for choice in choices}

    assert listed(category_length=1) == {"B": 5, "H": 1}
    assert listed(category_length=1, category_prefix="B") == {"B": 5, "B1": 3, "B2": 2, "H": 1}


def test_an_empty_category_is_refused_with_a_way_out(read):
    table, settings = read(LOANS), PatternSettings(BasketSettings(category_prefix="Z"))
    with pytest.raises(UserError, match="“Z”") as refusal:
        make_baskets(table, settings.baskets, Control())
    settings = changed(settings, refusal.value.offers[0].changes)
    assert make_baskets(table, settings.baskets, Control()).count == 3


def test_two_ids_with_one_title_stay_apart_and_an_untitled_id_is_counted(baskets_of, tmp_path):
    path = tmp_path / "titles.csv"
    path.write_text("Author,Title,Number\nX,Dune,b1\nX,Dune,b2\nY,Emma,b3\nZ,Ada,b4\n")
    baskets = baskets_of(LOANS, catalogue=Source(str(path)))
    assert baskets.item_names.to_list() == ["Ada", "b5", "Dune (b1)", "Dune (b2)", "Emma"]
    assert baskets.item_ids.to_list() == ["b4", "b5", "b1", "b2", "b3"]
    assert "1 item has no title" in notes(baskets)


def test_titles_and_categories_come_from_another_sheet(baskets_of, contents, tmp_path):
    book = openpyxl.Workbook()
    for row in [("Order", "SKU"), (1, 10), (1, 20), (2, 20), (2, 30)]:
        book.active.append(row)
    stock = book.create_sheet("Stock")
    for row in [
        ("SKU", "Name", "Type"),
        (10, "tea", "drink"),
        (20, "jam", "food"),
        (30, "rum", "drink"),
    ]:
        stock.append(row)
    book.save(tmp_path / "shop.xlsx")
    baskets = baskets_of(tmp_path / "shop.xlsx", catalogue_sheet="Stock", category_prefix="drink")
    assert contents(baskets) == [["tea"], ["rum"]]


def test_a_table_of_other_titles_is_refused(baskets_of, tmp_path):
    path = tmp_path / "titles.csv"
    path.write_text("Id,Title\nx1,Dune\nx2,Emma\n")
    with pytest.raises(UserError, match="holds any of the items"):
        baskets_of(LOANS, catalogue=Source(str(path)))


def test_a_code_is_shown_by_its_commonest_description(baskets_of):
    text = "Invoice,StockCode,Description\n1,A1,damaged\n1,A2,Cup\n2,A1,Lamp\n3,A1,Lamp\n"
    assert baskets_of(text).item_names.to_list() == ["Cup", "Lamp"]
    assert baskets_of(text, name_column="").item_names.to_list() == ["A1", "A2"]


def test_spellings_are_merged_unless_kept_apart(read):
    text = "Order,Item\n1,Tea\n1,jam\n2,tea\n3,tea\n"
    merged = make_baskets(read(text), BasketSettings(), Control())
    apart = make_baskets(read(text, merge_spellings=False), BasketSettings(), Control())
    assert merged.item_names.to_list() == ["jam", "tea"]
    assert "1 spelling" in notes(merged)
    assert apart.item_count == 3


def test_rows_with_no_key_are_counted_and_form_no_basket(baskets_of, contents):
    baskets = baskets_of("Order,Item\n1,a\n1,b\n,c\n2,a\n2,d\n,e\n")
    assert contents(baskets) == [["a", "b"], ["a", "d"]]
    assert "2 rows have no basket" in notes(baskets)


def test_numbers_are_ordered_by_value(baskets_of):
    assert baskets_of("2,10,33\n9,10\n2\n").item_names.to_list() == ["2", "9", "10", "33"]


def test_a_reader_still_has_the_book_of_a_dropped_visit(baskets_of):
    log = "Reader,Book\nann,a\nann,b\nbob,b\nbob,c\nann,c\ncat,d\n"
    baskets = baskets_of(log, consecutive=True, drop_single=True)
    readers, held = audience(baskets, RecommendSettings())
    assert baskets.count == 2
    assert dict(zip(readers, baskets.spell(held), strict=True)) == {"ann": "a, b, c", "bob": "b, c"}


def test_a_name_with_a_comma_does_not_read_as_two_items(baskets_of):
    baskets = baskets_of('Order,Item\n1,"rice, brown"\n1,tea\n2,tea\n2,jam\n')
    assert baskets.spell(baskets.lists).to_list() == ["rice, brown; tea", "jam; tea"]
