"""Whole jobs on made-up files of 270,000 rows."""

from functools import partial
from itertools import pairwise

import numpy as np

from tests.benchmarks.case import OURS, Case, scratch_file

ROWS = 270_000


def loan_log():
    """Visits of about two books. Most books are rare, and some come in series of three."""
    import polars as pl

    log, titles = scratch_file("loans.csv"), scratch_file("titles.csv")
    if not log.exists():
        rng, books = np.random.default_rng(0), 200_000
        visit = np.cumsum(rng.random(ROWS) < 0.5)
        book = (books * rng.random(ROWS) ** 2).astype(int)
        series = (rng.random(ROWS) < 0.06)[visit]
        book[series] = (3 * rng.integers(3000, size=ROWS)[visit] + np.arange(ROWS) % 3)[series]
        reader = (rng.integers(1, 29_999, size=ROWS).cumsum() % 30_000)[visit]
        ids = pl.Series([f"b{1_000_000 + number * 7919 % books}" for number in range(books)])
        classes = pl.Series([f"{'BFHIKOT'[n % 7]}{n % 997}/{n % 89}" for n in range(books)])
        readers = [f"R{number:05}" for number in reader]
        pl.DataFrame({"reader": readers, "book": ids[book], "class": classes[book]}).write_csv(log)
        names = [f"书名 {number}" for number in range(books)]
        pl.DataFrame({"book": ids, "title": names}).write_csv(titles)
    return log, titles


def group_digest(groups):
    return len(groups), sum(len(title) * len(group) for group in groups for title in group)


def load(path):
    from engine.control import Control
    from engine.tables.load import forget_files, load_table
    from engine.tables.settings import Source, TableSettings

    forget_files()
    return load_table(Source(str(path)), TableSettings(), Control())


def our_groups(files):
    from engine.control import Control
    from engine.patterns.analysis import find_patterns
    from engine.patterns.baskets import name_lists
    from engine.patterns.settings import BasketSettings, PatternSettings
    from engine.tables.settings import Source

    log, titles = files
    baskets = BasketSettings(consecutive=True, catalogue=Source(str(titles)))

    def run():
        result = find_patterns(load(log), PatternSettings(baskets, 2, rules=None), Control())
        return name_lists(result.groups.members, result.baskets.item_names).to_list()

    return run, group_digest


def scripted_groups(files):
    import fim
    import pandas as pd
    from scipy.sparse import coo_matrix, csgraph

    def run():
        log, titles = (pd.read_csv(path, engine="pyarrow") for path in files)
        codes, books = pd.factorize(log["book"])
        starts = [*np.flatnonzero(log["reader"].ne(log["reader"].shift()).fillna(True)), len(log)]
        codes = codes.tolist()
        visits = [codes[start:stop] for start, stop in pairwise(starts)]
        pairs = np.array([pair for pair, _ in fim.fpgrowth(visits, supp=-2, zmin=2, zmax=2)])
        links = coo_matrix((np.ones(len(pairs)), pairs.T), shape=(len(books), len(books)))
        linked = np.unique(pairs)
        names = titles.set_index("book")["title"].reindex(books[linked])
        groups = {}
        for group, name in zip(csgraph.connected_components(links)[1][linked], names, strict=True):
            groups.setdefault(group, []).append(name)
        return list(groups.values())

    return run, group_digest


def sales_workbook():
    import pandas as pd

    path = scratch_file("sales.xlsx")
    if not path.exists():
        rng = np.random.default_rng(0)
        columns = {
            "invoice": 500_000 + np.arange(ROWS) // 9,
            "product": [f"product {number}" for number in rng.integers(4000, size=ROWS)],
            "quantity": rng.integers(1, 50, size=ROWS),
            "price": rng.integers(10, 9999, size=ROWS) / 100,
            "day": np.datetime64("2024-01-01") + rng.integers(700, size=ROWS),
        }
        pd.DataFrame(columns).to_excel(path, index=False, engine="xlsxwriter")
    return path


def frame_digest(frame):
    return *frame.shape, frame["price"].sum(), frame["quantity"].sum()


def our_reading(path):
    import polars as pl

    return partial(load, path), lambda table: frame_digest(
        pl.DataFrame({column.name: column.values for column in table.columns})
    )


def pandas_reading(path):
    import pandas as pd

    return partial(pd.read_excel, path, engine="calamine"), frame_digest


def written_digest(_):
    import pandas as pd

    return frame_digest(pd.read_excel(scratch_file("out.xlsx"), "Sales", engine="calamine"))


def our_export(path):
    from engine.control import Control
    from engine.export.document import Section
    from engine.export.write import write_export
    from engine.messages import msg
    from engine.own_columns import own_column
    from engine.results import ResultTable

    table = load(path)
    rows = ResultTable(msg("Sales"), list(map(own_column, table.columns)), table.row_count)
    sections = [Section(rows.title, [rows])]
    return lambda: write_export(scratch_file("out.xlsx"), sections, [], Control()), written_digest


def pandas_export(engine, path):
    import pandas as pd

    frame, target = pd.read_excel(path, engine="calamine"), scratch_file("out.xlsx")
    run = partial(frame.to_excel, target, sheet_name="Sales", index=False, engine=engine)
    return run, written_digest


CASES = [
    Case(
        "Loan log: 270,000 rows of CSV to titled groups",
        loan_log,
        {OURS: our_groups, "pandas, pyfim and SciPy": scripted_groups},
        3,
    ),
    Case(
        "Open a workbook: 270,000 x 5",
        sales_workbook,
        {OURS: our_reading, "pandas, calamine": pandas_reading},
        2,
    ),
    *(
        Case(
            f"Export against {engine}: 270,000 x 5",
            sales_workbook,
            {OURS: our_export, f"pandas, {engine}": partial(pandas_export, engine)},
            target,
        )
        for engine, target in [("openpyxl", 1.5), ("xlsxwriter", 1)]
    ),
]
