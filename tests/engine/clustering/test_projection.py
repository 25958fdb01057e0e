import numpy as np
import polars as pl
import pytest
from sklearn.datasets import load_digits, load_iris
from sklearn.decomposition import PCA

from engine.clustering.components import principal_components
from engine.clustering.k_means import run_kmeans
from engine.clustering.projection import Projector
from engine.clustering.scene import make_scene
from engine.clustering.settings import FeatureSettings, KMeansSettings
from engine.control import Control
from engine.raster.camera import Camera
from engine.tables.table import Column, Kind, Role, Table

IRIS = dict(zip("abcd", load_iris().data.T, strict=True))


def scene_of(columns, directions=None, k=3, clustered=None, **chosen):
    series = [pl.Series(name, values, nan_to_null=True) for name, values in columns.items()]
    kinds = [Kind.NUMBER if each.dtype.is_numeric() else Kind.TEXT for each in series]
    table = Table(
        tuple(Column(s.name, kind, Role.FEATURE, s) for s, kind in zip(series, kinds, strict=True)),
        np.arange(len(series[0])) + 2,
    )
    settings = KMeansSettings(features=FeatureSettings(columns=clustered), k=k, **chosen)
    result = run_kmeans(table, settings, Control())
    return make_scene(result, Projector(result.features), directions, Control())


@pytest.mark.parametrize(("rows", "width"), [(500, 7), (120, 900)])
def test_components_agree_with_scikit_learn(rows, width):
    points = 1e6 + np.random.default_rng(0).normal(size=(rows, width)) / np.arange(1, width + 1)
    ours, theirs = principal_components(points, Control()), PCA(5, svd_solver="full").fit(points)
    assert ours.shares == pytest.approx(theirs.explained_variance_ratio_)
    assert ours.scores(points, 1) == pytest.approx(theirs.transform(points)[:, 1], abs=1e-6)


def test_the_first_view_is_of_the_two_columns_that_hold_the_clusters():
    random = np.random.default_rng(0)
    columns = {name: random.normal(size=300) for name in "abcdef"}
    columns["b"] += 9 * (np.arange(300) % 3 == 0)
    columns["e"] += 9 * (np.arange(300) % 3 == 1)
    assert scene_of(columns).directions == ["b", "e"]


def test_the_first_view_of_categories_is_of_two_that_differ_between_clusters():
    columns = {"noise": list("xy") * 30, "a": list("pqr") * 20, "b": list("stu") * 20}
    assert scene_of(columns).directions == ["a", "b"]


def test_ratings_are_spread_out_but_a_few_whole_numbers_stay_exact():
    many, few = (scene_of({"x": [1, 2, 3] * times}).rulers[0] for times in (40, 2))
    assert len(set(many.places)) == 120 and many.places.round().tolist() == [1, 2, 3] * 40
    assert "spread out" in str(many.title) and few.places.tolist() == [1, 2, 3] * 2


def test_a_wild_row_that_was_trimmed_does_not_shrink_the_view():
    columns = {name: np.append(values, 1e4) for name, values in IRIS.items()}
    assert scene_of(columns, ["a", "c"], trim_outliers=True).flat.bounds == (4.3, 7.9, 1, 6.9)


def test_the_first_view_is_of_components_where_no_two_columns_will_do():
    pixels = {f"p{index}": column for index, column in enumerate(load_digits().data.T)}
    assert scene_of(pixels, k=10).directions == [0, 1]


@pytest.mark.parametrize("directions", [["a", "b"], [0, 1], ["d", "a", 1]])
def test_a_centre_is_drawn_at_the_mean_of_its_points(directions):
    scene = scene_of({**IRIS, "a": IRIS["a"] * 1000}, directions, clustered=("a", "b", "c"))
    camera = Camera().turned(40, -25)
    cloud = scene.cloud(camera, scene.flat.shades)
    means = [[axis[cloud.shades == c].mean() for c in range(3)] for axis in (cloud.x, cloud.y)]
    assert scene.seen(scene.trail, camera)[:, -1] == pytest.approx(np.array(means))


def test_scaled_columns_are_plotted_in_their_own_units():
    scene = scene_of({**IRIS, "a": IRIS["a"] * 1000}, ["a", "b"])
    assert scene.result.features.scale == "zscore"
    assert np.array_equal(scene.flat.x, IRIS["a"] * 1000)


@pytest.mark.parametrize("size", [1e150, 1e-12])
def test_extreme_numbers_are_plotted_with_their_power_of_ten_in_the_title(size):
    ruler = scene_of({name: values * size for name, values in IRIS.items()}, ["a", "b"]).rulers[0]
    assert ruler.places == pytest.approx(IRIS["a"])
    assert str(ruler.title) == f"a (× {size:g})"


def test_one_column_is_spread_out_and_categories_gather_round_their_ticks():
    scene = scene_of({"colour": ["red", "green", "red", "blue"]}, k=3)
    assert scene.directions == ["colour", None]
    assert scene.rulers[0].categories.gather(scene.flat.x.round().astype(int)).to_list() == [
        *("red", "green", "red", "blue")
    ]
    assert len(set(scene.flat.y)) == 4


@pytest.mark.parametrize("directions", [["c", "a"], [0, 1]])
def test_a_clicked_centre_is_drawn_where_the_click_was(directions):
    scene, click = scene_of(IRIS, directions), np.array([2.5, 0.75])
    projector, control = scene.projector, Control()
    point = projector.point_at(scene.rulers, click, control)
    places = [projector.trail_along(r, point[None, None], None, control) for r in scene.rulers]
    assert np.ravel(places) == pytest.approx(click)
