"""The window's translations, read from their source file because the engine has no Qt."""

from xml.etree import ElementTree

from engine.messages import set_translator
from resources import FOLDER

LANGUAGES = ("en", "zh_CN")


def use_language(language: str) -> None:
    wordings = {}
    if language != "en":
        catalogue = ElementTree.parse(FOLDER / "translations" / f"sheetmine_{language}.ts")
        for message in catalogue.iter("message"):
            wordings[message.findtext("source")] = message.findtext("translation")
    set_translator(lambda template: wordings.get(template) or template)
