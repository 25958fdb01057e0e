import pytest
from PySide6.QtCore import Qt

from engine.analysis import Job
from engine.clustering.settings import SCALE_TITLES, Scale
from gui.form import Form
from gui.samples import IRIS


@pytest.fixture
def form_of(qtbot, workspace, idle):
    workspace.open(IRIS.analysis)
    idle()

    def make(job):
        form = Form(workspace, job)
        qtbot.addWidget(form)
        form.show()
        return form

    return make


def type_into(qtbot, box, text):
    box.selectAll()
    qtbot.keyClick(box, Qt.Key.Key_Delete)
    qtbot.keyClicks(box, text)
    qtbot.keyClick(box, Qt.Key.Key_Return)


def test_a_number_starts_from_the_automatic_one_and_returns_to_it_when_emptied(qtbot, form_of):
    form = form_of(Job.KMEANS)
    box = form.number("k", "k", 1, 99, auto="Auto", chosen=lambda: 3)
    assert box.text() == "Auto (3)"
    box.stepUp()
    assert form.value("k") == 4
    type_into(qtbot, box, "12")
    assert form.value("k") == 12
    type_into(qtbot, box, "")
    assert (form.value("k"), box.text()) == (None, "Auto (3)")


def test_a_typed_percentage_becomes_exactly_that_fraction(qtbot, form_of):
    form = form_of(Job.PATTERNS)
    box = form.number("min_support", "Support", 0.00001, 1, 3, percent=True, auto="Auto")
    for typed, fraction in (("28", 0.28), ("0.07", 0.0007), ("100", 1)):
        type_into(qtbot, box, typed)
        assert (form.value("min_support"), box.text()) == (fraction, f"{typed} %")


def test_a_refused_number_goes_back(qtbot, form_of):
    form = form_of(Job.KMEANS)
    box = form.number("max_iterations", "Limit", 0, 999)
    type_into(qtbot, box, "0")
    assert box.value() == form.value("max_iterations") == 300


def test_a_choice_keeps_its_type_and_follows_the_settings(form_of, workspace):
    box = form_of(Job.KMEANS).choice("features.scale", "Scaling", SCALE_TITLES)
    box.setCurrentText("Z-scores")
    assert workspace.analysis.kmeans.features.scale is Scale.ZSCORE
    workspace.change(Job.COMPARISON, {"features.scale": Scale.NONE})
    assert box.currentText() == "No scaling"
    assert box.accessibleName() == "Scaling"


@pytest.mark.parametrize("x", [8, 60], ids=["box", "name"])
def test_one_click_on_a_line_ticks_its_column(qtbot, form_of, x):
    form = form_of(Job.KMEANS)
    checklist = form.columns("features.columns", "Columns", chosen=lambda: ["Petal width"])
    place = checklist.visualItemRect(checklist.item(0)).center()
    place.setX(x)
    qtbot.mouseClick(checklist.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert form.value("features.columns") == ("Sepal length", "Petal width")


def test_a_field_can_run_its_job_at_once(form_of, workspace, idle):
    form_of(Job.KMEANS).check("trim_outliers", "Trim", rerun=True).click()
    idle()
    assert workspace.result(Job.KMEANS).settings.trim_outliers
