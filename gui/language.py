"""Switches all text, the engine's and Qt's own included, between English and Chinese."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.messages import set_translator
from resources import FOLDER

CONTEXT = "sheetmine"
# Each is named in itself, so that it can be found from any other.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_installed: list[QTranslator] = []


def apply_language(choice: str) -> None:
    """`choice` is a key of LANGUAGES; anything else follows the system."""
    language = choice if choice in LANGUAGES else _system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    ours, qts = QTranslator(), QTranslator()
    if language != "en":
        ours.load(f"sheetmine_{language}", str(FOLDER / "translations"))
        qts.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        QCoreApplication.installTranslator(qts)
        _installed.append(qts)
    set_translator(lambda template: ours.translate(CONTEXT, template) or template)


def _system_language() -> str:
    preferred = QLocale.system().uiLanguages()
    return "zh_CN" if preferred and preferred[0].startswith("zh") else "en"
