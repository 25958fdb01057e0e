"""From a table to the matrix that is clustered: columns, missing values and scaling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from engine.arrays import Bools, Floats, Int64s
from engine.clustering.axes import (
    Axis,
    CategoryAxis,
    NumberAxis,
    automatic_scale,
    axis_spans,
    build_matrix,
    scaled_axes,
    varying_numbers,
    working_unit,
)
from engine.clustering.classes import Classes, classes_of
from engine.clustering.columns import checked_columns, label_column
from engine.clustering.memory import room_for_features
from engine.clustering.settings import FeatureSettings, Missing, Scale
from engine.control import Control
from engine.messages import Message, Offer, UserError, msg
from engine.tables.table import Column, Kind, Role, Table, categorise

FILL_MISSING = Offer(msg("Fill gaps with the median"), {"features.missing": Missing.MEDIAN})


@dataclass(frozen=True, eq=False, kw_only=True)
class Features:
    """A *point* is a row of the table that takes part, in the coordinates of `axes`."""

    table: Table
    points: Floats
    rows: Int64s  # each point's row in the table, from 0
    axes: tuple[Axis, ...]
    scale: Scale  # never AUTO
    unit: float  # a distance between points times this is the one to report
    classes: Classes | None
    trimmed: Bools | None  # outliers that have no say in the scaling, the centres or the shape
    notes: tuple[Message, ...]
    offers: tuple[Offer, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(axis.name for axis in self.axes)

    @property
    def category_spans(self) -> tuple[tuple[int, int], ...]:
        spans = zip(self.axes, axis_spans(self.axes), strict=True)
        return tuple(span for axis, span in spans if isinstance(axis, CategoryAxis))

    def counted(self, by_point: NDArray[Any]) -> NDArray[Any]:
        """The entries of the points that are not trimmed."""
        return by_point if self.trimmed is None else by_point[~self.trimmed]

    def values(self, index: int) -> Floats:
        """Every point's value on one axis, in the original units."""
        return filled_values(self.axes[index], self.table, self.rows)

    def to_points(self, original: Floats) -> Floats:
        return build_matrix(self.axes, lambda index: original[:, index], len(original), Control())

    def to_original(self, points: Floats) -> Floats:
        spans = zip(self.axes, axis_spans(self.axes), strict=True)
        return np.column_stack([axis.decode(points[:, slice(*span)]) for axis, span in spans])

    def spelled(self, point: Floats) -> tuple[float | str, ...]:
        """A place in the matrix as the user would type it."""
        return tuple(
            float(value) if axis.categories is None else axis.categories[int(value)]
            for axis, value in zip(self.axes, self.to_original(point[None])[0], strict=True)
        )

    def row_names(self, points: Int64s) -> pl.Series:
        """The points' names or ids or, without any, their row numbers from 1."""
        rows = self.rows[points]
        numbers = pl.Series(rows + 1).cast(pl.String)
        ids = sorted(self.table.with_role(Role.ID), key=lambda column: column.kind is not Kind.TEXT)
        return ids[0].take(rows).text().fill_null(numbers) if ids else numbers


def prepare_features(
    table: Table, settings: FeatureSettings, control: Control, trimmed: Bools | None = None
) -> Features:
    with control.stage("prepare"):
        columns = checked_columns(table, settings)
        rows, notes = usable_rows(columns, settings.missing, control)
        axes = _unscaled_axes(table, columns, rows, trimmed, control)
        scale = automatic_scale(axes) if settings.scale == Scale.AUTO else settings.scale
        unit = working_unit(axes, scale)
        scaled = scaled_axes(axes, scale, unit)
        with room_for_features(len(rows), sum(axis.width for axis in axes)):
            points = encode_rows(scaled, table, rows, control)
        classes, label_notes = classes_of(table, label_column(table, settings), rows, columns)
        return Features(
            table=table,
            points=points,
            rows=rows,
            axes=scaled,
            scale=scale,
            unit=unit,
            classes=classes,
            trimmed=trimmed,
            notes=(*notes, *_axis_notes(axes, settings.scale, scale), *label_notes),
            offers=(FILL_MISSING,) if len(rows) < table.row_count else (),
        )


def usable_rows(
    columns: Sequence[Column], missing: Missing, control: Control
) -> tuple[Int64s, list[Message]]:
    """The rows that take part, and a note if any has a missing value."""
    complete = np.ones(len(columns[0].values), np.bool_)
    gappy = []
    for column in columns:
        control.check()
        values = column.values
        present = values.is_finite() if values.dtype.is_float() else values.is_not_null()
        present = present.fill_null(False)
        if not present.all():
            gappy.append(column.name)
            complete &= present.to_numpy()
    gaps = len(complete) - int(complete.sum())
    if not gaps:
        return np.arange(len(complete)), []
    if missing == Missing.MEDIAN:
        return np.arange(len(complete)), [
            msg(
                "Missing values in {n} {n:row|rows} were filled with the median, or the commonest "
                "category, of: {columns}.",
                n=gaps,
                columns=gappy,
            )
        ]
    if gaps == len(complete):
        problem = msg("Every row has a missing value in one of: {columns}.", columns=gappy)
        raise UserError(problem, FILL_MISSING)
    note = msg(
        "{n} {n:row was|rows were} left out for missing values in: {columns}.",
        n=gaps,
        columns=gappy,
    )
    return np.flatnonzero(complete), [note]


def encode_rows(axes: Sequence[Axis], table: Table, rows: Int64s, control: Control) -> Floats:
    return build_matrix(axes, lambda at: filled_values(axes[at], table, rows), len(rows), control)


def filled_values(axis: Axis, table: Table, rows: Int64s) -> Floats:
    column = table.column(axis.name)
    if isinstance(axis, CategoryAxis):
        values = axis.codes(column.text(), table.merge_spellings)
    else:
        values = column.numbers()
    values = _of_rows(values, rows)
    values[~np.isfinite(values)] = axis.fill
    return values


def _unscaled_axes(
    table: Table, columns: Sequence[Column], rows: Int64s, trimmed: Bools | None, control: Control
) -> list[Axis]:
    axes: list[Axis] = []
    for column in columns:
        control.progress(len(axes), len(columns))
        try:
            if column.kind is Kind.NUMBER:
                axes.append(NumberAxis.of(column.name, _of_rows(column.numbers(), rows), trimmed))
            else:
                values = categorise(column.text().gather(rows), table.merge_spellings)
                axes.append(CategoryAxis.of(column.name, values))
        except UserError as error:
            others = tuple(other.name for other in columns if other is not column)
            drop = Offer(msg("Leave “{name}” out", name=column.name), {"features.columns": others})
            raise UserError(error.message, drop) from None
    return axes


def _of_rows(values: Floats, rows: Int64s) -> Floats:
    return values if len(rows) == len(values) else values[rows]


def _axis_notes(axes: Sequence[Axis], asked: Scale, scale: Scale) -> list[Message]:
    notes = []
    if asked == Scale.AUTO and scale == Scale.ZSCORE:
        widest = max(varying_numbers(axes), key=lambda axis: axis.deviation)
        notes.append(
            msg(
                "The columns were scaled to z-scores, or “{name}” would have outweighed others.",
                name=widest.name,
            )
        )
    if constant := [axis.name for axis in axes if axis.constant]:
        notes.append(
            msg("A column with one value in every row has no effect: {names}.", names=constant)
        )
    return notes
