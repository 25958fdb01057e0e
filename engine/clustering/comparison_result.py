"""Several methods on the same data, side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from engine.arrays import Bools, Floats, Int64s
from engine.clustering.features import Features
from engine.clustering.result import ClusterResult, feature_facts
from engine.clustering.result_tables import confusion_by_class, titled_apart
from engine.clustering.settings import ComparisonSettings
from engine.messages import Message, msg
from engine.results import Facts, Result, ResultColumn, ResultTable, Style, translated


@dataclass(frozen=True, eq=False)
class Method:
    title: Message
    result: ClusterResult  # of the first run
    runtimes: Floats  # of each run, from the prepared matrix to labels
    accuracies: Floats  # of each run; empty without a label

    @property
    def runtime(self) -> float:
        return float(np.median(self.runtimes))


@dataclass(frozen=True, eq=False)
class Measure:
    """One figure for each method; NaN where a method has none."""

    title: Message
    values: Floats
    tip: Message
    style: Style = Style.MEASURE
    higher_is_better: bool = True

    @property
    def best(self) -> Bools:
        top = np.nanmax(self.values) if self.higher_is_better else np.nanmin(self.values)
        return np.isclose(self.values, top, rtol=1e-9, atol=0)


@dataclass(frozen=True, eq=False, kw_only=True)
class ComparisonResult(Result):
    settings: ComparisonSettings
    features: Features
    methods: tuple[Method, ...]

    @property
    def title(self) -> Message:
        return msg("Comparison")

    @property
    def k(self) -> int:
        return self.methods[0].result.k

    def facts(self) -> Facts:
        facts = [
            *feature_facts(self.features, self.settings),
            (msg("Clusters"), self.k),
            (msg("Seed"), self.settings.seed),
            (msg("Repeats"), self.settings.repeats),
        ]
        for method in self.methods:
            if len(method.accuracies):
                outcome = msg(
                    "{share:.1%} right in {seconds:.3g} s",
                    share=method.accuracies.mean(),
                    seconds=method.runtime,
                )
            else:
                outcome = msg("{seconds:.3g} s", seconds=method.runtime)
            facts.append((method.title, outcome))
        return facts

    def measures(self) -> list[Measure]:
        """What the methods are compared by. Those that no method has are left out."""
        measures = [*self._accuracies(), self._runtime(), *self._agreement(), *self._shape()]
        return [measure for measure in measures if not np.isnan(measure.values).all()]

    def main_measure(self) -> Measure | None:
        """The accuracy or, without a label, the silhouette if there is one."""
        measure = [*self._accuracies(), *self._shape()][0]
        return None if np.isnan(measure.values).all() else measure

    def tables(self) -> Sequence[ResultTable]:
        return [self.comparison_table(), *self._score_tables(), self.members_table()]

    def comparison_table(self) -> ResultTable:
        columns = [
            ResultColumn(one.title, one.values, one.style, one.tip) for one in self.measures()
        ]
        scored = [found for method in self.methods if (found := method.result.agreement)]
        if scored and self.settings.repeats == 1:
            right = np.array([agreement.right for agreement in scored])
            title = msg("Right of {n}", n=scored[0].labelled)
            tip = msg("The labelled rows that are in the cluster matched to their class.")
            columns.insert(1, ResultColumn(title, right, tip=tip))
        names = ResultColumn(msg("Method"), translated([method.title for method in self.methods]))
        return ResultTable(self.title, [names, *columns], len(self.methods))

    def members_table(self) -> ResultTable:
        """The user's own rows, with their cluster by each method."""
        own = len(self.table.columns)
        members = [method.result.members_table() for method in self.methods]
        clusters = [
            titled_apart(replace(table.columns[own], title=method.title), self.table)
            for method, table in zip(self.methods, members, strict=True)
        ]
        return replace(members[0], columns=[*members[0].columns[:own], *clusters])

    def _score_tables(self) -> list[ResultTable]:
        """The confusion matrices, the classes and the misassigned rows, method below method."""
        results = [method.result for method in self.methods]
        if not (scored := [found for each in results if (found := each.agreement)]):
            return []
        with_rest = any(found.class_of_cluster.min() < 0 for found in scored)
        by_method = [
            (confusion_by_class(each, with_rest), *each.score_tables()[1:]) for each in results
        ]
        titles = [method.title for method in self.methods]
        return [_stacked(titles, tables) for tables in zip(*by_method, strict=True)]

    def _each(self, figure: Callable[[ClusterResult], float | None]) -> Floats:
        return np.array([figure(method.result) for method in self.methods], np.float64)

    def _accuracies(self) -> list[Measure]:
        if not self.methods[0].result.agreement:
            return []
        runs = np.array([method.accuracies for method in self.methods])
        tip = msg(
            "The share of labelled rows that the best match of clusters to classes gets right."
        )
        if self.settings.repeats == 1:
            return [Measure(msg("Accuracy"), runs[:, 0], tip, Style.PERCENT)]
        return [
            Measure(msg("Mean accuracy"), runs.mean(axis=1), tip, Style.PERCENT),
            Measure(msg("Best accuracy"), runs.max(axis=1), tip, Style.PERCENT),
            Measure(msg("Worst accuracy"), runs.min(axis=1), tip, Style.PERCENT),
        ]

    def _agreement(self) -> list[Measure]:
        ari = Measure(
            msg("Adjusted Rand"),
            self._each(lambda result: result.agreement.ari if result.agreement else None),
            msg("How far clusters and classes agree on pairs of rows: 1 is fully, 0 is by chance."),
        )
        nmi = Measure(
            msg("NMI"),
            self._each(lambda result: result.agreement.nmi if result.agreement else None),
            msg("Normalised mutual information: how much a cluster tells of the class, 0 to 1."),
        )
        return [ari, nmi]

    def _shape(self) -> list[Measure]:
        sampled = any(s.sampled for method in self.methods if (s := method.result.silhouette))
        silhouette = Measure(
            msg("Silhouette (sampled)") if sampled else msg("Silhouette"),
            self._each(lambda result: result.silhouette.mean if result.silhouette else None),
            msg("How much nearer rows are to their own cluster than to the next, from -1 to 1."),
        )
        sse = Measure(
            msg("Sum of squares"),
            self._each(lambda result: result.clusters.sse),
            msg("The squared distances from the rows to their centres, added up. Less is tighter."),
            higher_is_better=False,
        )
        return [silhouette, sse]

    def _runtime(self) -> Measure:
        return Measure(
            msg("Runtime") if self.settings.repeats == 1 else msg("Median runtime"),
            np.array([method.runtime for method in self.methods]),
            msg("Seconds from the prepared data to the clusters, without reading or scoring."),
            Style.SECONDS,
            higher_is_better=False,
        )


def _stacked(methods: Sequence[Message], tables: Sequence[ResultTable]) -> ResultTable:
    """One table for each method, all with the same columns, as one that names the method."""
    starts = np.cumsum([0, *(table.row_count for table in tables)])

    def owners(rows: Int64s) -> Int64s:
        return np.searchsorted(starts, rows, side="right") - 1

    def cells(place: int, rows: Int64s) -> pl.Series:
        owner = owners(rows)
        parts = [
            table.columns[place].take(rows[owner == at] - starts[at])
            for at, table in enumerate(tables)
        ]
        return pl.concat(parts).gather(owner.argsort(kind="stable").argsort())

    def names(rows: Int64s) -> pl.Series:
        return pl.Series(map(str, methods)).gather(owners(rows))

    columns = [
        ResultColumn(column.title, partial(cells, place), column.style, column.tip)
        for place, column in enumerate(tables[0].columns)
    ]
    return ResultTable(
        tables[0].title, [ResultColumn(msg("Method"), names), *columns], int(starts[-1])
    )
