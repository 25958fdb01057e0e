"""The settings that turn a table into baskets: its layout, and its items' titles and categories."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from engine.analysis import Job
from engine.messages import tr
from engine.patterns.catalogue import NO_CATALOGUE
from engine.patterns.settings import LAYOUT_TITLES, NO_COLUMN, BasketSettings, Layout
from engine.tables.load import SUFFIXES
from engine.tables.settings import Source
from gui.fields import Choice
from gui.form import Form, Options, auto_text
from gui.views.basket_survey import Surveyor
from gui.widgets import button
from gui.workspace import Changes, Workspace

# A change of the setting on the left makes those on the right meaningless.
RESETS: dict[str, Changes] = {
    "min_count": {"min_support": None},
    "min_support": {"min_count": None},
    "baskets.layout": {
        "baskets.basket_columns": None,
        "baskets.item_columns": None,
        "baskets.consecutive": False,
    },
    "baskets.catalogue_sheet": {"baskets.catalogue_key": None, "baskets.name_column": None},
    "baskets.category_column": {"baskets.category_prefix": ""},
}


class BasketForm(Form):
    """A form over the pattern settings that shows what was chosen from the data."""

    def __init__(self, workspace: Workspace, surveyor: Surveyor) -> None:
        super().__init__(workspace, Job.PATTERNS)
        self.surveyor = surveyor
        surveyor.changed.connect(self.refresh)

    @property
    def chosen(self) -> BasketSettings:
        return self.surveyor.survey.chosen

    def change(self, changes: Changes, rerun: bool = False) -> None:
        resets = {name: value for key in changes for name, value in RESETS.get(key, {}).items()}
        super().change({**resets, **changes}, rerun)


def automatic(chosen: object) -> Options:
    """The option that leaves a setting to the data, with what came of that."""
    return {None: auto_text(chosen or None)}


class LayoutForm(BasketForm):
    def __init__(self, workspace: Workspace, surveyor: Surveyor) -> None:
        super().__init__(workspace, surveyor)
        self.choice("baskets.layout", tr("Layout"), self._layouts)
        self.item_choice = self.choice("baskets.item_columns", tr("Item column"), self._items)
        self._show_for(self.item_choice, Layout.LOG, Layout.LIST)
        self.key_list = self.columns(
            "baskets.basket_columns",
            tr("Columns that make a basket"),
            chosen=lambda: self.chosen.basket_columns or (),
            tip=tr("Rows that agree in all the ticked columns are one basket."),
        )
        self._show_for(self.key_list, Layout.LOG)
        items = self.columns(
            "baskets.item_columns",
            tr("Item columns"),
            chosen=lambda: self.chosen.item_columns or (),
        )
        self._show_for(items, Layout.ROWS, Layout.ONEHOT, Layout.ATTRIBUTES)
        self._add_options()

    def _add_options(self) -> None:
        separator = self.text(
            "baskets.separator",
            tr("Separators"),
            tr("Auto"),
            empty=None,
            tip=tr("Each of these characters separates the items in a cell."),
        )
        self._show_for(separator, Layout.LIST)
        ranges = self.number(
            "baskets.ranges",
            tr("Ranges for numbers"),
            2,
            100,
            tip=tr("A column of numbers is cut into this many ranges of about equally many rows."),
        )
        self._show_for(ranges, Layout.ATTRIBUTES)
        self.visits = self.check(
            "baskets.consecutive",
            tr("Consecutive rows only"),
            tr("A basket is one visit: a run of rows with the same key."),
        )
        self._show_for(self.visits, Layout.LOG)
        self.check(
            "baskets.drop_single",
            tr("Drop baskets of one item"),
            tr("This changes support and confidence, as there are then fewer baskets."),
        )

    def _show_for(self, widget: QWidget, *layouts: Layout) -> None:
        self.show_when(
            widget, lambda: (self.value("baskets.layout") or self.chosen.layout) in layouts
        )

    def _layouts(self) -> Options:
        found = None if self.value("baskets.layout") else self.chosen.layout
        return {**automatic(found and LAYOUT_TITLES[found]), **LAYOUT_TITLES}

    def _items(self) -> Options:
        found = None if self.value("baskets.item_columns") else self.chosen.item_columns
        return {**automatic(found), **{(name,): name for name in self._column_names(None)}}


class TitleForm(BasketForm):
    """Where titles and categories come from, and whether categories are mined."""

    def __init__(self, workspace: Workspace, surveyor: Surveyor) -> None:
        super().__init__(workspace, surveyor)
        self._add_catalogue()
        self.choice(
            "baskets.name_column",
            tr("Title column"),
            lambda: self._columns("name_column"),
            tr("Items are shown by these titles. Two ids with one title stay two items."),
            rerun=True,
        )
        self.choice(
            "baskets.category_column",
            tr("Category column"),
            lambda: self._columns("category_column"),
            tr("A column such as a class number, to restrict the items by or to mine instead."),
            rerun=True,
        )
        level = self.check("baskets.by_category", tr("Mine categories, not items"), rerun=True)
        length = self.number(
            "baskets.category_length",
            tr("Category length"),
            1,
            99,
            auto=tr("Whole"),
            tip=tr("A category is this many characters from the start of its cell."),
            rerun=True,
        )
        for widget in (level, length):
            self.show_when(widget, lambda: self.chosen.category_column)

    def use_file(self, path: str) -> None:
        self.change({**NO_CATALOGUE, "baskets.catalogue": Source(path)}, rerun=True)

    def _add_catalogue(self) -> None:
        tip = tr("A table with a row for each item: its id, and its title or category.")
        self.add(button(tr("Titles from another file…"), self._choose_file, tip))
        self.hint(lambda: Path(self._path()).name)
        remove = self.add(
            button(tr("Stop using that file"), lambda: self.change(NO_CATALOGUE, True))
        )
        self.show_when(remove, self._path)
        sheets = self.choice(
            "baskets.catalogue_sheet", tr("Sheet of titles"), self._sheets, tip, rerun=True
        )
        self.show_when(sheets, lambda: len(self._sheets()) > 2)
        key = self.choice("baskets.catalogue_key", tr("Its column of ids"), self._keys, rerun=True)
        self.show_when(key, lambda: self.surveyor.survey.catalogue)

    def _path(self) -> str:
        return self.value("baskets.catalogue.path") or ""

    def _choose_file(self) -> None:
        table = self.workspace.table
        folder = str(table.path.parent) if table and table.path else ""
        kinds = tr("Tables ({patterns})", patterns=" ".join(f"*{suffix}" for suffix in SUFFIXES))
        path, _ = QFileDialog.getOpenFileName(self, tr("Open a table of titles"), folder, kinds)
        if path:
            self.use_file(path)

    def _sheets(self) -> Options:
        book = self.surveyor.survey.catalogue if self._path() else self.workspace.table
        sheets = book.reading.sheets if book else ()
        return {None: tr("Auto") if self._path() else tr("None"), **{s: s for s in sheets}}

    def _keys(self) -> Options:
        found = None if self.value("baskets.catalogue_key") else self.chosen.catalogue_key
        return {**automatic(found), **{name: name for name in self._catalogue_columns()}}

    def _columns(self, field: str) -> Options:
        found = getattr(self.chosen, field) if self.value(f"baskets.{field}") is None else None
        found = tr("None") if found == NO_COLUMN else found
        names = [*self._column_names(None), *self._catalogue_columns()]
        return {**automatic(found), NO_COLUMN: tr("None"), **{name: name for name in names}}

    def _catalogue_columns(self) -> list[str]:
        catalogue = self.surveyor.survey.catalogue
        return [column.name for column in catalogue.columns] if catalogue else []


class CategoryForm(BasketForm):
    """The category to look at. Another is mined at once."""

    def __init__(self, workspace: Workspace, surveyor: Surveyor) -> None:
        super().__init__(workspace, surveyor)
        self.box = self.add(
            Choice(), tr("Category"), tr("Only the items of this category are put in baskets.")
        )
        self.on_refresh(self._show)
        self.box.picked.connect(self._take)

    @property
    def is_useful(self) -> bool:
        return bool(self.surveyor.survey.categories or self.value("baskets.category_prefix"))

    def _show(self) -> None:
        options = {"": tr("All categories")}
        for text, is_exact, entries in self.surveyor.survey.categories:
            shown = text if is_exact else f"{text}…"
            options[text] = tr("{category} ({n} {n:entry|entries})", category=shown, n=entries)
        self.box.show_options(options, self.value("baskets.category_prefix"))

    def _take(self) -> None:
        text = self.box.value()
        is_exact = any(each.is_exact for each in self.surveyor.survey.categories) and bool(text)
        self.change({"baskets.category_prefix": text, "baskets.category_exact": is_exact}, True)
