import numpy as np
import pytest

from engine.control import Control
from engine.patterns.analysis import find_patterns
from engine.patterns.rules.settings import RuleSettings
from engine.patterns.settings import BasketSettings, ItemsetKind, Layout, PatternSettings
from engine.tables.load import load_table
from engine.tables.settings import Source, TableSettings


def groceries_rules(public_data, kind=ItemsetKind.ALL, single=False):
    source = Source(str(public_data / "baskets" / "groceries.csv"))
    settings = PatternSettings(min_count=10, kind=kind, rules=RuleSettings(0.8, single))
    return find_patterns(load_table(source, TableSettings(), Control()), settings, Control()).rules


@pytest.mark.parametrize("kind", ItemsetKind)
def test_groceries_has_its_413_rules_whichever_itemsets_are_shown(public_data, kind):
    assert len(groceries_rules(public_data, kind)) == 413


def test_groceries_has_the_published_rules_with_one_consequent(public_data):
    records = groceries_rules(public_data, single=True).records(1000)
    assert len(records) == 410
    assert {
        "antecedent": ["liquor", "red/blush wine"],
        "consequent": ["bottled beer"],
        "count": 19,
        "confidence": pytest.approx(0.9047619),
        "lift": pytest.approx(11.23527),
    } in records


def test_visits_keyed_by_reader_and_date_are_pooled_by_reader():
    loans = ["1 ann Emma", "1 ann Dune", "2 bob Emma", "3 cat Emma", "4 bob Dune"]
    text = "\n".join(["Date Reader Book", *(f"2024-05-0{loan}" for loan in loans)])
    table = load_table(Source(pasted=text.replace(" ", "\t")), TableSettings(), Control())
    baskets = BasketSettings(Layout.LOG, ("Date", "Reader"), ("Book",))
    settings = PatternSettings(baskets, min_count=1, rules=RuleSettings(0))
    found = find_patterns(table, settings, Control()).rules.recommendations
    cells = [column.take(np.arange(found.row_count)).to_list() for column in found.columns[:3]]
    assert cells == [["cat"], [1], ["Dune"]]
