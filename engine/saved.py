"""An analysis as a small JSON file, from which the same results can be made again."""

import codecs
import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import Enum, auto
from pathlib import Path

import msgspec

from engine.analysis import Analysis, Job, changed
from engine.control import Control
from engine.export.target import replacing
from engine.messages import Message, UserError, msg
from engine.tables.settings import Source

SUFFIX = ".sheetmine"
FORMAT = 1


@dataclass(frozen=True)
class Saved:
    analysis: Analysis
    jobs: tuple[Job, ...] = ()  # those that had been run
    # SHA-256 of each file that is read, under the name of the setting that refers to it.
    fingerprints: dict[str, str] = field(default_factory=dict)


class Trouble(Enum):
    MISSING = auto()
    CHANGED = auto()


@dataclass(frozen=True)
class FileProblem:
    setting: str
    path: Path
    trouble: Trouble

    @property
    def message(self) -> Message:
        if self.trouble is Trouble.MISSING:
            return msg(
                "“{name}” is no longer in “{folder}”, or cannot be read.",
                name=self.path.name,
                folder=self.path.parent,
            )
        return msg(
            "“{name}” has changed since the analysis was saved, so the results may differ.",
            name=self.path.name,
        )


def source_files(settings: object) -> dict[str, Path]:
    """Every file that the settings refer to, by the dotted name of its setting."""
    if isinstance(settings, Source):
        return {} if settings.path is None else {"": Path(settings.path)}
    if not is_dataclass(settings):
        return {}
    return {
        f"{part.name}.{name}".rstrip("."): path
        for part in fields(settings)
        for name, path in source_files(getattr(settings, part.name)).items()
    }


def save(path: Path, saved: Saved, control: Control) -> None:
    """Fingerprints that `saved` lacks are taken from the files as they are now."""
    files = source_files(saved.analysis)
    fingerprints = {
        name: saved.fingerprints.get(name) or _fingerprint(file, control) or ""
        for name, file in files.items()
    }
    relative = {name: Source(_relative(file, path)) for name, file in files.items()}
    portable = Saved(changed(saved.analysis, relative), saved.jobs, fingerprints)
    with replacing(path, files.values(), control) as file:
        content = msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(portable)})
        file.write(msgspec.json.format(content, indent=2) + b"\n")


def load(path: Path) -> Saved:
    """The analysis, with the paths of its files made absolute."""
    try:
        saved = _decode(path.read_bytes().removeprefix(codecs.BOM_UTF8), path.name)
    except OSError as error:
        raise UserError(
            msg("“{name}” could not be opened ({reason}).", name=path, reason=error.strerror)
        ) from error
    folder = path.resolve().parent
    absolute = {
        name: Source(os.path.normpath(folder / file))
        for name, file in source_files(saved.analysis).items()
    }
    return replace(saved, analysis=changed(saved.analysis, absolute))


def file_problems(saved: Saved, control: Control) -> list[FileProblem]:
    """The files that are gone, or are not what they were when the analysis was saved."""
    problems = []
    for name, path in source_files(saved.analysis).items():
        if (fingerprint := _fingerprint(path, control)) is None:
            problems.append(FileProblem(name, path, Trouble.MISSING))
        elif fingerprint != saved.fingerprints.get(name, fingerprint):
            problems.append(FileProblem(name, path, Trouble.CHANGED))
    return problems


def _decode(content: bytes, name: str) -> Saved:
    try:
        raw = msgspec.json.decode(content)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raw = None
    if not isinstance(raw, dict) or type(version := raw.pop("format", None)) is not int:
        raise UserError(msg("“{name}” is not a saved analysis, or is damaged.", name=name))
    if version > FORMAT:
        raise UserError(
            msg(
                "“{name}” was saved by a newer version of Sheetmine (format {version}). "
                "Update Sheetmine to open it.",
                name=name,
                version=version,
            )
        )
    try:
        saved = msgspec.convert(raw, Saved)
        # A misspelt setting would otherwise fall back to its default without a word.
        for key in _unknown_keys(raw, msgspec.to_builtins(saved)):
            raise UserError(msg("There is no setting called “{key}”.", key=key))
    except (msgspec.ValidationError, UserError) as error:
        reason = error.message if isinstance(error, UserError) else error
        raise UserError(msg("“{name}” is damaged: {reason}", name=name, reason=reason)) from error
    return saved


def _unknown_keys(given: object, known: object) -> Iterator[str]:
    if isinstance(given, Mapping) and isinstance(known, Mapping):
        yield from (key for key in given if key not in known)
        for key in given.keys() & known.keys():
            yield from _unknown_keys(given[key], known[key])
    elif isinstance(given, list) and isinstance(known, list | tuple):
        for pair in zip(given, known, strict=False):
            yield from _unknown_keys(*pair)


def _fingerprint(path: Path, control: Control) -> str | None:
    with suppress(OSError, ValueError):
        if path.is_file():
            digest = hashlib.sha256()
            with path.open("rb") as file:
                while piece := file.read(1 << 22):
                    control.check()
                    digest.update(piece)
            return digest.hexdigest()
    return None


def _relative(file: Path, analysis_file: Path) -> str:
    file = file.parent.resolve() / file.name
    with suppress(ValueError):  # On Windows no relative path leads to another drive.
        file = Path(os.path.relpath(file, analysis_file.resolve().parent))
    return file.as_posix()
