"""Collects the text of every `msg()` and `tr()` into the .ts file, and compiles that.

    python -m tests.tools.update_translations

Translations are kept while their English stands. Fill in new ones, by hand or in Qt Linguist,
and run it again. (Qt's own lupdate would file each string under its class, and misses `msg`.)
"""

import ast
import subprocess
import sysconfig
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from gui.language import CONTEXT

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "resources" / "translations" / "sheetmine_zh_CN.ts"
# What Qt's own Chinese translation lacks, by Qt's context.
QT_GAPS = {"QFileDialog": ["&Look in:", "Files of &type:"]}


def templates(root=ROOT):
    """Each English template, with the files that use it."""
    found = defaultdict(list)
    for path in sorted([*root.glob("engine/**/*.py"), *root.glob("gui/**/*.py")]):
        name = path.relative_to(root).as_posix()
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if _is_wording(node)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if not isinstance(call.args[0], ast.Constant):
                raise ValueError(f"{name}:{call.lineno}: the template must be a string literal")
            if name not in found[call.args[0].value]:
                found[call.args[0].value].append(name)
    return dict(found)


def _is_wording(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "tr")


def translations(catalogue=CATALOGUE):
    """Each template in the catalogue with its translation, which is "" while it has none."""
    messages = ElementTree.parse(catalogue).iter("message") if catalogue.exists() else ()
    return {each.findtext("source"): each.findtext("translation") for each in messages}


def write_catalogue(used, translated, catalogue=CATALOGUE):
    document = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    for name, sources in {CONTEXT: used, **QT_GAPS}.items():
        context = ElementTree.SubElement(document, "context")
        ElementTree.SubElement(context, "name").text = name
        for template in sources:
            message = ElementTree.SubElement(context, "message")
            if template in used:
                ElementTree.SubElement(message, "location", filename=f"../../{used[template][0]}")
            ElementTree.SubElement(message, "source").text = template
            translation = ElementTree.SubElement(message, "translation")
            translation.text = translated.get(template)
            if not translation.text:
                translation.set("type", "unfinished")
    ElementTree.indent(document)
    catalogue.write_bytes(ElementTree.tostring(document, "utf-8", xml_declaration=True) + b"\n")


def compile_catalogue(catalogue=CATALOGUE):
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, catalogue, "-qm", catalogue.with_suffix(".qm")], check=True)


if __name__ == "__main__":
    write_catalogue(templates(), translations())
    compile_catalogue()
