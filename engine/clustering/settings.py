"""What the user chooses for clustering. `None` means "choose from the data"."""

import math
from dataclasses import dataclass
from enum import StrEnum

from engine.messages import UserError, msg

NO_LABEL = ""


class Scale(StrEnum):
    AUTO = "auto"
    NONE = "none"
    ZSCORE = "zscore"
    MINMAX = "minmax"


class Missing(StrEnum):
    LEAVE_OUT = "leave_out"
    MEDIAN = "median"


class Start(StrEnum):
    BEST = "best"
    RANDOM = "random"
    ROWS = "rows"
    CENTRES = "centres"


class Linkage(StrEnum):
    WARD = "ward"
    AVERAGE = "average"
    COMPLETE = "complete"
    SINGLE = "single"
    WEIGHTED = "weighted"
    CENTROID = "centroid"
    MEDIAN = "median"

    @property
    def euclidean_only(self) -> bool:
        return self in (Linkage.WARD, Linkage.CENTROID, Linkage.MEDIAN)


class Metric(StrEnum):
    EUCLIDEAN = "euclidean"
    MANHATTAN = "manhattan"
    CHEBYSHEV = "chebyshev"
    COSINE = "cosine"
    GOWER = "gower"


USUAL_LINKAGES = (Linkage.WARD, Linkage.AVERAGE, Linkage.COMPLETE, Linkage.SINGLE)

SCALE_TITLES = {
    Scale.AUTO: msg("Automatic"),
    Scale.NONE: msg("No scaling"),
    Scale.ZSCORE: msg("Z-scores"),
    Scale.MINMAX: msg("From 0 to 1"),
}
MISSING_TITLES = {
    Missing.LEAVE_OUT: msg("Leave the row out"),
    Missing.MEDIAN: msg("Fill with the median"),
}
START_TITLES = {
    Start.BEST: msg("Search for the best"),
    Start.RANDOM: msg("Random rows"),
    Start.ROWS: msg("Chosen rows"),
    Start.CENTRES: msg("Typed centres"),
}
LINKAGE_TITLES = {
    Linkage.WARD: msg("Ward linkage"),
    Linkage.AVERAGE: msg("Average linkage"),
    Linkage.COMPLETE: msg("Complete linkage"),
    Linkage.SINGLE: msg("Single linkage"),
    Linkage.WEIGHTED: msg("Weighted linkage"),
    Linkage.CENTROID: msg("Centroid linkage"),
    Linkage.MEDIAN: msg("Median linkage"),
}
METRIC_TITLES = {
    Metric.EUCLIDEAN: msg("Euclidean"),
    Metric.MANHATTAN: msg("Manhattan"),
    Metric.CHEBYSHEV: msg("Chebyshev"),
    Metric.COSINE: msg("Cosine"),
    Metric.GOWER: msg("Gower"),
}


@dataclass(frozen=True, kw_only=True)
class FeatureSettings:
    columns: tuple[str, ...] | None = None  # None: those whose role is feature
    label: str | None = None  # None: the one whose role is label; or NO_LABEL
    scale: Scale = Scale.AUTO
    missing: Missing = Missing.LEAVE_OUT


@dataclass(frozen=True, kw_only=True)
class ClusterSettings:
    """What every clustering has."""

    features: FeatureSettings = FeatureSettings()
    k: int | None = None  # None: the label's number of classes, or 3
    seed: int = 0

    def __post_init__(self) -> None:
        if self.k is not None and self.k < 1:
            raise UserError(msg("The number of clusters must be 1 or more, not {k}.", k=self.k))
        if not 0 <= self.seed < 2**32:
            raise UserError(msg("The seed must be from 0 to {most}.", most=2**32 - 1))


@dataclass(frozen=True, kw_only=True)
class NamedCentres:
    """Where the centres were when the clusters were named, in the original units."""

    columns: tuple[str, ...] = ()
    centres: tuple[tuple[float | str, ...], ...] = ()

    def __post_init__(self) -> None:
        if any(len(centre) != len(self.columns) for centre in self.centres):
            raise UserError(msg("Each named centre must have one value for each column."))


@dataclass(frozen=True, kw_only=True)
class MethodSettings(ClusterSettings):
    """What a single method has, as against a comparison."""

    # How many interquartile ranges past its cluster's upper quartile of distances an outlier is.
    outlier_fence: float = 3.0
    names: tuple[str, ...] = ()  # one for each cluster, blank for unnamed
    named_at: NamedCentres | None = None  # None: the names go by cluster number

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.outlier_fence < math.inf:
            raise UserError(msg("The outlier threshold must be a number from 0 up."))


@dataclass(frozen=True, kw_only=True)
class KMeansSettings(MethodSettings):
    start: Start = Start.BEST
    start_rows: tuple[int, ...] = ()  # rows of the table, from 1
    # A value for each feature, in its original units; text for a category.
    start_centres: tuple[tuple[float | str, ...], ...] = ()
    max_iterations: int = 300
    trim_outliers: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.max_iterations <= 100_000:
            raise UserError(msg("The iteration limit must be from 1 to 100,000."))


@dataclass(frozen=True, kw_only=True)
class HierarchicalSettings(MethodSettings):
    linkage: Linkage = Linkage.WARD
    metric: Metric | None = None  # None: Euclidean, or Gower for categories where allowed
    height: float | None = None  # where to cut, instead of at k clusters
    sample: int | None = None  # link only so many rows; the others join the nearest centre

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.height is not None and not 0 <= self.height < math.inf:
            raise UserError(msg("The height of the cut must be a number from 0 up."))
        if self.sample is not None and self.sample < 2:
            raise UserError(msg("A sample needs at least 2 rows."))


@dataclass(frozen=True, kw_only=True)
class ComparisonSettings(ClusterSettings):
    # None: Ward, average, complete and single, each where the data is small enough for it.
    linkages: tuple[Linkage, ...] | None = None
    repeats: int = 1  # above 1, K-Means from random rows joins the comparison

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.repeats <= 1000:
            raise UserError(msg("The number of repeats must be from 1 to 1,000."))
