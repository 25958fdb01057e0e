"""The options of sheetmine-cli.

An option's `dest` is the dotted name of the setting that it changes, and one that is not given
changes nothing. So the defaults are the settings' own, which are also the window's.
"""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from engine import saved
from engine.analysis import Job
from engine.cli.language import LANGUAGES
from engine.cli.parsing import Command, count, names, one_of, rows, share
from engine.clustering.settings import NO_LABEL, Linkage, Metric, Missing, Scale, Start
from engine.export.document import program_name
from engine.patterns.settings import GroupSettings, ItemsetKind, Layout, Link
from engine.tables.settings import Condition, Source
from engine.tables.table import Kind, Role


def make_parser() -> ArgumentParser:
    parser = Command(
        prog="sheetmine-cli",
        description="Find what goes together and what groups there are in a spreadsheet.",
        epilog="COL is a column's name or else its position. Positions and rows count from 1.",
    )
    parser.add_argument("--version", action="version", version=program_name())
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, text, groups in [
        ("inspect", "show how a file is read", [_file]),
        ("patterns", "find itemsets, rules and groups", [_file, _baskets, _mining, _output]),
        ("cluster", "cluster the rows", [_file, _features, _method, _output]),
        ("compare", "compare K-Means with linkages", [_file, _features, _comparison, _output]),
        ("run", "repeat a saved analysis", [_saved, _output]),
    ]:
        command = commands.add_parser(name, help=text, description=text, epilog=parser.epilog)
        for add_options in [*groups, _reading]:
            add_options(command)
        command.add_argument("--json", action="store_true", default=False, help="print JSON")
        command.add_argument("--language", choices=LANGUAGES, default="en", help="of the results")
    return parser


def _file(add: Command) -> None:
    add.add_argument("source", metavar="FILE", type=Source, help="a workbook, CSV or other table")


def _saved(add: Command) -> None:
    add.add_argument("analysis", metavar="ANALYSIS", type=Path, help="a .sheetmine file")
    add.option("--data FILE", "source", "use this file in place of the saved one", Source)
    add.option("--names FILE", "patterns.baskets.catalogue", "likewise for the names", Source)
    add.choice("--job", "job", "run this in place of all that had been run", Job)


def _output(add: Command) -> None:
    add.option("--out FILE", "out", "write all results: .xlsx, .html, or one table as .csv", Path)
    add.option("--table NAME", "table", "write only this table")
    add.option("--save FILE", "save", f"save the analysis as {saved.SUFFIX}", _saved_path)
    add.option("--limit N", "limit", "print at most N of a list (1000)", count, default=1000)


def _saved_path(text: str) -> Path:
    """The window knows a saved analysis by its ending, and no workbook must be mistaken for one."""
    if Path(text).suffix.lower() != saved.SUFFIX:
        raise ArgumentTypeError(f"'{text}' must end in {saved.SUFFIX}")
    return Path(text)


def _reading(add: Command) -> None:
    add.option("--sheet NAME", "reading.sheet", "the sheet to read")
    add.option("--encoding NAME", "reading.encoding", "of a text file, such as gbk")
    add.option("--separator C", "reading.separator", "of a text file; \\t is a tab", _separator)
    add.switch("--header", "reading.has_header", "the first row holds the column names")
    add.switch("--no-header", "reading.has_header", "the first row is data", False)
    add.switch("--keep-all-rows", "reading.keep_all_rows", "keep titles, notes and totals")
    add.option("--decimal .|,", "reading.decimal_mark", "the decimal mark")
    add.switch("--day-first", "reading.day_first", "03/04 is 3 April")
    add.switch("--month-first", "reading.day_first", "03/04 is 4 March", False)
    add.switch("--keep-spellings", "reading.merge_spellings", "keep 'Tea' and 'tea' apart", False)
    add.option("--column-kind COL KIND", "kinds", f"one of: {', '.join(Kind)}")
    add.option("--role COL ROLE", "roles", f"one of: {', '.join(Role)}")
    add.option("--where COL TEST VALUE", "filters", f"keep rows by: {', '.join(Condition)}")


def _separator(text: str) -> str:
    return text.replace("\\t", "\t")


