"""Times every other feature in the engine, at three sizes, and whole commands."""

import subprocess
import sysconfig
import time
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.clustering.comparison import compare_methods
from engine.clustering.hierarchical import run_hierarchical
from engine.clustering.k_means import run_kmeans
from engine.clustering.settings import (
    ComparisonSettings,
    FeatureSettings,
    HierarchicalSettings,
    KMeansSettings,
)
from engine.clustering.suggest import suggest_k
from engine.control import Control
from engine.export.document import result_section
from engine.export.write import write_export
from engine.patterns.analysis import find_patterns
from engine.patterns.preparation import make_baskets
from engine.patterns.settings import BasketSettings, PatternSettings
from engine.patterns.support import expect
from engine.tables.summary import summarise
from tests.benchmarks import made_up
from tests.benchmarks.case import scratch_file
from tests.benchmarks.files import load
from tests.benchmarks.made_up import customers, file_of, shop_log

SIZES = (1000, 100_000, 1_000_000)
MIXED = FeatureSettings(columns=("age", "income", "visits", "spend", "region"))


def reading(suffix, rows):
    return partial(load, file_of(customers, rows, suffix))


def on_table(make, work, settings, rows):
    table, given = load(file_of(make, rows)), () if settings is None else (settings,)
    return lambda: work(table, *given, Control())


def support_preview(rows):
    baskets = make_baskets(load(file_of(shop_log, rows)), BasketSettings(), Control())
    return lambda: expect(baskets, PatternSettings(min_count=3 + rows // 50_000), Control())


def recommending(rows):
    settings = PatternSettings(min_count=3 + rows // 10_000)
    found = find_patterns(load(file_of(shop_log, rows)), settings, Control()).rules
    return lambda: replace(found, recommendations=None).revised(found.settings, Control())


def exporting(suffix, rows):
    result = run_kmeans(load(file_of(customers, rows)), KMeansSettings(), Control())
    section = result_section(result)
    if suffix == ".csv":
        section = replace(section, tables=section.tables[:1])
    return lambda: write_export(scratch_file(f"out{suffix}"), [section], [], Control())


def command(name, make, rows):
    program = [Path(sysconfig.get_path("scripts")) / "sheetmine-cli"]
    line = [*program, name, file_of(make, rows)]
    return partial(subprocess.run, line, check=True, stdout=subprocess.DEVNULL)


LAYOUTS = {
    "a log": shop_log,
    "rows": made_up.basket_rows,
    "lists": made_up.basket_lists,
    "a 0/1 sheet": made_up.ticks,
    "attributes": customers,
}
FEATURES = {
    "Read CSV": partial(reading, ".csv"),
    "Read CSV in GBK": partial(reading, ".gbk.csv"),
    "Read xlsx": partial(reading, ".xlsx"),
    "Read Parquet": partial(reading, ".parquet"),
    "Column summaries": partial(on_table, customers, summarise, None),
    **{
        f"Baskets from {name}": partial(on_table, make, make_baskets, BasketSettings())
        for name, make in LAYOUTS.items()
    },
    "Support preview": support_preview,
    "FP-Growth, all defaults": partial(on_table, shop_log, find_patterns, PatternSettings()),
    "Recommendations for all": recommending,
    "K-Means, with scores": partial(on_table, customers, run_kmeans, KMeansSettings()),
    "k-prototypes": partial(on_table, customers, run_kmeans, KMeansSettings(features=MIXED)),
    "Suggest k": partial(on_table, customers, suggest_k, KMeansSettings()),
    "Ward, with scores": partial(on_table, customers, run_hierarchical, HierarchicalSettings()),
    "Report": partial(on_table, customers, compare_methods, ComparisonSettings()),
    **{f"Export to {kind}": partial(exporting, f".{kind}") for kind in ("xlsx", "csv", "html")},
    "Command: inspect": partial(command, "inspect", customers),
    "Command: patterns": partial(command, "patterns", shop_log),
    "Command: cluster": partial(command, "cluster", customers),
}


def best_time(run):
    """The best of up to three runs."""
    times = []
    while len(times) < 3 and sum(times) < 3:
        started = time.perf_counter()
        run()
        times.append(time.perf_counter() - started)
    return min(times)


def peak_bytes(run):
    """Counts numpy's arrays, which is all that the kernels use."""
    run()
    tracemalloc.start()
    held = run()
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held, kept, peak


def print_memory():
    from engine.clustering.kmeans.search import best_fit
    from engine.patterns.mining.fp_growth import mine_itemsets
    from tests.benchmarks.clusters import blobs

    for width in (2, 4, 16):
        points = blobs(1_000_000, width, 8)
        peak = peak_bytes(partial(best_fit, points, 8, 0, Control()))[2]
        print(f"K-Means, {width} columns: {1 + peak / points.nbytes:.1f} times its matrix in all")
    baskets = make_baskets(load(file_of(shop_log, 100_000)), BasketSettings(), Control()).lists
    found, kept, _ = peak_bytes(partial(mine_itemsets, baskets, 3, Control()))
    print(f"{len(found):,} itemsets: {kept / len(found):.0f} bytes each")


def main(wanted):
    print("| Feature |", *(f"{rows:,} rows, s |" for rows in SIZES))
    print("|---" * (len(SIZES) + 1) + "|")
    for name in filter(wanted, FEATURES):
        times = (best_time(FEATURES[name](rows)) for rows in SIZES)
        print(f"| {name} |", *(f"{seconds:.2g} |" for seconds in times), flush=True)
    if wanted("Memory"):
        print_memory()
