import csv
import json
import os
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import openpyxl
import pytest

from engine import saved
from engine.cli import commands

POINTS = "id,x,y,class\n007,0,0,甲\n7,0,1,甲\n008,9,9,乙\n009,NA,8,乙\n010,9,8,乙\n"
LOG = "order,item\n1,茶\n1,milk\n2,茶\n2,milk\n3,茶\n3,=1+1\n4,jam\n"
AS_LOG = ["--layout", "log", "--basket", "order", "--item", "2", "--min-count", "2"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "points.csv").write_text(POINTS, "utf-8-sig")
    (tmp_path / "log.csv").write_text(LOG, "utf-8-sig")
    (tmp_path / "names.csv").write_text("item,title\n茶,Tea\nmilk,Milk\n", "utf-8-sig")


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        status = commands.main([str(argument) for argument in arguments])
        output, errors = capsys.readouterr()
        assert (status, errors) == (0, "")
        return output

    return run


@pytest.fixture
def answer(printed):
    return lambda *arguments: json.loads(printed(*arguments, "--json"))


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            sys.exit(commands.main(arguments))
        output, errors = capsys.readouterr()
        assert (stop.value.code in (1, 2), output, errors.count("\n")) == (True, "", 1)
        return errors

    return run


def program(*arguments, after=""):
    code = f"import sys, engine.cli.commands as cli; status = cli.main(); {after}sys.exit(status)"
    return [sys.executable, "-c", code, *arguments]


def test_inspect_describes_the_columns_and_the_first_rows(answer):
    found = answer("inspect", "points.csv")
    assert found["rows"] == 5
    assert found["columns"][1] == {"name": "x", "kind": "number", "role": "feature", "missing": 1}
    assert found["preview"][0] == ["007", "0", "0", "甲"]


def test_rows_can_be_filtered_and_roles_changed(answer):
    found = answer(
        "inspect", "points.csv", "--where", "class", "is", "乙", "--role", "y", "ignored"
    )
    assert (found["rows"], found["columns"][2]["role"]) == (3, "ignored")


def test_rules_and_groups_are_made_only_on_request(answer):
    plain = answer("patterns", "log.csv", *AS_LOG)
    counts = [
        plain[key] for key in ("baskets", "items", "itemset_count", "rule_count", "group_count")
    ]
    assert counts == [4, 4, 3, 0, 0]
    assert {"items": ["milk", "茶"], "count": 2} in plain["itemsets"]
    assert {"read", "prepare", "mine"} <= plain["seconds"].keys()
    full = answer("patterns", "log.csv", *AS_LOG, "--min-confidence", "90%", "--groups")
    rule = {"antecedent": ["milk"], "consequent": ["茶"], "count": 2, "confidence": 1}
    assert full["rules"] == [rule | {"lift": pytest.approx(4 / 3)}]
    assert full["groups"] == [["milk", "茶"]]


def test_a_names_file_gives_the_items_their_titles(answer):
    found = answer("patterns", "log.csv", *AS_LOG, "--names", "names.csv", "--groups")
    assert found["groups"] == [["Milk", "Tea"]]


@pytest.mark.parametrize(
    ("command", "setting", "value"),
    [
        ("patterns log.csv --min-support 7% --drop-single", "patterns.min_support", 0.07),
        ("patterns log.csv --kind closed --min-length 2 --max-length 3", "patterns.max_length", 3),
        ("patterns log.csv --recommend 2 --hide-redundant", "patterns.rules.recommend.top", 2),
        ("patterns log.csv --link jaccard --min-strength 0.5", "patterns.groups.link", "jaccard"),
        ("patterns log.csv --single-consequent", "patterns.rules.recommend", None),
        ("cluster points.csv --columns 2,y --no-label", "kmeans.features.columns", ("2", "y")),
        ("cluster points.csv --random-start --max-iter 1 --seed 4", "kmeans.start", "random"),
        ("cluster points.csv --method single --height 2", "hierarchical.linkage", "single"),
        ("compare points.csv --linkages ward --repeats 2", "comparison.linkages", ("ward",)),
    ],
)
def test_options_become_the_settings_that_are_saved(answer, command, setting, value):
    answer(*command.split(), "--save", "a.sheetmine")
    assert attrgetter(setting)(saved.load(Path("a.sheetmine")).analysis) == value


def test_a_file_of_format_1_still_gives_its_results(answer):
    found = answer("run", Path(__file__).with_name("format_1") / "shop.sheetmine")
    assert not any("changed" in note for note in found["notes"])
    assert found["patterns"]["groups"] == [["Milk", "绿茶"]]
    assert found["kmeans"]["labels"] == found["hierarchical"]["labels"] == [1, 1, 1, 1, 2, 2, 2]
    assert len(found["comparison"]["methods"]) == 2


