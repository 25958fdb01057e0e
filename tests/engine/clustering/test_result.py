from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from sklearn import metrics
from sklearn.datasets import make_blobs

from engine.clustering.assign import assign_rows
from engine.clustering.k_means import run_kmeans
from engine.clustering.settings import FeatureSettings, KMeansSettings, Missing, Scale
from engine.control import Control
from engine.messages import UserError
from engine.tables.table import Column, Kind, Role


def run(table, **chosen):
    return run_kmeans(table, KMeansSettings(**chosen), Control())


def test_members_are_the_users_rows_in_order_and_rows_left_out_keep_their_place(table_of, cells):
    table = table_of(x=[None, 10.0, 1.0, None, 3.0, None])
    ids = Column("id", Kind.TEXT, Role.ID, pl.Series(["007", "7", "=1+1", None, "e", "f"]))
    result = run(replace(table, columns=(ids, *table.columns)), k=2)
    assert cells(result.members_table()) == {
        "id": ["007", "7", "=1+1", None, "e", "f"],
        "x": [None, 10.0, 1.0, None, 3.0, None],
        "Cluster": [None, 2, 1, None, 1, None],
        "Distance to centre": [None, 0.0, 1.0, None, 1.0, None],
    }
    assert result.row_labels().to_list() == [None, 2, 1, None, 1, None]


def test_a_column_of_the_users_called_cluster_keeps_its_title_to_itself(table_of, cells):
    members = cells(run(table_of(Cluster=[7, 7, 9]), k=2).members_table())
    assert (members["Cluster"], members["Cluster (new)"]) == ([7, 7, 9], [1, 1, 2])


def test_names_show_in_every_table_and_lapse_with_another_k(iris, cells):
    named = run(iris).renamed([" small ", "", "large"])
    assert [named.name(cluster) for cluster in range(3)] == ["small", "Cluster 2", "large"]
    assert cells(named.members_table())["Cluster name"][0] == "small"
    assert list(cells(named.score_tables()[0])) == ["class", "small", "Cluster 2", "large"]
    assert run_kmeans(iris, named.settings, Control()).name(2) == "large"
    assert run_kmeans(iris, replace(named.settings, k=4), Control()).name(2) == "Cluster 3"


def test_names_follow_their_centres_when_new_data_renumbers_the_clusters(table_of):
    def month(*incomes):
        return table_of(income=incomes, spending=[1, 2, 8, 9], card=["no", "no", "yes", "yes"])

    named = run(month(50, 51, 52, 53), k=2).renamed(["savers", "spenders"])
    later = run_kmeans(month(52, 53, 50, 51), named.settings, Control())
    assert later.row_labels().to_list() == [2, 2, 1, 1]
    assert later.names == ("spenders", "savers")
    by_income = replace(named.settings, features=FeatureSettings(columns=("income",)))
    assert run_kmeans(named.table, by_income, Control()).names == ()


def test_profiles_are_in_original_units_and_read_as_sentences(table_of, cells):
    table = table_of(
        income=[10, 12, 50, 52, 90, 92],
        spending=[9, 9, 5, 5, 1, 1],
        town=["Ayr", "Ayr", "Ayr", "Ayr", "Ely", "Ely"],
    )
    centres = cells(run(table).centres_table())
    assert centres["income"] == pytest.approx([11, 51, 91])
    assert centres["Description"][2] == "high income, low spending, town often Ely"
    assert cells(run(table, k=1).centres_table())["Description"] == ["close to the average"]


def test_the_score_tables_of_iris(iris, cells):
    confusion, classes, misassigned = map(cells, run(iris).score_tables())
    assert list(confusion.values())[1:] == [[50, 0, 0], [0, 48, 14], [0, 2, 36]]
    assert classes["Rows right"] == [50, 48, 36]
    assert misassigned["Row in the file"][:2] == [54, 79]
    assert misassigned["Assigned to"] == ["virginica"] * 2 + ["versicolor"] * 14


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("k", [2, 4, 7])
def test_precision_and_recall_are_those_of_scikit_learn_at_any_k(table_of, cells, k, seed):
    points, groups = make_blobs(150, centers=4, cluster_std=4, random_state=seed)
    label = [None if row % 7 == 0 else f"g{group}" for row, group in enumerate(groups)]
    result = run(table_of(points, label), k=k)
    _, classes, misassigned = map(cells, result.score_tables())
    match = dict(zip(classes["Cluster"], classes["class"], strict=True))
    pairs = zip(label, result.row_labels(), strict=True)
    truth, guess = np.array([(name, match.get(at, "none")) for name, at in pairs if name]).T
    precision, recall, _, _ = metrics.precision_recall_fscore_support(
        truth, guess, labels=classes["class"], zero_division=np.nan
    )
    np.testing.assert_allclose(np.array(classes["Precision"], float), precision)
    np.testing.assert_allclose(classes["Recall"], recall)
    assert result.agreement.accuracy == pytest.approx(metrics.accuracy_score(truth, guess))
    assert misassigned["class"] == truth[truth != guess].tolist()


def test_another_tables_rows_are_scaled_as_the_first_were(table_of, iris, iris_points, cells):
    result = run(iris, features=FeatureSettings(scale=Scale.ZSCORE)).renamed("abc")
    other = table_of(iris_points[100:])
    other = replace(other, columns=other.columns[::-1])
    assigned = cells(assign_rows(result, other, Control()).tables()[0])
    members = cells(result.members_table())
    assert assigned["Cluster name"] == members["Cluster name"][100:]
    assert assigned["Distance to centre"] == pytest.approx(members["Distance to centre"][100:])


@pytest.mark.parametrize(("missing", "gap"), [(Missing.LEAVE_OUT, None), (Missing.MEDIAN, 2)])
def test_assigning_copes_with_gaps_spellings_and_new_categories(table_of, cells, missing, gap):
    table = table_of(x=[0.0, 1.0, 9.0, 10.0, 11.0], town=["Ayr", "Ayr", "Ely", "Ely", "Ely"])
    result = run(table, k=2, features=FeatureSettings(missing=missing))
    other = table_of(x=[10.0, None, 0.0], town=["ELY ", "Ayr", "Rye"])
    assignment = assign_rows(result, other, Control())
    assigned = cells(assignment.tables()[0])
    assert assigned["Cluster"] == [2, gap, 1] and assigned["Distance to centre"][0] == 0
    assert "New categories" in str(assignment.notes[-1])


@pytest.mark.parametrize(
    ("other", "cause"), [({"y": [1.0]}, "“x”, which"), ({"x": ["one"]}, "does not hold numbers")]
)
def test_assigning_names_the_column_that_is_amiss(table_of, other, cause):
    with pytest.raises(UserError, match=cause):
        assign_rows(run(table_of(x=[1, 2, 3])), table_of(**other), Control())
