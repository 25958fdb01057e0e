import json
import shutil
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import saved
from engine.analysis import Analysis, Job, changed
from engine.control import Control
from engine.messages import UserError
from engine.saved import Saved, Trouble
from engine.tables.settings import Condition, RowFilter, Source
from engine.tables.table import Role

SETTINGS = {
    "reading.roles": (("书名", Role.ID),),
    "reading.filters": (RowFilter("item", Condition.IS_NOT, "NONE"),),
    "patterns.min_support": 0.1 + 0.2,
    "kmeans.names": ("甲", "乙"),
    "kmeans.seed": 7,
    "kmeans.start_centres": ((1.5, "red"), (2.0, "3")),
}


def save_in(folder):
    """Saves an analysis of two files in folder/数据 as folder/work/a.sheetmine."""
    for name in ("数据", "work"):
        (folder / name).mkdir(parents=True)
    files = {
        "source": folder / "数据/log.csv",
        "patterns.baskets.catalogue": folder / "数据/names.csv",
    }
    for file in files.values():
        file.write_text(file.name)
    sources = {name: Source(str(file)) for name, file in files.items()}
    analysis = changed(Analysis(), SETTINGS | sources)
    saved.save(path := folder / "work/a.sheetmine", Saved(analysis, (Job.KMEANS,)), Control())
    return path, analysis


def troubles(path):
    problems = saved.file_problems(saved.load(path), Control())
    return {problem.path.name: problem.trouble for problem in problems}


def test_every_setting_comes_back_with_the_jobs_that_had_been_run(tmp_path):
    path, analysis = save_in(tmp_path)
    assert (saved.load(path).analysis, saved.load(path).jobs) == (analysis, (Job.KMEANS,))


def test_a_folder_can_be_moved_as_a_whole(tmp_path):
    path, _ = save_in(tmp_path / "before")
    assert json.loads(path.read_bytes())["analysis"]["source"]["path"] == "../数据/log.csv"
    shutil.move(tmp_path / "before", tmp_path / "after")
    assert troubles(tmp_path / "after/work/a.sheetmine") == {}


def test_a_changed_source_and_a_missing_names_file_are_noticed(tmp_path):
    path, _ = save_in(tmp_path)
    (tmp_path / "数据/log.csv").write_text("log.CSV")
    (tmp_path / "数据/names.csv").unlink()
    assert troubles(path) == {"log.csv": Trouble.CHANGED, "names.csv": Trouble.MISSING}


def test_pasted_cells_are_saved_inside(tmp_path):
    analysis = Analysis(Source(pasted="书\t数\r\n甲\t1\r\n"))
    saved.save(path := tmp_path / "a.sheetmine", Saved(analysis), Control())
    assert saved.load(path) == Saved(analysis)


def test_saving_never_overwrites_the_data(tmp_path):
    _, analysis = save_in(tmp_path)
    with pytest.raises(UserError, match="not overwritten"):
        saved.save(tmp_path / "数据/names.csv", Saved(analysis), Control())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 2, "analysis": "of another shape"}', "newer version"),
        ("", "not a saved analysis"),
        ("[" * 100_000, "not a saved analysis"),
        ('{"name": "another program"}', "not a saved analysis"),
        ('{"format": 1, "analysis": {"kmeans": {"k": "x"}}}', "damaged.*kmeans.k"),
        ('{"format": 1, "analysis": {"kmeans": {"k": 0}}}', "damaged.*1 or more"),
        ('{"format": 1, "analysis": {"kmeans": {"kk": 3}}}', "no setting called “kk”"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (path := tmp_path / "a.sheetmine").write_text(content)
    with pytest.raises(UserError, match=cause):
        saved.load(path)


@pytest.fixture(scope="module")
def good_file(tmp_path_factory):
    return save_in(tmp_path_factory.mktemp("saved"))[0]


def opens_or_is_refused(content, good_file):
    (path := good_file.with_name("damaged.sheetmine")).write_bytes(content)
    with suppress(UserError):
        opened = saved.load(path)
        saved.file_problems(opened, Control())
        assert isinstance(opened.analysis, Analysis)


@given(st.integers(0, 3000), st.integers(0, 20), st.binary(max_size=5))
def test_damaged_bytes_give_an_analysis_or_a_clear_error(good_file, start, length, noise):
    content = good_file.read_bytes()
    opens_or_is_refused(content[:start] + noise + content[start + length :], good_file)


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


ODD_VALUES = [None, True, 0, -1, 10**400, 1e308, "", "\0", "x" * 5000, [], [[]], {}, {"path": 1}]


def test_any_value_in_any_place_gives_an_analysis_or_a_clear_error(good_file):
    document = json.loads(good_file.read_bytes())
    for node, key in list(places(document)):
        original = node[key]
        for node[key] in ODD_VALUES:
            opens_or_is_refused(json.dumps(document).encode(), good_file)
        node[key] = original
