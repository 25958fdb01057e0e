"""What a scatter plot says about its points: their colours, and a row's details."""

from itertools import cycle
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor

from engine.arrays import Int32s
from engine.clustering.scene import Scene
from engine.messages import tr
from gui import theme
from gui.views.scatter.legend import Entry, one_line

MOST_DETAILS = 12
MOST_ENTRIES = 150
MOST_SPELLED_OUT = 10


class Colouring(NamedTuple):
    groups: Int32s  # each point's cluster or class
    group_count: int
    shades: Int32s  # each point's place in `colours`
    colours: list[QColor]
    entries: list[Entry]  # the first groups


def by_cluster(scene: Scene) -> Colouring:
    result = scene.result
    names = [result.name(cluster) for cluster in range(min(result.k, MOST_ENTRIES))]
    if result.names or result.k > MOST_SPELLED_OUT:  # The number ties a name to its centre.
        given = result.names or ("",) * len(names)
        names = [f"{cluster + 1} {given[cluster]}" for cluster in range(len(names))]
    # There may be as many clusters as rows, but the colours repeat.
    colours = [theme.cluster_colour(number) for number in range(theme.CLUSTER_CYCLE)]
    entries, labels = list(map(Entry, names, cycle(colours))), scene.flat.shades
    return Colouring(labels, result.k, labels % np.int32(len(colours)), colours, entries)


def by_label(scene: Scene) -> Colouring:
    """A class has the colour of its cluster, so only the rows that disagree change colour."""
    classes, agreement = scene.result.features.classes, scene.result.agreement
    assert classes is not None and agreement is not None
    numbers = agreement.cluster_of_class.copy()
    numbers[numbers < 0] = scene.result.k + np.arange((numbers < 0).sum())
    blank = classes.codes < 0
    shades = np.where(blank, np.int32(len(numbers)), classes.codes)
    names, colours = classes.names.to_list(), [theme.cluster_colour(n) for n in numbers]
    if blank.any():
        names, colours = [*names, tr("No label")], [*colours, theme.cluster_colour(-1)]
    return Colouring(shades, len(colours), shades, colours, list(map(Entry, names, colours)))


def row_details(scene: Scene, point: int) -> str:
    """Its name and cluster, then its label, the columns in view and the others clustered on."""
    result, features = scene.result, scene.result.features
    row = int(features.rows[point])
    name, cluster = features.row_names(np.array([point]))[0], int(scene.flat.shades[point])
    name = tr("No. {number}", number=name) if name == str(row + 1) else one_line(name)
    in_file = str(features.table.source_rows[row])
    lines = [tr("{name} (row {row} in the file)", name=name, row=in_file), result.name(cluster)]
    columns = [features.classes.column] if features.classes else []
    columns += [direction for direction in scene.directions if isinstance(direction, str)]
    for column in list(dict.fromkeys([*columns, *features.names]))[:MOST_DETAILS]:
        value = features.table.column(column).values[row]
        text = f"{value:.12g}" if isinstance(value, float) else "–" if value is None else str(value)
        lines.append(tr("{column}: {value}", column=column, value=one_line(text)[:80]))
    return "\n".join(lines)
