"""What sets each cluster apart from the whole, in numbers and in words."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.clustering.axes import Axis, CategoryAxis, axis_spans
from engine.clustering.clusters import Clusters, means_of
from engine.clustering.features import Features
from engine.control import Control
from engine.messages import Message, msg

NOTABLE_CONTRAST = 0.5
MOST_TRAITS = 4


@dataclass(frozen=True, eq=False)
class Profiles:
    """Both arrays are by [cluster, axis]."""

    axes: tuple[Axis, ...]
    centres: Floats  # in the original units; a category by its position
    # Centre less overall mean, in standard deviations. For a category: of its share.
    contrasts: Floats

    def sentence(self, cluster: int) -> Message:
        """The strongest traits, in the order of the columns: "high income, low spending"."""
        contrasts = self.contrasts[cluster]
        strongest = np.argsort(-np.abs(contrasts), kind="stable")[:MOST_TRAITS]
        traits = []
        for index in np.sort(strongest[np.abs(contrasts[strongest]) >= NOTABLE_CONTRAST]):
            axis, high = self.axes[index], contrasts[index] > 0
            if isinstance(axis, CategoryAxis):
                if high:
                    value = axis.categories[int(self.centres[cluster, index])]
                    traits.append(msg("{column} often {value}", column=axis.name, value=value))
            elif high:
                traits.append(msg("high {column}", column=axis.name))
            else:
                traits.append(msg("low {column}", column=axis.name))
        return msg("{traits}", traits=traits) if traits else msg("close to the average")


def profiles_of(features: Features, clusters: Clusters, control: Control) -> Profiles:
    centres = features.to_original(clusters.centres)
    contrasts = np.zeros_like(centres)
    k = len(centres)
    spans = axis_spans(features.axes)
    for index, axis in enumerate(features.axes):
        if axis.constant:
            continue
        if isinstance(axis, CategoryAxis):
            modes = centres[:, index].astype(np.int64)
            means = means_of(features.points[:, slice(*spans[index])], clusters.labels, k, control)
            inside, overall = means[np.arange(k), modes] / axis.height, axis.shares[modes]
            contrasts[:, index] = (inside - overall) / np.sqrt(overall * (1 - overall))
        else:
            contrasts[:, index] = (centres[:, index] - axis.mean) / axis.deviation
    return Profiles(features.axes, centres, contrasts)
