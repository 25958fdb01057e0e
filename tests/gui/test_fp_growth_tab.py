import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from engine.patterns.settings import Layout
from gui.fields import Choice
from gui.samples import LOANS
from gui.tabs.fp_growth import FPGrowthTab
from gui.views.basket_preview import BasketPreview
from gui.welcome import Welcome
from gui.widgets import Placeholder

SERIES = {"B": ["b1", "b2", "b3"], "H": ["h1", "h2", "h3"], "I": ["<b>i</b>", "i2", "i3"]}


@pytest.fixture
def loans(tmp_path):
    """Fifteen readers borrow one of three series each, and all borrow one more book."""
    lines = ["Reader,Book,Class"]
    for reader in range(15):
        shelf = "BHI"[reader % 3]
        lines += [f"R{reader},{book},{shelf}" for book in SERIES[shelf]] + [f"R{reader},z1,Z"]
    path = tmp_path / "loans.csv"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


@pytest.fixture
def shown(qtbot, workspace, open_file, idle, loans):
    def show(widget_class):
        open_file(loans)
        widget = widget_class(workspace)
        if hasattr(widget, "build"):
            list(widget.build())
        qtbot.addWidget(widget)
        widget.resize(1280, 660)
        widget.show()
        idle()
        return widget

    return show


def column(view, number):
    return [view.model.text(row, number) for row in range(view.model.rowCount())]


def test_the_tab_opens_on_itemsets_and_says_what_preparation_did(shown):
    tab = shown(FPGrowthTab)
    assert tab.headline_label.text().startswith("60 rows in, 60 kept: 15 baskets, 10 items.")
    assert column(tab.itemsets_page, 0)[0] == "<b>i</b>, i2"
    assert len(tab.result.rules) > 0


def test_typing_a_support_shows_the_number_to_expect_without_a_run(shown, qtbot, idle, workspace):
    tab = shown(FPGrowthTab)
    assert tab.support.expected.text() == "Expect 43 itemsets."
    tab.support.count_box.selectAll()
    qtbot.keyClicks(tab.support.count_box, "6")
    idle()
    assert tab.support.expected.text() == "Expect 1 itemset."
    assert len(tab.result.itemsets) == 43
    tab.support.share_box.setValue(28)
    settings = workspace.analysis.patterns
    assert (settings.min_count, settings.min_support) == (None, 0.28)


def test_enter_runs_with_the_typed_count_which_is_also_shown_as_a_share(shown, qtbot, idle):
    tab = shown(FPGrowthTab)
    box = tab.support.count_box
    box.setFocus()
    box.selectAll()
    qtbot.keyClicks(box, "6")
    qtbot.keyClick(box, Qt.Key.Key_Return)
    idle()
    assert tab.result.min_count == 6
    assert tab.support.share_box.text() == "≈ 40 %"


def test_choosing_a_category_mines_it_at_once(shown, idle):
    tab = shown(FPGrowthTab)
    assert tab.category.box.itemText(1) == "B (15 entries)"
    tab.category.box.pick("H")
    idle()
    assert tab.result.baskets.item_names.to_list() == SERIES["H"]


def test_the_groups_page_splits_a_chain_and_shows_the_selected_group(shown, qtbot, idle):
    tab = shown(FPGrowthTab)
    page = tab.groups_page
    tab.pages.setCurrentWidget(page)
    assert column(page.table, 1) == ["10"]
    qtbot.mouseClick(page.split_button, Qt.MouseButton.LeftButton)
    idle()
    assert column(page.table, 3) == ["<b>i</b>, i2, i3", "b1, b2, b3", "h1, h2, h3"]
    assert not page.split_button.isVisible()
    page.table.view.selectRow(2)
    assert column(page.members, 0) == SERIES["H"]
    assert page.links.model.rowCount() == 3


def test_titles_from_another_file_replace_the_ids(shown, idle, tmp_path):
    tab = shown(FPGrowthTab)
    path = tmp_path / "titles.csv"
    path.write_text("Book,Title\nb1,Ethics\nb2,Logic\n", encoding="utf-8")
    tab.titles.use_file(str(path))
    idle()
    assert "Ethics, Logic" in column(tab.itemsets_page, 0)


def test_the_chart_has_a_bar_for_each_item_and_the_threshold(shown):
    tab = shown(FPGrowthTab)
    tab.pages.setCurrentWidget(tab.items_page)
    bars, threshold = tab.items_page.chart.plot.items
    assert np.array_equal(bars.opts["x1"], [15] + [5] * 9)
    assert threshold.value() == tab.result.min_count


def test_the_preview_follows_the_layout_and_names_an_error(shown, idle, workspace):
    preview = shown(BasketPreview)
    assert column(preview.table, 2)[0] == "b1, b2, b3, z1"
    preview.form.item_choice.pick(("Class",))
    idle()
    assert column(preview.table, 2)[0] == "B, Z"
    preview.form.findChild(Choice).pick(Layout.ATTRIBUTES)
    idle()
    assert column(preview.table, 2)[0] == "Book=b1, Class=B, Reader=R0"
    preview.form.findChild(Choice).pick(Layout.ONEHOT)
    idle()
    assert preview.table.model.rowCount() == 0
    assert "No column is left" in preview.table.findChild(Placeholder).text()


def test_the_sample_log_gives_titled_groups_of_one_class_in_five_clicks(
    window, qtbot, idle, tmp_path, monkeypatch
):
    def click(widget, place=None):
        qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place or widget.rect().center())
        idle()

    target = tmp_path / "groups.xlsx"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(target), ""))
    click(window.findChild(Welcome).cards[LOANS.icon])
    tab = window.findChild(FPGrowthTab)
    assert tab.category.box.isVisible()
    tab.category.box.setCurrentIndex(1)  # One click opens the list, and one picks.
    idle()
    bar = tab.pages.tabBar()
    click(bar, bar.tabRect(tab.pages.indexOf(tab.groups_page)).center())
    click(tab.groups_page.table.export_button)
    baskets, groups = tab.result.baskets, tab.result.groups
    header, *rows = openpyxl.load_workbook(target)["Groups"].values
    assert len(rows) == len(groups) > 1
    assert baskets.item_categories.str.starts_with(baskets.settings.category_prefix).all()
    assert baskets.item_categories.str.head(1).n_unique() == 1
    first = int(groups.members.items[0])
    assert baskets.item_names[first] != baskets.item_ids[first]
    assert rows[0][header.index("Members")].startswith(baskets.item_names[first])
