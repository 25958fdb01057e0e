import numpy as np
import polars as pl
import pytest
from sklearn.datasets import load_iris, make_blobs

from engine.tables.table import Column, Kind, Role, Table


def _table(points=(), label=None, **named):
    """Features x1, x2, ... from a matrix, further features by name, and a label called "class"."""
    cells = {f"x{at}": values for at, values in enumerate(np.transpose(points), 1)} | named
    columns = []
    for name, values in cells.items():
        series = pl.Series(values, nan_to_null=True)
        kind = Kind.TEXT if series.dtype == pl.String else Kind.NUMBER
        columns.append(Column(name, kind, Role.FEATURE, series))
    if label is not None:
        columns.append(Column("class", Kind.TEXT, Role.LABEL, pl.Series(label).cast(pl.String)))
    return Table(tuple(columns), np.arange(len(columns[0].values)) + 2, name="made up")


@pytest.fixture
def table_of():
    return _table


@pytest.fixture
def iris_points():
    return load_iris().data


@pytest.fixture
def iris_species():
    flowers = load_iris()
    return flowers.target_names[flowers.target].tolist()


@pytest.fixture
def iris(iris_points, iris_species):
    return _table(iris_points, iris_species)


@pytest.fixture
def blobs():
    """Points with no tied distances, and their true groups."""
    return make_blobs(200, 3, centers=4, cluster_std=2.0, random_state=5)


@pytest.fixture
def cells():
    """A result table as lists by column title."""

    def read(table):
        rows = np.arange(table.row_count)
        return {str(column.title): column.take(rows).to_list() for column in table.columns}

    return read
