"""How an option is declared, read from its text, and spelled back in advice."""

import csv
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable
from decimal import Decimal
from enum import StrEnum
from typing import Any, NoReturn


class Command(ArgumentParser):
    """Adds options in few words, and keeps a mistake to one line."""

    def __init__(self, **keywords: Any) -> None:
        self._spellings: list[tuple[str, str, object]] = []  # dest, flag and a switch's value
        super().__init__(argument_default=SUPPRESS, allow_abbrev=False, **keywords)
        self.set_defaults(parser=self)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")

    def spell(self, setting: str, value: object) -> str:
        """The option that gives a setting this value, or "". Its section may be left out."""
        text = _typed(value)
        if setting == "linkage":
            setting = "method"
        for dest, flag, constant in self._spellings:
            if setting in (dest, dest.partition(".")[2]):
                if constant is None and text is not None:
                    return f'{flag} "{text}"' if " " in text or not text else f"{flag} {text}"
                if constant == value:
                    return flag
        return ""

    def option(
        self, usage: str, dest: str, text: str, read: Callable[[str], Any] = str, **more: Any
    ) -> None:
        flag, *values = usage.split()
        self._spellings.append((dest, flag, None))
        if len(values) > 1:
            more |= {"nargs": len(values), "action": "append"}
        metavar = tuple(values) if len(values) > 1 else values[0]
        self.add_argument(flag, dest=dest, metavar=metavar, type=read, help=text, **more)

    def choice(self, flag: str, dest: str, text: str, among: type[StrEnum]) -> None:
        self.option(f"{flag} {'|'.join(among)}", dest, text, one_of(among))

    def switch(self, flag: str, dest: str, text: str, value: object = True) -> None:
        self._spellings.append((dest, flag, value))
        self.add_argument(flag, dest=dest, action="store_const", const=value, help=text)


def _typed(value: object) -> str | None:
    """A value as it is typed after an option, or None where no plain text stands for it."""
    if not isinstance(value, tuple):
        return str(value) if isinstance(value, str | int | float) else None
    is_plain = all(isinstance(part, str | int) and "," not in str(part) for part in value)
    return ",".join(map(str, value)) if value and is_plain else None


def one_of(among: Iterable[str]) -> Callable[[str], Any]:
    known = {str(choice): choice for choice in among}

    def read(text: str) -> str:
        if text not in known:
            raise ArgumentTypeError(f"'{text}' is not one of: {', '.join(known)}")
        return known[text]

    return read


# argparse names a type in its message, as in "invalid share value".
def names(text: str) -> tuple[str, ...]:
    parts = [part.strip() for row in csv.reader(text.splitlines()) for part in row]
    if not parts:
        raise ValueError(text)
    return tuple(parts)


def rows(text: str) -> tuple[int, ...]:
    return tuple(map(int, names(text)))


def share(text: str) -> float:
    number = float(text.removesuffix("%"))
    return float(Decimal(str(number)) / 100) if text.endswith("%") else number


def count(text: str) -> int:
    if (number := int(text)) < 0:
        raise ValueError(text)
    return number
