"""Text for users, kept as a template and its values so that it can be shown in any language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from string import Formatter
from typing import Any

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Choose the function that turns an English template into the user's language."""
    global _translate
    _translate = translate


class _Wording(Formatter):
    """`{n}` writes 1,234, `{n:row|rows}` picks a word by number, and a list gets commas."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[int(value != 1)]
        if isinstance(value, list | tuple):
            return tr(", ").join(self.format_field(part, format_spec) for part in value)
        if not format_spec and isinstance(value, Real):
            format_spec = "," if isinstance(value, Integral) else ",.6g"
        return format(value, format_spec)


@dataclass(frozen=True)
class Message:
    """A sentence or label. `str()` gives it in the current language."""

    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return _Wording().format(_translate(self.template), **self.values)


def msg(template: str, /, **values: object) -> Message:
    """Text to be translated when it is shown. The template must be a string literal."""
    return Message(template, values)


def tr(template: str, /, **values: object) -> str:
    """Text translated now. The template must be a string literal."""
    return str(Message(template, values))


@dataclass(frozen=True)
class Offer:
    """A way out of a refusal or an empty result: a button's text and the settings it changes.

    The keys of `changes` are field names, dotted where settings nest ("features.scale").
    """

    label: Message
    changes: Mapping[str, object]


class UserError(Exception):
    """A bad file or setting. Its message names the cause and is shown as it is."""

    def __init__(self, message: Message, *offers: Offer) -> None:
        super().__init__(message)
        self.message = message
        self.offers = offers
