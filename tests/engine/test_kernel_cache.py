"""Each run is a process of its own, as a cache is read once a process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
import numpy as np
from engine.clustering.linkage import tree
from engine.control import Control
from engine.kernel_cache import load_kernels

load_kernels(tree.warm_up, Control())
print(tree.cut(tree.merges_of(np.array([[0, 2, 1.0], [0, 1, 2.0]])), 2).tolist())
print("compiled here:", sum(tree._pass_down.stats.cache_misses.values()))
"""
RIGHT = ["[1, 0, 1]", "compiled here: 0"]


def start(cache):
    return subprocess.Popen(
        [sys.executable, "-c", PROGRAM],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"SHEETMINE_CACHE": str(cache)},
        stdout=subprocess.PIPE,
        text=True,
    )


def output(process):
    return process.communicate()[0].splitlines()


def test_two_copies_started_at_once_fill_a_cold_cache_without_compiling_themselves(tmp_path):
    assert [output(copy) for copy in [start(tmp_path), start(tmp_path)]] == [RIGHT, RIGHT]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_made_again(tmp_path, pattern):
    output(start(tmp_path))
    files = list(tmp_path.rglob(pattern))
    for file in files:
        file.write_bytes(file.read_bytes()[:100])
    assert files
    assert output(start(tmp_path)) == RIGHT


def test_a_cache_folder_that_cannot_be_made_is_replaced_by_a_temporary_one(tmp_path):
    (tmp_path / "file").touch()
    assert output(start(tmp_path / "file" / "cache")) == RIGHT