def _baskets(add: Command) -> None:
    at = "patterns.baskets."
    add.choice("--layout", at + "layout", "how the table holds baskets", Layout)
    add.option("--basket COL[,COL]", at + "basket_columns", "what makes a basket", names)
    add.option("--item COL", at + "item_columns", "the items' column or columns", names)
    add.switch("--consecutive", at + "consecutive", "a basket is a run of rows with one key")
    add.switch("--drop-single", at + "drop_single", "drop baskets of one item")
    add.option("--list-separator C", at + "separator", "between the items in one cell")
    add.option("--ranges N", at + "ranges", "cut an attribute's numbers into N ranges", int)
    add.option("--category COL", at + "category_column", "the column of categories")
    add.option("--category-prefix TEXT", at + "category_prefix", "keep categories that start so")
    add.switch("--category-exact", at + "category_exact", "the prefix is the whole category")
    add.switch("--by-category", at + "by_category", "mine categories in place of items")
    add.option("--category-length N", at + "category_length", "use their first N characters", int)
    add.option("--names FILE", at + "catalogue", "a table of item ids and their names", Source)
    add.option("--names-sheet NAME", at + "catalogue_sheet", "the sheet that holds that table")
    add.option("--names-key COL", at + "catalogue_key", "its column of item ids")
    add.option("--name-column COL", at + "name_column", "the column of item names")


def _mining(add: Command) -> None:
    at = "patterns."
    add.option("--min-count N", at + "min_count", "least number of baskets", int)
    add.option("--min-support F", at + "min_support", "or their share: 0.01 or 1%%", share)
    add.choice("--kind", at + "kind", "which itemsets to list", ItemsetKind)
    add.option("--min-length N", at + "min_length", "fewest items in an itemset", int)
    add.option("--max-length N", at + "max_length", "most items in an itemset", int)
    add.option("--min-confidence F", at + "rules.min_confidence", "make rules", share)
    add.switch("--single-consequent", at + "rules.single_consequent", "one item after the arrow")
    add.switch("--hide-redundant", at + "rules.filter.hide_redundant", "of the rules listed")
    add.option("--recommend N", at + "rules.recommend.top", "recommend N items a basket", int)
    add.switch("--groups", at + "groups", "merge itemsets that share an item", GroupSettings())
    add.choice("--link", at + "groups.link", "the strength of a link in a group", Link)
    add.option("--min-strength F", at + "groups.min_strength", "drop weaker links", float)


def _features(add: Command) -> None:
    at = "cluster.features."
    add.option("--k K", "cluster.k", "the number of clusters (the label's classes, or 3)", int)
    add.option("--columns COL,...", at + "columns", "the columns to cluster by", names)
    add.option("--label COL", at + "label", "the known classes, to score against")
    add.switch("--no-label", at + "label", "use no label", NO_LABEL)
    add.choice("--scale", at + "scale", "how to scale the columns", Scale)
    add.choice("--missing", at + "missing", "what to do with missing values", Missing)
    add.option("--seed N", "cluster.seed", "of the random choices (0)", int)


def _method(add: Command) -> None:
    methods = [Job.KMEANS, *Linkage]
    add.option(f"--method {'|'.join(methods)}", "method", "kmeans by default", one_of(methods))
    add.option("--cluster-names A,B,...", "cluster.names", "a name for each cluster", names)
    add.option("--outlier-fence F", "cluster.outlier_fence", "in interquartile ranges (3)", float)
    add.option("--start-rows 1,51,101", "kmeans.start_rows", "plain K-Means from these rows", rows)
    add.switch("--random-start", "kmeans.start", "plain K-Means from random rows", Start.RANDOM)
    add.option("--max-iter N", "kmeans.max_iterations", "of K-Means (300)", int)
    add.switch("--trim-outliers", "kmeans.trim_outliers", "leave outliers out of K-Means' fit")
    add.choice("--metric", "hierarchical.metric", "the distance, for a linkage", Metric)
    add.option("--height F", "hierarchical.height", "cut the dendrogram here", float)
    add.option("--sample N", "hierarchical.sample", "link only N of the rows", int)


def _comparison(add: Command) -> None:
    def linkages(text: str) -> tuple[Linkage, ...]:
        return tuple(map(one_of(Linkage), names(text)))

    add.option("--linkages A,B,...", "comparison.linkages", f"of: {', '.join(Linkage)}", linkages)
    add.option("--repeats N", "comparison.repeats", "run each method N times", int)
