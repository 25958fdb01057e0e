"""Itemsets and rules, from integer-coded baskets."""

from functools import partial
from itertools import pairwise

import numpy as np

from tests.benchmarks.case import OURS, Case, public_file


def baskets_of(name):
    from engine.control import Control
    from engine.patterns.preparation import make_baskets
    from engine.patterns.settings import BasketSettings
    from engine.tables.load import load_table
    from engine.tables.settings import Source, TableSettings

    table = load_table(Source(str(public_file(name))), TableSettings(), Control())
    return make_baskets(table, BasketSettings(), Control()).lists


def as_tuples(baskets):
    items = baskets.items.tolist()
    return [tuple(items[start:stop]) for start, stop in pairwise(baskets.starts.tolist())]


def as_matrix(baskets):
    from scipy.sparse import csr_matrix

    return csr_matrix((np.ones(len(baskets.items), bool), baskets.items, baskets.starts))


def summed(baskets, counts, lengths):
    """pyfim omits a set that is in every basket, so those are left out for everyone."""
    counts, lengths = np.asarray(counts, np.int64), np.asarray(lengths)
    kept = counts < baskets.size
    return kept.sum(), counts[kept].sum(), (counts * lengths)[kept].sum()


def our_itemsets(min_count, kind, baskets):
    from engine.control import Control
    from engine.patterns.mining.fp_growth import mine_itemsets

    return (
        lambda: mine_itemsets(baskets, min_count, Control(), kind),
        lambda found: summed(baskets, found.counts, found.lengths),
    )


def pyfim_itemsets(method, min_count, kind, baskets):
    import fim

    return (
        partial(getattr(fim, method), as_tuples(baskets), target=kind[0], supp=-min_count),
        lambda found: summed(baskets, [n for _, n in found], [len(items) for items, _ in found]),
    )


def rusket_itemsets(method, form, min_count, baskets):
    """Its Rust entry points, which return arrays and skip the data frame."""
    from rusket import _rusket

    matrix = as_matrix(baskets)
    given = [matrix.indptr.astype(np.int32), matrix.indices.astype(np.int32), matrix.shape[1]]
    if form == "dense":
        given = [matrix.toarray().view(np.uint8)]
    return (
        partial(getattr(_rusket, f"{method}_from_{form}"), *given, min_count),
        lambda found: summed(baskets, found[0], np.diff(found[1].astype(np.int64))),
    )


def itemset_case(name, file, min_count, kind="all", dense=False):
    contenders = {OURS: partial(our_itemsets, min_count, kind)}
    for method in ("fpgrowth", "eclat"):
        contenders[f"pyfim {method}"] = partial(pyfim_itemsets, method, min_count, kind)
        for form in ["csr", "dense"][: 1 + dense] if kind == "all" else []:
            contenders[f"rusket {method}, {form}"] = partial(
                rusket_itemsets, method, form, min_count
            )
    title = f"{kind.capitalize()} itemsets: {name}, count {min_count:,}"
    return Case(title, partial(baskets_of, file), contenders, 2)


def our_rules(min_count, confidence, single, baskets):
    from engine.control import Control
    from engine.patterns.mining.fp_growth import mine_itemsets
    from engine.patterns.rules.making import make_rules
    from engine.patterns.rules.settings import Measure, RuleSettings

    def run():
        itemsets = mine_itemsets(baskets, min_count, Control())
        rules = make_rules(itemsets, baskets.size, RuleSettings(confidence, single), Control())
        wanted = [measure for measure in Measure if measure is not Measure.P_VALUE]
        return dict(zip(wanted, rules.measures(wanted), strict=True))[Measure.LIFT]

    return run, lifts


def lifts(values):
    return len(values), np.sum(values)


def pyfim_rules(min_count, confidence, baskets):
    """Its support is the antecedent's unless mode "o" is given, and it has one consequent."""
    import fim

    options = {"supp": -min_count, "conf": 100 * confidence, "report": "acl", "mode": "o"}
    run = partial(fim.fpgrowth, as_tuples(baskets), target="r", zmin=2, **options)
    return run, lambda rules: lifts([rule[-1] for rule in rules])


def frame_rules(library, min_count, confidence, baskets):
    import pandas as pd
    import rusket
    from mlxtend import frequent_patterns

    matrix, module = as_matrix(baskets), rusket if library == "rusket" else frequent_patterns
    if library == "mlxtend":
        matrix = pd.DataFrame(matrix.toarray())
    measures = ["support", "confidence", "lift", "leverage", "conviction", "kulczynski"]

    def run():
        itemsets = module.fpgrowth(matrix, (min_count - 0.5) / baskets.size, use_colnames=False)
        return module.association_rules(
            itemsets, baskets.size, min_threshold=confidence - 1e-9, return_metrics=measures
        )

    return run, lambda rules: lifts(rules["lift"])


def rule_cases(name, file, min_count, confidence):
    given, make_input = (min_count, confidence), partial(baskets_of, file)
    title = f"{name}, count {min_count:,}, confidence {confidence}"
    single = {OURS: partial(our_rules, *given, True), "pyfim": partial(pyfim_rules, *given)}
    several = {OURS: partial(our_rules, *given, False)} | {
        library: partial(frame_rules, library, *given) for library in ("rusket", "mlxtend")
    }
    return [
        Case(f"Rules: {title}, one consequent", make_input, single, 2, 1e-4),
        Case(f"Rules: {title}", make_input, several, 2),
    ]


DATA = [
    ("chess", "fimi/chess.dat.gz", 1598),
    ("mushroom", "fimi/mushroom.dat.gz", 407),
    ("connect", "fimi/connect.dat.gz", 54046),
    ("groceries", "baskets/groceries.csv", 3),
    ("retail", "fimi/retail.dat.gz", 18),
    ("T10I4D100K", "fimi/T10I4D100K.dat.gz", 50),
    ("online retail", "baskets/online_retail.csv.gz", 130),
]
CASES = [
    *(itemset_case(*data, dense=place < 4) for place, data in enumerate(DATA)),
    *(itemset_case(*data, kind) for kind in ("closed", "maximal") for data in DATA),
    *rule_cases("groceries", "baskets/groceries.csv", 5, 0.3),
    *rule_cases("chess", "fimi/chess.dat.gz", 2500, 0.9),
]
