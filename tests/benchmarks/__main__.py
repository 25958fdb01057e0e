"""The benchmarks: `python -m tests.benchmarks [race|features|window|launch] [WORD ...]`."""

import argparse
import os
import sys
import tempfile
from importlib import import_module

parser = argparse.ArgumentParser("python -m tests.benchmarks")
parser.add_argument(
    "part", nargs="?", default="race", choices=["race", "features", "window", "launch"]
)
parser.add_argument("words", nargs="*", help="run only the cases with one of these in their name")
chosen = parser.parse_args()
for slowing in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
    os.environ.pop(slowing, None)
with tempfile.TemporaryDirectory() as os.environ["SHEETMINE_SCRATCH"]:
    part = import_module(f"tests.benchmarks.{chosen.part}")
    sys.exit(part.main(lambda name: any(word in name for word in chosen.words or [""])))