def test_the_limit_shortens_only_what_is_printed(answer, tmp_path):
    found = answer("patterns", "log.csv", *AS_LOG, "--limit", "1", "--out", "out.csv")
    assert (len(found["itemsets"]), found["itemset_count"]) == (1, 3)
    assert len((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()) == 4


@pytest.mark.parametrize("method", [[], ["--method", "average"], ["--start-rows", "1,3"]])
def test_cluster_gives_each_row_a_label_or_null(answer, method):
    found = answer("cluster", "points.csv", *method)
    assert (found["labels"], found["sizes"]) == ([1, 1, 2, None, 2], [2, 2])
    assert (found["columns"], found["scale"]) == (["x", "y"], "none")
    assert (found["rows"], found["rows_clustered"]) == (5, 4)
    assert (found["sse"], found["accuracy"], found["ari"]) == pytest.approx((1, 1, 1))
    assert {"read", "prepare", "cluster"} <= found["seconds"].keys()
    assert any("left out" in note for note in found["notes"])


def test_the_workbook_gives_the_users_rows_back_with_their_clusters(printed):
    assert "Wrote 结果.xlsx" in printed("cluster", "points.csv", "--out", "结果.xlsx")
    book = openpyxl.load_workbook("结果.xlsx")
    assert dict(book["Summary"].values)["Source"] == "points.csv"
    header, *rows = book["Members"].values
    assert header[:5] == ("id", "x", "y", "class", "Cluster")
    assert [row[0] for row in rows] == ["007", "7", "008", "009", "010"]
    assert (rows[0][:6], rows[3][:5]) == (("007", 0, 0, "甲", 1, 0.5), ("009", "NA", 8, "乙", None))


def test_results_can_be_written_in_chinese(printed):
    printed("cluster", "points.csv", "--language", "zh_CN", "--out", "结果.xlsx")
    assert "Centres" in printed("cluster", "points.csv")
    assert "质心" in openpyxl.load_workbook("结果.xlsx").sheetnames


def test_one_table_can_be_chosen_for_csv(printed, tmp_path):
    printed("cluster", "points.csv", "--table", "centres", "--out", "out.csv")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["y"] for row in rows] == ["0.5", "8.5"]


def test_plain_output_is_aligned_tables_and_figures(printed):
    words = [line.split() for line in printed("cluster", "points.csv").splitlines()]
    assert ["Sum", "of", "squares", "1"] in words
    assert ["007", "0", "0", "甲", "1", "0.500"] in [line[:6] for line in words]


def test_a_saved_analysis_repeats_on_new_data(printed, answer, tmp_path):
    printed("cluster", "points.csv", "--cluster-names", "low,high", "--save", "a.sheetmine")
    assert answer("run", "a.sheetmine")["kmeans"]["labels"] == [1, 1, 2, None, 2]
    (tmp_path / "next.csv").write_text("id,x,y,class\n01,8,8,b\n02,1,1,a\n03,1,2,a\n")
    printed("run", "a.sheetmine", "--data", "next.csv", "--out", "out.xlsx")
    _, *rows = openpyxl.load_workbook("out.xlsx")["Members"].values
    assert [(row[0], "high" in row) for row in rows] == [("01", True), ("02", False), ("03", False)]


def test_cluster_names_never_lapse_without_a_word(printed, tmp_path):
    assert "a, b, c were not used" in printed("cluster", "points.csv", "--cluster-names", "a,b,c")
    named = printed("cluster", "points.csv", "--cluster-names", "a,b", "--save", "a.sheetmine")
    assert "not used" not in named
    (tmp_path / "next.csv").write_text("id,x,class\n01,8.5,b\n02,1,a\n03,1,a\n")
    assert "a, b were not used" in printed("run", "a.sheetmine", "--data", "next.csv")


