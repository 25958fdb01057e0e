import errno
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import polars as pl
import pytest

from engine.control import Cancelled, Control
from engine.export.document import Section
from engine.export.target import replacing
from engine.export.write import write_export
from engine.messages import UserError, msg
from engine.results import ResultColumn, ResultTable


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "结果 [1].xlsx"
    path.write_bytes(b"old")
    return path


def write(path, sources=()):
    with replacing(path, sources, Control()) as file:
        file.write(b"new")


def contents(folder):
    return [path.read_bytes() for path in folder.iterdir()]


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_a_file_is_replaced_and_nothing_else_is_left(old):
    write(old)
    assert contents(old.parent) == [b"new"]


def test_a_full_disk_leaves_the_old_file(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space")))
    with pytest.raises(UserError, match="disk is full"):
        write(old)
    assert contents(old.parent) == [b"old"]


def test_a_file_that_windows_holds_open_is_left(old, monkeypatch):
    monkeypatch.setattr(Path, "replace", failing(PermissionError(errno.EACCES, "Denied")))
    with pytest.raises(UserError, match="open in Excel"):
        write(old)
    assert contents(old.parent) == [b"old"]


@pytest.mark.parametrize("mark", ["~${}", ".~lock.{}#"])
def test_a_file_marked_as_open_is_left(old, mark):
    old.with_name(mark.format(old.name)).touch()
    with pytest.raises(UserError, match="open in Excel"):
        write(old)
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_a_cancelled_export_leaves_the_old_file(old, suffix):
    control, path = Control(), old.rename(old.with_suffix(suffix))

    def cells(rows):
        if rows[0] > 0:
            control.cancel()
        return pl.Series(rows)

    table = ResultTable(msg("Rules"), [ResultColumn("n", cells)], 50_000)
    with pytest.raises(Cancelled):
        write_export(path, [Section(table.title, [table])], [], control)
    assert contents(path.parent) == [b"old"]


def test_a_killed_export_leaves_the_old_file_and_the_next_one_tidies_up(old):
    program = (
        "import os, sys, pathlib, engine.control, engine.export.target as target\n"
        "with target.replacing(pathlib.Path(sys.argv[1]), [], engine.control.Control()) as file:\n"
        "    file.write(b'half'); file.flush(); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", program, old]).returncode == 9
    assert sorted(contents(old.parent)) == [b"half", b"old"]
    assert old.read_bytes() == b"old"
    write(old)
    assert contents(old.parent) == [b"new"]


def test_a_source_is_not_overwritten_under_any_of_its_names(old):
    os.link(old, other_name := old.with_name("other.xlsx"))
    for path in (old, other_name, old.parent / ".." / old.parent.name / old.name):
        with pytest.raises(UserError, match="not overwritten"):
            write(path, [old])
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone/a.xlsx", "does not exist"), ("a.docx", "must end in"), (".", "not a file")],
)
def test_an_impossible_target_names_the_cause(tmp_path, name, cause):
    table = ResultTable(msg("Rules"), [ResultColumn("n", np.arange(2))], 2)
    with pytest.raises(UserError, match=cause):
        write_export(tmp_path / name, [Section(table.title, [table])], [], Control())
    assert not contents(tmp_path)
