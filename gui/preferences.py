"""What is remembered between launches. A damaged file just means the defaults."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QSettings

RECENT_FILES = 8


@cache
def store() -> QSettings:
    """Kept alive, so that choices last until the program ends even if the file is read-only."""
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "sheetmine", "window")


def recall(key: str) -> str:
    value = store().value(key)
    return value if isinstance(value, str) else ""


def remember(key: str, value: str) -> None:
    store().setValue(key, value)
    store().sync()


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent").split("\n") if line]


def remember_file(path: Path) -> None:
    paths = list(dict.fromkeys([path, *recent_files()]))[:RECENT_FILES]
    remember("recent", "\n".join(map(str, paths)))
    remember_folder(path)


def last_folder() -> Path:
    return Path(recall("folder") or Path.home())


def remember_folder(file: Path) -> None:
    """File dialogs start beside the last file that was opened or saved."""
    remember("folder", str(file.parent))
