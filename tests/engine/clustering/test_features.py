import datetime
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from sklearn.datasets import load_digits, load_wine
from sklearn.preprocessing import minmax_scale, scale

from engine.clustering.features import prepare_features
from engine.clustering.settings import NO_LABEL, FeatureSettings, Missing, Scale
from engine.control import Control
from engine.messages import UserError
from engine.tables.table import Column, Kind, Role


def prepare(table, **settings):
    return prepare_features(table, FeatureSettings(**settings), Control())


def said(features):
    return " ".join(map(str, features.notes))


def test_iris_and_digits_stay_unscaled_and_wine_is_scaled_with_a_note(table_of, iris):
    assert prepare(iris).scale == prepare(table_of(load_digits().data)).scale == Scale.NONE
    wine = prepare(table_of(load_wine().data))
    assert wine.scale == Scale.ZSCORE
    assert "z-scores" in said(wine) and "x13" in said(wine)


@pytest.mark.parametrize(("widest", "chosen"), [(10, Scale.NONE), (10.5, Scale.ZSCORE)])
def test_auto_scales_only_above_ten_times_the_lower_quartile(table_of, widest, chosen):
    deviations = np.array([0, 0, 0.01, 1, 2, 3, widest])
    assert prepare(table_of([deviations, -deviations])).scale == chosen


@pytest.mark.parametrize(("how", "oracle"), [(Scale.ZSCORE, scale), (Scale.MINMAX, minmax_scale)])
def test_scaling_agrees_with_scikit_learn_and_can_be_undone(table_of, blobs, how, oracle):
    features = prepare(table_of(blobs[0]), scale=how)
    np.testing.assert_allclose(features.points, oracle(blobs[0]), atol=1e-12)
    np.testing.assert_allclose(features.to_original(features.points), blobs[0])


def test_the_table_is_left_untouched(table_of, blobs):
    table = table_of(blobs[0].copy())
    prepare(table, scale=Scale.ZSCORE)
    assert table.columns[0].values.to_list() == blobs[0][:, 0].tolist()


def test_rows_with_a_missing_feature_are_left_out_and_counted(table_of):
    features = prepare(table_of(a=[1.0, None, 3.0, float("inf"), 10.0], b=[1, 2, 3, 4, 5]))
    assert features.rows.tolist() == [0, 2, 4]
    assert said(features) == "2 rows were left out for missing values in: a."
    assert features.offers[0].changes == {"features.missing": Missing.MEDIAN}


def test_gaps_are_filled_with_the_median_or_the_commonest_category(table_of):
    table = table_of(a=[1.0, None, 3.0, 10.0], colour=["red", "blue", "blue", None])
    features = prepare(table, missing=Missing.MEDIAN)
    assert [features.spelled(point) for point in features.points[[1, 3]]] == [
        (3.0, "blue"),
        (10.0, "blue"),
    ]


def test_when_no_row_is_complete_filling_is_offered(table_of):
    with pytest.raises(UserError, match="Every row has a missing value") as refusal:
        prepare(table_of(a=[1.0, None], b=[None, 2.0]))
    assert refusal.value.offers[0].changes == {"features.missing": Missing.MEDIAN}


def test_an_empty_column_is_no_feature_by_default_and_is_named_if_chosen(table_of):
    table = table_of(a=[1.0, 2.0], empty=np.full(2, np.nan))
    assert prepare(table).names == ("a",)
    with pytest.raises(UserError, match="“empty” has no values"):
        prepare(table, columns=("a", "empty"), missing=Missing.MEDIAN)


def test_a_column_chosen_as_the_label_stops_being_a_feature(table_of):
    features = prepare(table_of(a=[1.0, 2.0], b=[1, 2]), label="b")
    assert features.names == ("a",)
    assert features.classes.names.to_list() == ["1", "2"]


def test_the_label_can_be_switched_off(iris):
    features = prepare(iris, label=NO_LABEL)
    assert features.classes is None and len(features.names) == 4


def test_a_label_among_the_features_is_pointed_out(iris):
    assert "flatters the accuracy" in said(prepare(iris, columns=("x1", "class")))


def test_labels_that_differ_in_case_are_one_class_and_blanks_are_counted(table_of):
    features = prepare(table_of([[1], [2], [3], [4]], ["Cat", "cat ", "Cat", None]))
    assert features.classes.codes.tolist() == [0, 0, 0, -1]
    assert "1 spelling" in said(features) and "1 row has no label" in said(features)


def test_a_differing_category_costs_half_the_mean_variance(table_of):
    points = prepare(table_of(a=[0.0, 0.0, 4.0, 4.0], colour=["red", "blue", "red", "red"])).points
    assert ((points[0] - points[1]) ** 2).sum() == pytest.approx(2.0)


def test_free_text_is_refused_as_a_category_with_a_way_on(table_of):
    table = table_of(a=np.arange(300), remark=[f"remark {n}" for n in range(300)])
    with pytest.raises(UserError, match="“remark” has 300 different values") as refusal:
        prepare(table)
    assert refusal.value.offers[0].changes == {"features.columns": ("a",)}


def test_dates_are_refused_by_name(table_of):
    table = table_of(a=[1.0])
    day = Column("day", Kind.DATE, Role.FEATURE, pl.Series([datetime.date(2020, 1, 2)]))
    with pytest.raises(UserError, match="not dates: day"):
        prepare(replace(table, columns=(*table.columns, day)))


def test_a_table_of_categories_alone_is_offered_those(table_of):
    table = table_of(cap=["flat", "bell", "flat"])
    table = replace(table, columns=(replace(table.columns[0], role=Role.IGNORED),))
    with pytest.raises(UserError, match="No column") as refusal:
        prepare(table)
    assert refusal.value.offers[0].changes == {"features.columns": ("cap",)}
