import pytest
from PySide6.QtCore import QCoreApplication

from engine.messages import msg
from gui import language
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
    assert list(tool.translations(catalogue)) == [TEMPLATE, "New"]
    tool.compile_catalogue(catalogue)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    message = msg(TEMPLATE, name="a", n=1200)

    language.apply_language("zh_CN")
    assert (str(message), str(msg("New"))) == ("“a”有 1,200 行…", "New")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    language.apply_language("en")
    assert str(message) == "“a” has 1,200 rows…"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"
