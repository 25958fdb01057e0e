"""All-or-nothing writing: a file is replaced only by a complete new one."""

import errno
import glob
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import psutil

from engine.control import Control
from engine.messages import Message, UserError, msg


@contextmanager
def replacing(path: Path, sources: Iterable[Path], control: Control) -> Iterator[BinaryIO]:
    """A draft beside `path`, which takes its place once the block has ended well."""
    check_target(path, sources)
    target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
    prefix = f".{target.name[:40]}."
    draft = target.with_name(f"{prefix}{os.getpid()}-{secrets.token_hex(4)}.draft")
    try:
        _remove_orphans(target.parent, prefix)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        control.check()
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise UserError(_explain(error, path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def check_target(path: Path, sources: Iterable[Path]) -> None:
    """Refuse, before any work is done, a file that must not or cannot be written."""
    try:
        if not path.parent.is_dir():
            raise UserError(msg("The folder “{folder}” does not exist.", folder=path.parent))
        if not path.exists():
            return
        if any(source.exists() and path.samefile(source) for source in sources):
            raise UserError(
                msg(
                    "“{name}” is a file that this analysis reads, so it is not overwritten. "
                    "Choose another name.",
                    name=path.name,
                )
            )
        if not path.is_file():
            raise UserError(msg("“{name}” is not a file. Choose another name.", name=path.name))
        path.open("r+b").close()  # Windows refuses this while Excel has the file open.
        _check_lock_files(path)
    except OSError as error:
        raise UserError(_explain(error, path)) from error


def _check_lock_files(path: Path) -> None:
    """Elsewhere Excel and LibreOffice only leave a mark, and would save over the export."""
    for mark in (f"~${path.name}", f".~lock.{path.name}#"):
        if os.path.lexists(path.with_name(mark)):
            raise UserError(
                msg(
                    "“{name}” is open in Excel or another program, which left “{mark}” beside "
                    "it. Close it there, or choose another name.",
                    name=path.name,
                    mark=mark,
                )
            )


def _remove_orphans(folder: Path, prefix: str) -> None:
    """Drafts of this file that a killed process left behind."""
    for draft in folder.glob(f"{glob.escape(prefix)}*-????????.draft"):
        with suppress(OSError, ValueError, OverflowError):
            if not psutil.pid_exists(int(draft.name.removeprefix(prefix).split("-")[0])):
                draft.unlink()


def _explain(error: OSError, path: Path) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return msg(
            "The disk is full, so “{name}” was not written. Nothing was changed.", name=path.name
        )
    if isinstance(error, PermissionError):
        return msg(
            "“{name}” could not be written: it is open in Excel or another program, or it or "
            "its folder is read-only. Nothing was changed.",
            name=path.name,
        )
    return msg(
        "“{name}” could not be written ({reason}). Nothing was changed.",
        name=path.name,
        reason=error.strerror or error,
    )
