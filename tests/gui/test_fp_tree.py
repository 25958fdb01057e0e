import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from gui.views.fp_tree import conditional
from gui.views.fp_tree.page import FPTreePage
from gui.widgets import plain_tip

LEFT = Qt.MouseButton.LeftButton
TEXTBOOK = "I1 I2 I5, I2 I4, I2 I3, I1 I2 I4, I1 I3, I2 I3, I1 I3, I1 I2 I3 I5, I1 I2 I3"


@pytest.fixture
def browse(window, workspace, open_file, idle, tmp_path):
    def open_page(baskets, min_count=2):
        rows = [f"T{row + 1},{item}" for row, basket in enumerate(baskets) for item in basket]
        path = tmp_path / "log.csv"
        path.write_text("\n".join(["Order,Item", *rows]), encoding="utf-8")
        open_file(path)
        workspace.change("patterns", {"min_count": min_count, "rules": None, "groups": None})
        tab = window.show_tab("patterns")
        tab.run()
        idle()
        page = tab.findChild(FPTreePage)
        tab.pages.setCurrentWidget(page)
        idle()
        return page

    return open_page


@pytest.fixture
def textbook(browse):
    return browse([basket.split() for basket in TEXTBOOK.split(",")])


@pytest.fixture
def loans(browse):
    """A root with thousands of children, and long titles that differ at the end."""
    chance = np.random.default_rng(0)
    series = (2000 * chance.random(6000) ** 2).astype(int)
    return browse(
        [f"中国近代史纲要与思想道德修养学习指导{number}第{volume}卷" for volume in (1, 2, 3)[:size]]
        for number, size in zip(series, chance.integers(1, 4, 6000), strict=True)
    )


def boxes(canvas):
    return list(canvas.frame().boxes.values())


def labels(canvas):
    return sorted("".join(box.lines) + box.count for box in boxes(canvas)[1:])


def box_of(canvas, label):
    return next(box for box in boxes(canvas) if "".join(box.lines) + box.count == label)


def pixel(canvas, rect):
    return (rect.center() * canvas.frame().camera.zoom).toPoint()


def rows(table):
    return [(table.model.text(r, 0), table.model.text(r, 1)) for r in range(table.model.rowCount())]


@pytest.fixture
def click(qtbot, idle):
    def click_and_wait(canvas, rect):
        qtbot.mouseClick(canvas, LEFT, pos=pixel(canvas, rect))
        idle()

    return click_and_wait


def test_a_small_tree_opens_whole_beside_its_header_table_and_tie_rule(textbook):
    assert " ".join(labels(textbook.canvas)) == "I1:2 I1:4 I2:7 I3:2 I3:2 I3:2 I4:1 I4:1 I5:1 I5:1"
    assert rows(textbook.header.table)[:3] == [("I2", "7"), ("I1", "6"), ("I3", "6")]
    assert "ties" in textbook.header.rule.text()


def test_clicking_a_node_shows_its_items_links_base_tree_and_itemsets(textbook, click):
    click(textbook.canvas, box_of(textbook.canvas, "I3:2").rect)

    panel, drawing = textbook.conditional, textbook.canvas.drawing
    assert (len(drawing.chain), drawing.lit.sum()) == (3, 7)
    assert textbook.header.table.selected_rows().tolist() == [2]
    assert sorted(rows(panel.base)) == [("I1", "2"), ("I2", "2"), ("I2, I1", "2")]
    assert labels(panel.canvas) == ["I1:2", "I1:2", "I2:4"]
    assert rows(panel.itemsets)[0] == ("I3", "6")
    assert rows(panel.itemsets)[-1] == ("I1, I2, I3", "2")


def test_the_commonest_item_has_an_empty_conditional_tree(textbook, click):
    click(textbook.canvas, box_of(textbook.canvas, "I2:7").rect)

    panel = textbook.conditional
    panel.canvas.repaint()
    assert labels(panel.canvas) == []
    assert panel.empty_note.isVisible()
    assert (rows(panel.base), rows(panel.itemsets)) == ([("∅", "7")], [("I2", "7")])


def test_going_deeper_and_back_by_the_breadcrumb(textbook, click, idle):
    textbook.header.table.view.selectRow(2)
    idle()
    click(textbook.conditional.canvas, box_of(textbook.conditional.canvas, "I1:2").rect)
    assert labels(textbook.canvas) == ["I1:2", "I1:2", "I2:4"]
    textbook.conditional.enter_button.click()
    idle()
    assert [button.text() for button in textbook.breadcrumb.buttons] == ["Whole tree", "I3", "I1"]
    assert rows(textbook.conditional.itemsets) == [("I1, I3", "4"), ("I2, I1, I3", "2")]

    textbook.breadcrumb.buttons[0].click()
    idle()

    assert len(labels(textbook.canvas)) == 10
    assert "“I3” is in 3 nodes" in textbook.caption.text()


