import threading
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import openpyxl
import polars as pl
import pytest
from lxml import etree, html
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from engine.analysis import Job
from engine.messages import msg
from engine.results import ResultColumn, ResultTable
from gui.exporting.actions import copy_table, export_all, export_report, export_table
from gui.exporting.pictures import PictureCollector
from gui.views.picture import pictures_in
from gui.workspace import EXPORT

POINTS = "name,x,y,class\n=1+1,0,0,甲\n<b>b</b>,0,1,甲\nc,9,9,乙\nd,8,8,乙\ne,9,8,乙\n"


@pytest.fixture
def tab(window, open_file, idle, tmp_path):
    """The K-Means tab, with a result."""
    (tmp_path / "点.csv").write_text(POINTS, "utf-8-sig")
    open_file(tmp_path / "点.csv")
    shown = window.show_tab("kmeans")
    idle()
    return shown


@pytest.fixture
def choose(monkeypatch, tmp_path):
    """Answers the next file dialogs with a name, and keeps the names that they offer."""

    def answer(name, kind=""):
        def dialog(_parent, _caption, offered, kinds):
            answer.offered = Path(offered).name
            return str(tmp_path / name), next(k for k in kinds.split(";;") if kind in k)

        monkeypatch.setattr(QFileDialog, "getSaveFileName", dialog)
        return tmp_path / name

    return answer


@pytest.fixture
def written(qtbot, idle):
    def wait_for(path):
        qtbot.waitUntil(path.exists, timeout=120_000)
        idle()
        return path

    return wait_for


def test_a_table_carries_the_settings_that_made_it_after_they_change(
    window, workspace, tab, choose, written
):
    workspace.change("kmeans", {"k": 4})
    path = choose("out.xlsx")
    export_table(tab, tab.result.members_table())
    members, summary = openpyxl.load_workbook(written(path)).worksheets
    assert choose.offered == "点 - Members.xlsx"
    assert [cell.value for cell in members["A"]][:3] == ["name", "=1+1", "<b>b</b>"]
    assert dict(summary.values)["Clusters"] == 2
    assert any("changed after" in str(value) for _, value in summary.values)
    assert "Saved “out.xlsx”. It holds 5 rows." in window.notices.text()


def test_a_name_without_an_ending_gets_that_of_the_chosen_kind(tab, choose, written):
    path = choose("v1.2", kind="csv").with_name("v1.2.csv")
    export_table(tab, tab.result.members_table())
    assert written(path).read_text("utf-8-sig").startswith("name,x,y,class,Cluster")


def test_a_completed_name_replaces_no_file_unasked(tab, choose, idle, monkeypatch):
    (path := choose("old").with_suffix(".xlsx")).write_text("old")
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.No)
    export_table(tab, tab.result.members_table())
    idle()
    assert path.read_text() == "old"


def test_the_source_is_never_overwritten(window, tab, choose, idle):
    path = choose("点.csv")
    export_table(tab, tab.result.members_table())
    idle()
    assert path.read_text("utf-8-sig") == POINTS
    assert "not overwritten" in window.notices.text()


def test_cancel_leaves_the_old_file(workspace, tab, choose):
    started, release = threading.Event(), threading.Event()

    def cells(rows):
        started.set()
        release.wait()
        return pl.Series(rows)

    (path := choose("old.csv")).write_text("old")
    export_table(tab, ResultTable(msg("Rules"), [ResultColumn("n", cells)], 3))
    assert started.wait(60)
    workspace.runner.cancel_all(quiet=False)
    release.set()
    assert workspace.runner.shut_down(60)
    assert path.read_text() == "old"
    assert not list(path.parent.glob("*.draft"))


def test_copying_puts_the_header_first(tab, idle):
    copy_table(tab, tab.result.members_table().select(np.array([2])))
    idle()
    lines = [line.split("\t")[:2] for line in QApplication.clipboard().text().splitlines()]
    assert lines == [["name", "x"], ["c", "9"]]


def test_a_picture_saves_as_png_and_svg(tab, choose, written):
    picture = pictures_in(tab)[0]
    path, size = choose("plot.png"), picture.image().size()
    picture.save()
    assert QImage(written(path)).size() == size
    path = choose("plot.svg")
    picture.save()
    assert etree.fromstring(written(path).read_bytes()).tag.endswith("svg")


def test_export_all_has_the_pictures_of_tabs_never_looked_at(
    window, workspace, tab, choose, written
):
    workspace.run("hierarchical")
    path = choose("all.xlsx")
    export_all(window)
    book = openpyxl.load_workbook(written(path))
    assert len(book.sheetnames) == 2 + sum(len(r.tables()) for r in workspace.results.values())
    titles = [cell.value for cell in book["Charts"]["A"] if cell.value]
    assert any("Dendrogram" in title for title in titles)
    assert any("Silhouette" in title for title in titles)
    archive = ZipFile(path)
    images = [QImage.fromData(archive.read(n)) for n in archive.namelist() if "media" in n]
    assert len(images) == len(titles)
    assert all(len(np.unique(np.frombuffer(i.constBits(), np.uint32))) > 10 for i in images)


def test_the_report_saves_as_one_page_and_as_pdf(window, tab, choose, written):
    path = choose("report.html")
    export_report(window)
    page = html.parse(written(path))
    assert len(page.xpath("//img")) == len(pictures_in(tab))
    assert "<b>b</b>" in page.xpath("//td/text()")
    path = choose("report.pdf")
    export_report(window)
    content = written(path).read_bytes()
    assert content.startswith(b"%PDF")
    assert content.count(b"/Subtype /Image") >= len(pictures_in(tab))


def test_pictures_made_in_the_dark_theme_are_exported_as_in_the_light_one(
    window, workspace, tab, idle
):
    def images(theme):
        window.set_preference("theme", theme)
        window.set_preference("language", "en")  # This builds every picture anew.
        collected = []
        workspace.runner.start((EXPORT, theme), PictureCollector(window).wait, collected.extend)
        idle()
        return [pair for pictured in collected for pair in pictured.images]

    for job in Job:
        workspace.run(job)
    idle()
    light, dark = images("light"), images("dark")
    assert len(light) > 8
    assert [
        title for (title, one), (_, other) in zip(light, dark, strict=True) if one != other
    ] == []


def test_opening_another_file_stops_an_export_that_is_still_drawing(
    window, tab, choose, open_file, tmp_path
):
    path = choose("all.xlsx")
    export_all(window)
    open_file(tmp_path / "点.csv")
    assert "export was stopped" in window.notices.text()
    assert not path.exists()


def test_an_export_can_be_cancelled_while_it_is_still_drawing(
    window, workspace, tab, choose, qtbot
):
    path = choose("all.xlsx")
    export_all(window)
    assert window.status.cancel_button.isVisible()
    window.status.cancel_button.click()
    qtbot.waitUntil(lambda: not window.findChildren(PictureCollector))
    assert workspace.runner.shut_down(60)
    assert not path.exists()


def test_with_no_result_the_user_is_told_what_to_do(window):
    export_all(window)
    assert "Run an analysis first" in window.notices.text()
