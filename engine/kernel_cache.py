"""Where compiled kernels are kept, and how they get there without stalling the window."""

import atexit
import hashlib
import inspect
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numba
from platformdirs import user_cache_path

from engine.control import Control
from engine.messages import msg

WarmUp = Callable[[], None]

_loaded: set[WarmUp] = set()
_locks: defaultdict[WarmUp, threading.Lock] = defaultdict(threading.Lock)
_compilers: dict[WarmUp, subprocess.Popen[bytes]] = {}


def load_kernels(warm_up: WarmUp, control: Control) -> None:
    """Make ready the kernels that `warm_up` calls on toy data, in a stage of its own.

    `warm_up` is a module-level function in the folder of those kernels.
    """
    if warm_up in _loaded:
        return
    with control.stage("load"):
        if not _marker(warm_up).exists():
            control.activity = msg("Preparing the algorithms for this computer (first use only)")
        while not _locks[warm_up].acquire(timeout=0.05):
            control.check()
        try:
            if warm_up not in _loaded:
                _load(warm_up, control)
                _loaded.add(warm_up)
        finally:
            _locks[warm_up].release()


def _marker(warm_up: WarmUp) -> Path:
    """A file that exists once these kernels are in the cache."""
    folder = cache_folder(Path(inspect.getfile(warm_up)).parent)
    return folder / f"{warm_up.__module__}.{warm_up.__name__}"


def _load(warm_up: WarmUp, control: Control) -> None:
    marker = _marker(warm_up)
    if not marker.exists():
        _compile_elsewhere(warm_up, control)
    try:
        warm_up()
    except Exception:  # A damaged cache file can raise anything while it is unpickled.
        shutil.rmtree(marker.parent, ignore_errors=True)
        _compile_elsewhere(warm_up, control)
        warm_up()
    with suppress(OSError):
        marker.touch()


def _compile_elsewhere(warm_up: WarmUp, control: Control) -> None:
    """Compiling holds the GIL, so another process fills the cache. A cancel lets it finish."""
    if warm_up not in _compilers:
        program = (
            "import sys; sys.path[0] = sys.argv[1]; "
            f"from {warm_up.__module__} import {warm_up.__name__} as warm_up; warm_up()"
        )
        _compilers[warm_up] = subprocess.Popen(
            [sys.executable, "-c", program, Path(__file__).parents[1]],
            env=os.environ | {"SHEETMINE_CACHE": str(_cache_root())},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    while _compilers[warm_up].returncode is None:
        control.check()
        with suppress(subprocess.TimeoutExpired):
            _compilers[warm_up].wait(0.05)
    del _compilers[warm_up]


@atexit.register
def _stop_compilers() -> None:
    for compiler in list(_compilers.values()):
        compiler.kill()
        compiler.wait()


@cache
def cache_folder(source_folder: Path) -> Path:
    """A folder named after all kernel sources in `source_folder`.

    numba alone would miss an edit to a helper in a neighbouring file.
    """
    digest = hashlib.sha256(
        f"{source_folder} {sys.version} {numba.__version__} {platform.node()}".encode()
    )
    for shared in ("kernels.py", "lanes.py"):
        digest.update(Path(__file__).with_name(shared).read_bytes())
    for path in sorted(source_folder.glob("*.py")):
        if b"engine.kernels import" in (source := path.read_bytes()):
            digest.update(source)
    return _cache_root() / f"{source_folder.name}-{digest.hexdigest()[:16]}"


@cache
def _cache_root() -> Path:
    root = Path(os.environ.get("SHEETMINE_CACHE") or user_cache_path("sheetmine", False))
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        root = Path(tempfile.mkdtemp(prefix="sheetmine-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root
