import pytest

from engine.patterns.rules.item_search import ItemSearch


@pytest.fixture
def search(shop_of):
    lists = [["Milk", "whole milk", "rum (dark)", "Eats, Shoots", "红楼梦"], ["whole milk"]]
    return ItemSearch(shop_of(lists).baskets)


@pytest.mark.parametrize(
    ("text", "names"),
    [("MILK ", ["Milk"]), ("mil", ["whole milk", "Milk"]), ("(", ["rum (dark)"]), ("tea", [])],
)
def test_a_whole_name_is_preferred_and_then_the_commonest_with_part_of_it(search, text, names):
    assert search.baskets.item_names.gather(search.called(text)).to_list() == names


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("milk, rum ;", ("milk", "rum")),
        ("红楼梦，milk、rum", ("红楼梦", "milk", "rum")),
        ("rum, eats, shoots, milk", ("rum", "eats, shoots", "milk")),
        (" , ", ()),
    ],
)
def test_a_typed_list_is_split_except_within_a_name(search, text, entries):
    assert search.split(text) == entries
