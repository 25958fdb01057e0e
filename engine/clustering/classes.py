"""The label column as the known classes that clusters are scored against."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from engine.arrays import Int32s, Int64s
from engine.messages import Message, msg
from engine.tables.table import Column, Table, categorise

MAX_CLASSES = 1000


@dataclass(frozen=True, eq=False)
class Classes:
    """The known answer: `names[codes[point]]`, or -1 where the label is blank."""

    column: str
    codes: Int32s
    names: pl.Series


def classes_of(
    table: Table, label: Column | None, rows: Int64s, features: Sequence[Column]
) -> tuple[Classes | None, list[Message]]:
    """The classes of `rows`, or None where there is no label to score against, and notes."""
    if label is None:
        return None, []
    codes, names, merged = categorise(label.text().gather(rows), table.merge_spellings)
    if not 0 < len(names) <= MAX_CLASSES:
        note = msg(
            "There is no accuracy: the label “{name}” has {n} classes, and it takes 1 to {most}.",
            name=label.name,
            n=len(names),
            most=MAX_CLASSES,
        )
        return None, [note]
    notes = []
    if merged:
        notes.append(
            msg(
                "{n} {n:spelling|spellings} of labels differed only in letter case or spaces, and "
                "{n:was|were} merged.",
                n=merged,
            )
        )
    if blank := int((codes < 0).sum()):
        notes.append(
            msg("{n} {n:row has|rows have} no label, and {n:is|are} not in the accuracy.", n=blank)
        )
    if label in features:
        notes.append(
            msg(
                "“{name}” is both a feature and the label, which flatters the accuracy.",
                name=label.name,
            )
        )
    return Classes(label.name, codes, names), notes
