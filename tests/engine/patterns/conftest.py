import pytest

from engine.control import Control
from engine.patterns.analysis import find_patterns
from engine.patterns.baskets import name_lists
from engine.patterns.preparation import make_baskets
from engine.patterns.settings import BasketSettings, Layout, PatternSettings
from engine.tables.load import load_table
from engine.tables.settings import Source, TableSettings


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """The table of a file, or of text saved as a CSV file."""

    def read_table(source, **reading):
        if isinstance(source, str):
            path = tmp_path_factory.mktemp("table") / "table.csv"
            path.write_text(source, encoding="utf-8-sig")
            source = path
        return load_table(Source(str(source)), TableSettings(**reading), Control())

    return read_table


@pytest.fixture(scope="session")
def baskets_of(read):
    return lambda source, **settings: make_baskets(
        read(source), BasketSettings(**settings), Control()
    )


@pytest.fixture(scope="session")
def contents():
    """Baskets as lists of names."""
    return lambda baskets: name_lists(baskets.lists, baskets.item_names).to_list()


@pytest.fixture(scope="session")
def mine(read):
    """The patterns of baskets given as sequences of items. Rules and groups only if asked for."""

    def find(baskets, **settings):
        text = "items\n" + "".join(";".join(map(str, basket)) + "\n" for basket in baskets)
        table = read(text, has_header=True, separator="")
        settings = {"rules": None, "groups": None, **settings}
        listed = BasketSettings(layout=Layout.LIST, separator=";")
        return find_patterns(table, PatternSettings(listed, **settings), Control())

    return find
