"""Finds the items that a user means by what they type."""

import re

import numpy as np
import polars as pl

from engine.arrays import Int32s
from engine.patterns.baskets import Baskets

SEPARATOR = "[,;，；、]"


class ItemSearch:
    """Matches are listed commonest first, but `favourites` before all others."""

    def __init__(self, baskets: Baskets, favourites: Int32s | None = None) -> None:
        self.baskets = baskets
        self._weights = baskets.item_counts.copy()
        if favourites is not None:
            self._weights[favourites] += baskets.count
        self._lowered = baskets.item_names.str.to_lowercase()
        self._with_separator = set(self._lowered.filter(self._lowered.str.contains(SEPARATOR)))

    def called(self, text: str) -> Int32s:
        """The item of that name or id, in any letter case if need be, or else `containing`."""
        names, ids, text = self.baskets.item_names, self.baskets.item_ids, text.strip()
        for found in (names == text, self._lowered == text.lower(), ids == text):
            if found.any():
                return self._in_order(found)
        return self.containing(text)

    def containing(self, text: str) -> Int32s:
        return self._in_order(self._lowered.str.contains(text.strip().lower(), literal=True))

    def split(self, text: str) -> tuple[str, ...]:
        """The entries of a typed list. A comma within an item's name does not end its entry."""
        ends = [*(found.start() for found in re.finditer(SEPARATOR, text)), len(text)]
        entries, start = [], 0
        while ends:
            named = (end for end in ends if text[start:end].strip().lower() in self._with_separator)
            end = max(named, default=ends[0])
            entries.append(text[start:end].strip())
            start, ends = end + 1, ends[ends.index(end) + 1 :]
        return tuple(entry for entry in entries if entry)

    def _in_order(self, found: pl.Series) -> Int32s:
        items = found.arg_true().to_numpy().astype(np.int32)
        return items[np.argsort(-self._weights[items], kind="stable")]