def test_run_says_when_the_source_has_changed_or_gone(printed, refusal, tmp_path):
    printed("cluster", "points.csv", "--save", "a.sheetmine")
    (tmp_path / "points.csv").write_text(POINTS + "011,1,1,甲\n", "utf-8-sig")
    assert "has changed" in printed("run", "a.sheetmine", "--out", "out.xlsx")
    assert "not overwritten" in refusal(
        "run", "a.sheetmine", "--data", "log.csv", "--out", "points.csv"
    )
    (tmp_path / "points.csv").unlink()
    assert "--data" in refusal("run", "a.sheetmine", "--out", "out.xlsx")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("inspect gone.csv", "gone.csv"),
        ("inspect log.csv --encoding klingon", "klingon"),
        ("inspect log.csv --role item boss", "boss"),
        ("patterns log.csv --min-support 0", "above 0"),
        ("patterns log.csv --min-count 2 --min-support 0.1", "not both"),
        ("patterns log.csv --item price", "no column “price”"),
        ("patterns log.csv --out log.csv", "not overwritten"),
        ("patterns log.csv --names names.csv --out names.csv", "not overwritten"),
        ("cluster points.csv --k many", "--k"),
        ("cluster points.csv --k 9", "4"),
        ("cluster points.csv --method ward --start-rows 1,2", "does not apply to ward"),
        ("cluster points.csv --method ward --k 2 --height 1", "--k 2 or --height 1.0, not both"),
        ("cluster points.csv --start-rows 1,3 --random-start", "or --random-start, not both"),
        ("cluster points.csv --save names.csv", "must end in .sheetmine"),
        ("cluster points.csv --table nothing", "Members"),
        ("run log.csv --out out.xlsx", "not a saved analysis"),
        ("", "COMMAND"),
    ],
)
def test_a_mistake_gives_one_line_that_names_it(refusal, command, cause):
    assert cause in refusal(*command.split())


def test_advice_names_only_options_that_can_be_typed(refusal):
    assert "--k 4." in refusal("cluster", "points.csv", "--k", "9")
    too_high = ["--where", "x", "above", "99"]
    for filters in (too_high, ["--where", "y", "above", "0", *too_high]):
        assert "--where" not in refusal("cluster", "points.csv", *filters)


def test_a_fault_of_our_own_gives_no_traceback(refusal, monkeypatch):
    monkeypatch.delenv("SHEETMINE_DEBUG", raising=False)
    monkeypatch.setattr(commands, "load_table", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in refusal("inspect", "log.csv")


def test_inspect_needs_no_numba_and_its_json_survives_any_console():
    check = "assert not {'numba', 'scipy', 'PySide6'} & sys.modules.keys(); "
    command = program("inspect", "log.csv", "--json", after=check)
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert json.loads(output)["preview"][0] == ["1", "茶"]


def test_a_closed_pipe_and_a_narrow_encoding_are_no_error():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    finished = subprocess.run(
        program("inspect", "log.csv"),
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        stdout=writing_end,
        stderr=subprocess.PIPE,
    )
    os.close(writing_end)
    assert (finished.returncode, finished.stderr) == (0, b"")


@pytest.mark.parametrize(("method", "right"), [("kmeans", 134), ("average", 136), ("ward", 134)])
def test_iris(answer, public_data, method, right):
    found = answer("cluster", public_data / "clusters/iris-excel-xlsx.xlsx", "--method", method)
    assert found["accuracy"] == pytest.approx(right / 150)
    assert found["seconds"]["cluster"] > 0


def test_iris_comparison(answer, public_data):
    methods = answer("compare", public_data / "clusters/iris-excel-xlsx.xlsx")["methods"]
    assert methods[0]["sse"] == pytest.approx(78.851441)
    assert [round(150 * method["accuracy"]) for method in methods[:3]] == [134, 134, 136]


@pytest.mark.parametrize("seed", range(5))
def test_football(answer, public_data, seed):
    path = public_data / "clusters/football.csv"
    teams = [row[0] for row in answer("inspect", path)["preview"]]
    labels = dict(
        zip(teams, answer("cluster", path, "--k", 3, "--seed", seed)["labels"], strict=True)
    )
    clusters = [{team for team in teams if labels[team] == number} for number in (1, 2, 3)]
    assert (clusters[0], clusters[2]) == ({"日本", "韩国", "澳大利亚"}, {"印尼", "泰国"})


def test_groceries(answer, public_data):
    path = public_data / "baskets/groceries.csv"
    found = answer("patterns", path, "--min-count", 10, "--min-confidence", 0.8)
    assert (found["baskets"], found["itemset_count"], found["rule_count"]) == (9835, 13_492, 413)


def test_chess(answer, public_data):
    (path,) = (public_data / "fimi").glob("chess*")
    assert answer("patterns", path, "--min-count", 2500)["itemset_count"] == 11_493


def test_library_loans(answer, public_data):
    path = public_data / "baskets/library_loans.csv"
    found = answer("patterns", path, "--consecutive", "--min-count", 2, "--groups")
    figures = [found[key] for key in ("layout", "baskets", "itemset_count", "group_count")]
    assert figures == ["log", 5756, 1696, 83]
