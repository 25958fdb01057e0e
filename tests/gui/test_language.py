import re
from string import Formatter

import pytest
from lxml import etree
from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTranslator
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QTabBar,
    QTableView,
    QTabWidget,
    QWidget,
)

from engine.export.document import result_section
from engine.messages import Message, msg
from gui import language
from gui.opening import Answer
from gui.tab_area import NAMES
from gui.views.picture import pictures_in
from tests.tools import update_translations as tool

TEMPLATE = "“{name}” has {n} {n:row|rows}…"


def test_templates_are_collected_and_must_be_literals(tmp_path):
    source = tmp_path / "gui" / "page.py"
    source.parent.mkdir()
    source.write_text('a = msg("One" " two"); b = tr("Three", n=1)', encoding="utf-8")
    assert list(tool.templates(tmp_path)) == ["One two", "Three"]
    source.write_text('tr(f"{a}")', encoding="utf-8")
    with pytest.raises(ValueError, match=r"page\.py:1"):
        tool.templates(tmp_path)


def test_a_compiled_translation_rewords_messages_that_already_exist(tmp_path, monkeypatch):
    catalogue = tmp_path / "translations" / "sheetmine_zh_CN.ts"
    catalogue.parent.mkdir()
    used = {TEMPLATE: ["a.py"], "New": ["a.py"]}
    tool.write_catalogue(used, {TEMPLATE: "“{name}”有 {n} 行…", "Old": "旧"}, catalogue)
    assert list(tool.translations(catalogue)) == [TEMPLATE, "New", *tool.QT_GAPS["QFileDialog"]]
    tool.compile_catalogue(catalogue)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    message = msg(TEMPLATE, name="a", n=1200)

    language.apply_language("zh_CN")
    assert (str(message), str(msg("New"))) == ("“a”有 1,200 行…", "New")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    language.apply_language("en")
    assert str(message) == "“a” has 1,200 rows…"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_every_template_is_translated():
    """To mend it, run `python -m tests.tools.update_translations` and fill in the .ts file."""
    translated = tool.translations()
    assert [template for template in tool.templates() if not translated.get(template)] == []


def test_a_translation_has_the_fields_of_its_english():
    translated = tool.translations()
    assert {
        english: chinese
        for english, chinese in translated.items()
        if chinese and fields(chinese) != {each for each in fields(english) if "|" not in each[1]}
    } == {}


def fields(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}


def test_the_compiled_translation_is_that_of_the_catalogue():
    compiled = QTranslator()
    assert compiled.load(str(tool.CATALOGUE.with_suffix(".qm")))
    contexts = (language.CONTEXT, *tool.QT_GAPS)
    assert {
        english: chinese
        for english, chinese in tool.translations().items()
        if chinese and chinese not in [compiled.translate(each, english) for each in contexts]
    } == {}


def test_no_english_is_left_in_the_chinese_window_or_its_exports(window, open_file, idle, tmp_path):
    window.set_preference("language", "zh_CN")
    shown = set(texts_in(window))
    path = tmp_path / "虚构的订单.csv"
    rows = [f"{n // 3},{'茶米盐油'[n % 4]},{n % 7},{n * n % 11},{'甲乙'[n % 2]}" for n in range(60)]
    path.write_text("\n".join(["订单号,商品,数量,单价,类别", *rows]), encoding="utf-8")
    open_file(path)
    for name in NAMES:
        tab = window.show_tab(name)
        idle()
        for heading in tab.findChildren(QAbstractButton):
            if heading.objectName() == "section":
                heading.setChecked(True)
        for pages in tab.findChildren(QTabWidget):
            for index in range(pages.count()):
                pages.setCurrentIndex(index)
                idle()
                shown.update(texts_in(window))
    for result in window.workspace.results.values():
        shown.update(texts_exported(result_section(result)))
    assert {"频繁项集", "置信度", "质心", "正确率", "根", "数据源"} <= shown
    assert english_among(text.replace(str(path), "") for text in shown) == set()


def test_qts_own_dialogs_and_menus_are_chinese(window):
    window.set_preference("language", "zh_CN")
    question = QMessageBox(window)
    question.setStandardButtons(Answer.Save | Answer.Discard | Answer.Cancel | Answer.Yes)
    chooser = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog)
    editing = QLineEdit(window).createStandardContextMenu()
    labels = [each.text() for each in (*question.buttons(), *editing.actions())]
    labels += [chooser.labelText(label) for label in QFileDialog.DialogLabel]
    assert "取消" in labels
    assert english_among(labels) == set()


@pytest.mark.parametrize(
    ("system", "choice", "expected"),
    [("zh_CN", "", "运行"), ("de_DE", "", "Run"), ("zh_CN", "en", "Run")],
)
def test_the_language_follows_the_system_until_one_is_chosen(monkeypatch, system, choice, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    language.apply_language(choice)
    assert str(msg("Run")) == expected


def english_among(texts):
    """The texts with a Latin word that the translation itself never uses, as it does "Excel"."""

    def words(text):
        return set(re.findall("[A-Za-z]{2,}", re.sub(r"\{.*?\}|<.*?>|\t.*|\.csv", "", text)))

    allowed = words(" ".join(filter(None, tool.translations().values())))
    return {text for text in texts if words(text) - allowed} - {"Language / 语言", "English"}


def texts_in(window):
    getters = ("text", "title", "toolTip", "placeholderText", "accessibleName", "specialValueText")
    widgets = [each for each in window.findChildren(QWidget) if each.isVisible()]
    actions = [action for menu in window.findChildren(QMenu) for action in menu.actions()]
    for each in (*widgets, *actions):
        yield from (text for name in getters if isinstance(text := each.property(name), str))
    for bar in window.findChildren(QTabBar):
        yield from map(bar.tabText, range(bar.count()))
    for picture in pictures_in(window):
        if picture.isVisible():
            yield from (text.text or "" for text in etree.XML(picture.svg()).iter("{*}text"))
    for view in (*window.findChildren(QTableView), *window.findChildren(QComboBox)):
        if view.isVisible() and (model := view.model()):
            yield from (text for text in cells_of(model) if isinstance(text, str))


def cells_of(model):
    for column in range(model.columnCount()):
        for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            yield model.headerData(column, Qt.Orientation.Horizontal, role)
            yield from (model.index(row, column).data(role) for row in range(model.rowCount())[:20])


def texts_exported(section):
    yield from (str(part) for fact in section.facts for part in fact if isinstance(part, Message))
    for table in section.tables:
        yield from (str(each.title) for each in (table, *table.columns))
