"""The colours of the window and of the pictures, in a light and a dark version."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from resources import FOLDER


@dataclass(frozen=True)
class Colours:
    dark: bool
    window: str
    surface: str
    stripe: str
    text: str
    muted: str
    border: str
    grid: str
    accent: str
    on_accent: str
    selection: str
    warning: str
    warning_fill: str
    error: str
    error_fill: str


LIGHT = Colours(
    dark=False,
    window="#f3f5f7",
    surface="#ffffff",
    stripe="#f8fafb",
    text="#1c2530",
    muted="#5d6875",
    border="#d2d8df",
    grid="#e8ecf0",
    accent="#0b6fb8",
    on_accent="#ffffff",
    selection="#d9ebf9",
    warning="#946200",
    warning_fill="#fff4d6",
    error="#b3261e",
    error_fill="#fde8e6",
)
DARK = Colours(
    dark=True,
    window="#1a1e24",
    surface="#23282f",
    stripe="#272d35",
    text="#e5e9ee",
    muted="#9ba6b2",
    border="#3c444f",
    grid="#303740",
    accent="#58aef0",
    on_accent="#0c1a26",
    selection="#25435d",
    warning="#f0c05a",
    warning_fill="#40361c",
    error="#ff958c",
    error_fill="#482725",
)

# Okabe and Ito's colour-blind-safe set, then Paul Tol's muted one. Both themes use the same.
CLUSTERS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#d6c72b"),
    *("#7a68c9", "#44aa99", "#a63a6e", "#999933", "#cc6677"),
)
SHADES = (100, 135, 72)
CLUSTER_CYCLE = len(SHADES) * len(CLUSTERS)  # after so many clusters the colours repeat
NO_CLUSTER = "#98a0a8"
SEQUENTIAL = ("#5b3a9b", "#3b62a8", "#21918c", "#5ec962", "#e8d21d")
DIVERGING = ("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b")

_current = LIGHT


def colours() -> Colours:
    return _current


@contextmanager
def on_paper() -> Iterator[None]:
    """Exports are printed and pasted into documents, so they are light whatever the window is."""
    global _current
    on_screen, _current = _current, LIGHT
    try:
        yield
    finally:
        _current = on_screen


def in_theme(colour: QColor) -> QColor:
    """The present theme's counterpart of a colour of the other one. Any other colour stays."""
    other = LIGHT if _current.dark else DARK
    for role, theirs in vars(other).items():
        if theirs == colour.name():
            return QColor(getattr(_current, role))
    return colour


def cluster_colour(index: int) -> QColor:
    """Clusters count from 0. Past the palette, its colours return lighter and then darker."""
    if index < 0:
        return QColor(NO_CLUSTER)
    lap, place = divmod(int(index), len(CLUSTERS))
    return QColor(CLUSTERS[place]).lighter(SHADES[lap % len(SHADES)])


def wanted_colours(choice: str) -> Colours:
    """`choice` is "light" or "dark"; anything else follows the system."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {"light": LIGHT, "dark": DARK}.get(choice, DARK if system_is_dark else LIGHT)


def apply_theme(chosen: Colours) -> None:
    global _current
    _current = chosen
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    template = Template((FOLDER / "style.qss").read_text(encoding="utf-8"))
    style = template.substitute(asdict(chosen), icons=(FOLDER / "icons").as_posix())
    if application.styleSheet() != style:
        application.setStyle("Fusion")
        application.setPalette(_palette(chosen))
        application.setStyleSheet(style)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    palette = QPalette(QColor(chosen.surface), QColor(chosen.window))
    for colour, roles in {
        chosen.surface: (role.Base, role.ToolTipBase),
        chosen.stripe: (role.AlternateBase,),
        chosen.text: texts,
        chosen.muted: (role.PlaceholderText,),
        chosen.selection: (role.Highlight,),
        chosen.accent: (role.Link, role.Accent),
        chosen.border: (role.Mid,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(NO_CLUSTER))
    return palette
