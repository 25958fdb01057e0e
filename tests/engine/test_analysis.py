import pytest

from engine.analysis import Analysis, changed
from engine.messages import UserError
from engine.patterns.settings import PatternSettings


def test_a_dotted_name_changes_one_nested_setting():
    analysis = changed(Analysis(), {"kmeans.k": 4, "kmeans.features.label": "class"})
    assert (analysis.kmeans.k, analysis.kmeans.features.label) == (4, "class")
    assert analysis.hierarchical == Analysis().hierarchical


def test_settings_that_exclude_each_other_are_swapped_in_one_step():
    settings = changed(PatternSettings(min_count=5), {"min_support": 0.1, "min_count": None})
    assert settings == PatternSettings(min_support=0.1)


def test_a_change_inside_a_part_that_is_off_switches_it_on():
    settings = changed(PatternSettings(rules=None), {"rules.min_confidence": 0.5})
    assert settings.rules.min_confidence == 0.5


def test_changed_settings_are_checked():
    with pytest.raises(UserError, match="support"):
        changed(Analysis(), {"patterns.min_support": 0})
