import pytest

from engine.analysis import changed, run_job
from engine.control import Control
from engine.tables.load import load_table
from gui.samples import FOOTBALL, IRIS, LOANS, RINGS


def result_of(sample, **changes):
    analysis = changed(sample.analysis, changes)
    table = load_table(analysis.source, analysis.reading, Control())
    return run_job(sample.job, table, analysis, Control())


def test_iris_gives_the_published_figures():
    result = result_of(IRIS)
    assert result.agreement.right == 134
    assert result.clusters.sse == pytest.approx(78.851441)


def test_the_football_teams_fall_into_the_published_tiers():
    result = result_of(FOOTBALL)
    teams = result.table.column("Team").values
    tiers = [
        {team.split()[0] for team in teams.filter(result.row_labels() == k)} for k in (1, 2, 3)
    ]
    assert {"日本", "韩国", "澳大利亚"} in tiers
    assert {"印尼", "泰国"} in tiers


def test_single_linkage_separates_the_rings_and_k_means_does_not():
    accuracy = {
        str(each.title): each.result.agreement.accuracy for each in result_of(RINGS).methods
    }
    assert accuracy["Single linkage"] == 1
    assert accuracy["K-Means"] < 0.6


def test_the_largest_groups_of_one_class_of_loans_are_its_eight_series_by_title():
    result = result_of(LOANS, **{"patterns.baskets.category_prefix": "I"})
    groups = [titles.split(", ") for titles in result.baskets.spell(result.groups.members)]
    series = [{title.rsplit(" ", 1)[0] for title in group} for group in groups]
    assert {"The Lantern Ferry"} in series
    assert [len(names) for names in series[:8]] == [1] * 8
