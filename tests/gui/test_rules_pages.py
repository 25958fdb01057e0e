import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt

from engine.patterns.rules.settings import Bound, Measure, RuleFilter
from gui.views.recommend_page import RecommendPage
from gui.views.rules_page import RulesPage

BASKETS = (
    [["bread", "butter", "jam"]] * 6
    + [["bread", "butter"]] * 3
    + [["tea", "<b>milk</b>"]] * 4
    + [["bread"], ["tea"]]
)


@pytest.fixture
def show(workspace, open_file, idle, qtbot, tmp_path):
    """Makes a page that follows the result, as it does in its tab."""
    path = tmp_path / "log.csv"
    lines = [f"{order},{item}" for order, items in enumerate(BASKETS, 1) for item in items]
    path.write_text("\n".join(["order id,item", *lines]), encoding="utf-8")
    open_file(path)
    workspace.change("patterns", {"min_count": 2, "rules.min_confidence": 0.5})
    workspace.run("patterns")
    idle()

    def made(kind):
        page = kind(workspace)
        qtbot.addWidget(page)
        page.resize(960, 540)
        page.show()
        workspace.result_changed.connect(lambda: page.show_result(workspace.result("patterns")))
        page.show_result(workspace.result("patterns"))
        idle()
        return page

    return made


@pytest.fixture
def revised(qtbot, workspace, idle):
    def wait():
        qtbot.waitSignal(workspace.result_changed, timeout=120_000).wait()
        idle()

    return wait


def column(view, number):
    return [view.model.text(row, number) for row in range(view.model.rowCount())]


def test_after_a_sort_the_sentence_is_of_the_top_rule(show, idle):
    page = show(RulesPage)
    page.table.sort_by(2, descending=True)
    idle()
    assert page.table.view.selectionModel().selectedRows()[0].row() == 0
    assert page.sentence.text().startswith(f"{column(page.table, 2)[0]} of the ")
    assert page.sentence.parentWidget() is page.table


def test_the_strongest_rule_is_read_out_with_its_baskets(show):
    page = show(RulesPage)
    assert page.table.caption.text() == "14 rules"
    assert page.sentence.text().startswith("4 of the 4 baskets with <b>milk</b> also hold tea")
    assert page.sentence.textFormat() == Qt.TextFormat.PlainText
    assert column(page.baskets, 0) == ["10", "11", "12", "13"]


def test_a_typed_filter_is_saved_and_named_in_the_export(show, workspace, qtbot, revised):
    page, rules = show(RulesPage), workspace.result("patterns").rules.rules
    qtbot.keyClicks(page.filter_bar.consequent, "JAM")
    page.filter_bar.limits[Measure.CONFIDENCE].setValue(65)
    revised()
    wanted = RuleFilter((Bound(Measure.CONFIDENCE, 0.65),), consequent_items=("JAM",))
    assert workspace.analysis.patterns.rules.filter == wanted
    assert workspace.result("patterns").rules.rules is rules
    assert not workspace.is_stale("patterns")
    assert sorted(column(page.table, 0)) == ["bread, butter", "butter", "butter"]
    assert str(page.table.export_note).startswith("3 of 14 rules, filtered: Confidence at least")
    assert show(RulesPage).filter_bar.value() == wanted


def test_a_filter_that_leaves_nothing_can_be_cleared(show, qtbot, revised):
    page = show(RulesPage)
    page.filter_bar.min_length.setValue(5)
    revised()
    assert column(page.table, 0) == []
    assert not page.plot.has_content and not page.network.has_content
    page.filter_bar.clear_button.click()
    revised()
    assert len(column(page.table, 0)) == 14
    assert page.table.export_note is None


def test_a_lasso_and_a_click_on_the_plot_select_rules(show, idle):
    page = show(RulesPage)
    page.views.setCurrentIndex(1)
    page.plot.mouse.lassoed.emit(np.array([[20, 0], [30, 0], [30, 110], [20, 110]], float))
    idle()
    assert {column(page.table, 0)[row] for row in page.table.selected_rows()} == {
        "<b>milk</b>",
        "tea",
    }
    assert sorted(page.network.ring.network.names.values()) == [
        "<b>milk</b>",
        "bread",
        "butter",
        "jam",
        "tea",
    ]
    page.plot.mouse.clicked.emit(QPointF(100 * 4 / 15, 80))
    assert page.sentence.text().startswith("4 of the 5 baskets with tea")
    assert page.plot.rings.cloud.y.tolist() == [80]


def test_a_click_on_an_item_of_the_network_selects_its_rules(show, qtbot):
    page = show(RulesPage)
    page.views.setCurrentIndex(2)
    ring = page.network.ring
    tea = next(item for item, name in ring.network.names.items() if name == "tea")
    qtbot.mouseClick(ring, Qt.MouseButton.LeftButton, pos=ring.places()[tea].toPoint())
    assert {column(page.table, 0)[row] for row in page.table.selected_rows()} == {
        "<b>milk</b>",
        "tea",
    }
    assert len(ring.lit) == 2


def test_recommendations_follow_the_typing(show, qtbot, idle):
    page = show(RecommendPage)
    qtbot.keyClicks(page.items, "bre")
    idle()
    assert column(page.ranked, 1) == ["butter", "jam"]
    assert page.sentence.text().startswith("9 of the 10 baskets with bread also hold butter")
    qtbot.keyClicks(page.items, "ad, butter, caviar")
    idle()
    assert column(page.ranked, 1) == ["jam"]
    assert "No item is called caviar" in page.ranked.caption.text()


def test_items_can_be_picked_from_a_list(show, qtbot, idle):
    page = show(RecommendPage)
    page.items.offer_all()
    popup = page.items.picker.popup()
    first = popup.visualRect(popup.model().index(0, 0)).center()
    qtbot.mouseClick(popup.viewport(), Qt.MouseButton.LeftButton, pos=first)
    idle()
    assert page.items.entries() == ("bread",)
    assert column(page.ranked, 1) == ["butter", "jam"]


def test_the_number_recommended_to_everyone_is_a_saved_setting(show, workspace, revised):
    page = show(RecommendPage)
    assert column(page.everyone, 2) == ["jam"] * 3 + ["butter", "jam", "<b>milk</b>"]
    page.top.setValue(1)
    revised()
    assert column(page.everyone, 2) == ["jam"] * 3 + ["butter", "<b>milk</b>"]
    assert workspace.analysis.patterns.rules.recommend.top == 1


@pytest.mark.parametrize(("kind", "view"), [(RulesPage, "table"), (RecommendPage, "everyone")])
def test_the_pages_empty_when_rules_are_switched_off(show, workspace, idle, kind, view):
    page = show(kind)
    workspace.change("patterns", {"rules": None})
    workspace.run("patterns")
    idle()
    assert column(getattr(page, view), 0) == []
    assert page.sentence.text() == ""