def test_the_build_steps_forward_and_back(textbook, idle):
    seen = []
    for button in (textbook.step_button, textbook.stepper.forward, *[textbook.stepper.back] * 2):
        button.click()
        idle()
        seen.append(" ".join(labels(textbook.canvas)))

    assert seen == ["I1:1 I2:1 I5:1", "I1:1 I2:2 I4:1 I5:1", "I1:1 I2:1 I5:1", ""]
    textbook.step_button.click()
    idle()
    assert len(labels(textbook.canvas)) == 10


def test_a_branch_folds_and_unfolds(textbook, click):
    canvas = textbook.canvas
    click(canvas, box_of(canvas, "I2:7").fold_rect)
    assert labels(canvas) == ["I1:2", "I2:7", "I3:2"]
    assert box_of(canvas, "I2:7").more == "+3"

    click(canvas, box_of(canvas, "I2:7").more_rect)
    assert labels(canvas) == ["I1:2", "I1:4", "I2:7", "I3:2", "I3:2", "I4:1"]


def test_a_wide_tree_of_long_titles_opens_readable_and_inside_the_view(loans):
    frame = loans.canvas.frame()

    assert frame.camera.zoom >= 0.85
    assert len(frame.boxes) == len(frame.layout.node) > 10
    assert frame.layout.hidden[0] > 1000
    for box in boxes(loans.canvas)[1:]:
        assert box.lines[-1].endswith("卷")
        assert loans.canvas.rect().contains(pixel(loans.canvas, box.rect))


def test_search_reaches_an_item_that_is_folded_away(loans, qtbot, idle):
    level = loans.trail[0]
    rarest = int(level.tree.header_item[-1])
    loans.header.search.setText(level.names([rarest])[0][-9:])
    qtbot.keyClick(loans.header.search, Qt.Key.Key_Return)
    idle()

    drawing = loans.canvas.drawing
    assert drawing.scene.item == rarest
    assert drawing.focus in loans.canvas.frame().boxes


def test_an_unfolded_tree_zooms_pans_and_fits(loans, qtbot, idle):
    canvas, middle = loans.canvas, loans.canvas.rect().center()
    loans.unfold_button.click()
    idle()
    assert len(canvas.drawing.layout.node) == len(loans.trail[0].outline)
    assert not canvas.frame().boxes

    qtbot.mouseClick(canvas, LEFT, pos=middle)
    assert 0 < len(boxes(canvas)) < 150
    grabbed = canvas.frame().camera.spot(QPointF(middle))
    qtbot.mousePress(canvas, LEFT, pos=middle)
    qtbot.mouseMove(canvas, middle + QPoint(0, 90))
    qtbot.mouseRelease(canvas, LEFT, pos=middle + QPoint(0, 90))
    assert canvas.frame().camera.spot(QPointF(middle + QPoint(0, 90))) == pytest.approx(grabbed)

    qtbot.keyClick(canvas, Qt.Key.Key_Home)
    window = canvas.frame().camera.window
    assert window.first_slot < 0 < canvas.drawing.layout.slots < window.last_slot


def test_the_picture_holds_the_header_table_and_names_stay_text(browse):
    page = browse([["<b>x</b>", "a&b"]] * 3 + [["a&b"]])

    texts = [text.strip() for text in ElementTree.fromstring(page.picture.svg()).itertext()]

    assert texts.count("<b>x</b>") == 2
    assert {"Count", ":3"} <= set(texts)
    tip = page.canvas.tip(QPointF(pixel(page.canvas, box_of(page.canvas, "<b>x</b>:3").rect)))
    assert "a&amp;b, &lt;b&gt;x" in plain_tip(tip)


def test_with_no_frequent_item_the_page_says_what_to_do(browse):
    page = browse([["a", "b"], ["a", "c"], ["d", "b"]], min_count=3)

    assert not page.picture.has_content
    assert not page.step_button.isEnabled()


def test_a_slow_conditional_tree_of_an_earlier_pick_never_shows(
    textbook, workspace, idle, monkeypatch
):
    gate, make = threading.Event(), conditional.conditional_level

    def frozen(level, item, control):
        made = make(level, item, control)
        if item == 4:
            gate.wait()
        return made

    monkeypatch.setattr(conditional, "conditional_level", frozen)
    textbook.pick_item(4)
    textbook.pick_item(2)
    idle()
    gate.set()
    assert workspace.runner.shut_down(30)
    idle()

    assert textbook.conditional.level.suffix == (2,)
