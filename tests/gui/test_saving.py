import pytest
from PySide6.QtWidgets import QFileDialog

from engine import saved
from engine.analysis import Analysis
from engine.tables.settings import Source
from gui.fields import NumberBox
from gui.saving import open_analysis, save_analysis

POINTS = "name,x,y\na,0,0\nb,0,1\nc,9,9\nd,8,8\ne,9,8\n"


@pytest.fixture
def data(tmp_path):
    (path := tmp_path / "points.csv").write_text(POINTS)
    return path


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Where the user saves."""
    chosen = tmp_path / "分析.sheetmine"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(chosen), ""))
    return chosen


@pytest.fixture
def clustered(workspace, data, open_file, idle):
    open_file(data)
    workspace.change("kmeans", {"k": 2, "seed": 5, "names": ("低", "高")})
    workspace.run("kmeans")
    idle()
    return workspace.result("kmeans")


@pytest.fixture
def reopen(window, workspace, path, idle):
    """Puts other data in the window, then opens the saved analysis."""

    def go():
        workspace.open(Analysis(Source(pasted="x\ty\n1\t2\n3\t4\n5\t7\n")))
        idle()
        open_analysis(window, path)
        idle()

    return go


@pytest.fixture
def press(window, idle):
    def take(label):
        (notice,) = window.notices.notices
        next(action for title, action in notice.actions if label in str(title))()
        idle()

    return take


def test_opening_gives_the_same_results(window, workspace, clustered, reopen, path):
    analysis = workspace.analysis
    assert save_analysis(window)
    assert not workspace.modified
    reopen()
    again = workspace.result("kmeans")
    assert (workspace.analysis, workspace.saved_path, workspace.modified) == (analysis, path, False)
    assert again is not clustered
    assert again.row_labels().equals(clustered.row_labels())
    assert again.name(1) == "高"


def test_a_moved_source_can_be_located(
    window, workspace, clustered, reopen, press, data, monkeypatch
):
    save_analysis(window)
    moved = data.rename(data.with_name("moved.csv"))
    reopen()
    assert "no longer in" in window.notices.text()
    assert workspace.table.row_count == 3
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(moved), ""))
    press("Locate")
    assert workspace.result("kmeans").table.path == moved
    assert workspace.modified


def test_an_edit_made_before_saving_is_noticed_too(
    window, workspace, clustered, reopen, press, data
):
    data.write_text(POINTS + "f,1,1\n")
    save_analysis(window)
    reopen()
    assert "has changed" in window.notices.text()
    press("Go on")
    assert workspace.result("kmeans").table.row_count == 6
    assert "has changed" not in window.notices.text()


def test_a_missing_names_file_can_be_done_without(
    window, workspace, clustered, reopen, press, data
):
    workspace.change("patterns", {"baskets.catalogue": Source(str(data.with_name("gone.csv")))})
    save_analysis(window)
    reopen()
    press("without")
    assert workspace.analysis.patterns.baskets.catalogue is None
    assert workspace.result("kmeans").k == 2


def test_a_damaged_file_leaves_what_was_open(window, workspace, clustered, path, idle):
    path.write_text("{")
    open_analysis(window, path)
    idle()
    assert "not a saved analysis" in window.notices.text()
    assert workspace.result("kmeans") is clustered


def test_a_failed_save_leaves_the_work_unsaved(window, workspace, clustered, path):
    path.mkdir()
    assert not save_analysis(window)
    assert workspace.modified


def test_a_number_that_is_still_being_typed_is_saved(window, clustered, path, qtbot):
    box = window.show_tab("kmeans").form.findChild(NumberBox)
    with qtbot.waitActive(window):
        window.activateWindow()
    box.setFocus()
    box.selectAll()
    qtbot.keyClicks(box, "4")
    assert save_analysis(window)
    assert saved.load(path).analysis.kmeans.k == 4
