"""Switches all text, the engine's and Qt's own included, between English and Chinese."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from engine.messages import set_translator
from resources import FOLDER

CONTEXT = "sheetmine"
# Each is named in itself, so that it can be found from any other.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
# A system that is not set to Chinese may otherwise draw the characters in their Japanese forms.
CHINESE_FONTS = ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC")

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
        _installed.extend([qts, ours])
    for translator in _installed:
        QCoreApplication.installTranslator(translator)
    _fall_back_on(CHINESE_FONTS if language == "zh_CN" else ())
    set_translator(lambda template: ours.translate(CONTEXT, template) or template)


def _fall_back_on(families: tuple[str, ...]) -> None:
    font = QApplication.font()
    font.setFamilies([font.family(), *filter(QFontDatabase.hasFamily, families)])
    if font != QApplication.font() and isinstance(running := QApplication.instance(), QApplication):
        running.setFont(font)
        running.setStyleSheet(running.styleSheet())  # Styled widgets keep their font otherwise.


def _system_language() -> str:
    preferred = QLocale.system().uiLanguages()
    return "zh_CN" if preferred and preferred[0].startswith("zh") else "en"
