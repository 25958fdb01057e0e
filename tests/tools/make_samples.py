"""Writes resources/samples: `python -m tests.tools.make_samples`."""

import csv
import math
import random

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from sklearn.datasets import load_iris

from gui.samples import SAMPLE_FOLDER
from tests.tools.made_up_library import make_library

TEAMS = [
    ("中国 China", 0.29, 1, 1),
    ("日本 Japan", 0.29, 0.18, 0.58),
    ("韩国 South Korea", 0.12, 0.3, 0.54),
    ("印尼 Indonesia", 1, 1, 1),
    ("澳大利亚 Australia", 0.06, 0.42, 0.6),
    ("朝鲜 North Korea", 0.53, 0.64, 0.8),
    ("伊拉克 Iraq", 0.24, 1, 0.8),
    ("泰国 Thailand", 1, 1, 1),
    ("伊朗 Iran", 0.29, 0.8, 0.56),
    ("沙特 Saudi Arabia", 0.53, 0.8, 1),
    ("阿联酋 UAE", 0.18, 0.8, 1),
    ("卡塔尔 Qatar", 0.53, 0.8, 0.8),
    ("乌兹别克斯坦 Uzbekistan", 0.29, 0.8, 0.8),
    ("巴林 Bahrain", 0.53, 0.8, 1),
    ("阿曼 Oman", 0.53, 1, 0.8),
    ("约旦 Jordan", 0.53, 1, 0.8),
]


def write_workbook(name, sheet_title, header, rows, about):
    workbook = Workbook()
    sheet = workbook.active
    sheet.title = sheet_title
    for row in [header, *rows]:
        sheet.append(row)
    for number, cells in enumerate(sheet.columns, 1):
        cells[0].font = Font(bold=True)
        width = max(len(str(cell.value)) for cell in cells) + 4
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "A2"
    workbook.create_sheet("About").append([about])
    workbook.properties.creator = "Sheetmine"
    workbook.save(SAMPLE_FOLDER / name)


def write_csv(name, header, rows):
    with (SAMPLE_FOLDER / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def iris_rows():
    iris = load_iris()
    species = iris.target_names[iris.target].tolist()
    return [[*sizes, name] for sizes, name in zip(iris.data.tolist(), species, strict=True)]


def ring_rows(chance):
    """Spread evenly around each ring, so that no gap within one is as wide as that between them."""
    rows = []
    for name, radius, count in (("inner", 1, 120), ("outer", 3, 280)):
        for place in range(count):
            angle = math.tau * (place + chance.random()) / count
            reach = chance.gauss(radius, 0.14)
            rows.append(
                [round(reach * math.cos(angle), 3), round(reach * math.sin(angle), 3), name]
            )
    chance.shuffle(rows)
    return rows


def main():
    SAMPLE_FOLDER.mkdir(exist_ok=True)
    write_workbook(
        "iris.xlsx",
        "Iris",
        ["Sepal length", "Sepal width", "Petal length", "Petal width", "Species"],
        iris_rows(),
        "Measured in centimetres by Edgar Anderson, and published by R. A. Fisher in 1936. "
        "From the copy in scikit-learn.",
    )
    write_workbook(
        "football.xlsx",
        "Teams",
        ["Team", "x", "y", "z"],
        TEAMS,
        "CPDA's figures for 16 Asian teams, via the K9A2/DataMining repository. Lower is better.",
    )
    titles, loans = make_library(random.Random(1))
    write_workbook(
        "made_up_titles.xlsx", "Titles", ["Book", "Title"], titles, "All these titles are made up."
    )
    write_csv("made_up_loans.csv", ["Reader", "Date", "Book", "Class number"], loans)
    write_csv("made_up_rings.csv", ["x", "y", "Ring"], ring_rows(random.Random(2)))


if __name__ == "__main__":
    main()
