"""Invents a library and a year of its loans: most books are rare, and series go out together."""

from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

LOANS = 10_000
READERS = 2_600
VOLUMES = ("I", "II", "III", "IV", "V")


class Shelf(NamedTuple):
    """Each field lists its choices, separated by bars. The class numbers follow China's scheme."""

    numbers: str
    series: str
    patterns: str
    subjects: str


SHELVES = (
    Shelf(
        "B0|B2|B5|B8",
        "Evening Talks on Ethics|A Slow Walk through Logic|Thinkers of the River Cities|"
        "The Patient Mind|Letters on Doubt",
        "On {}|Rethinking {}|The Puzzle of {}|Six Dialogues on {}|A Plain Guide to {}|"
        "Notes toward {}|The Uses of {}|Arguing about {}|{} Reconsidered|Living with {}",
        "Habit|Memory|Freedom|Attention|Virtue|Silence|Chance|Duty|Friendship|Belief|Regret|"
        "Fairness|Wonder|Courage|Solitude|Meaning|Trust|Reason|Desire|Hope",
    ),
    Shelf(
        "F0|F2|F7|F8",
        "Ledgers Made Clear|The Corner Shop Course|Markets from the Ground Up|Casebook of Small "
        "Firms|Money Step by Step",
        "{} for Small Firms|Cases in {}|{} in Hard Times|A First Course in {}|{} by the Numbers|"
        "Getting {} Right|The Logic of {}|{} without Jargon|Field Notes on {}|{} Worked Through",
        "Pricing|Auditing|Trade|Banking|Budgeting|Logistics|Taxation|Insurance|Retail|Hiring|"
        "Saving|Credit|Forecasting|Branding|Leasing|Exports|Bargaining|Costing|Payroll|Risk",
    ),
    Shelf(
        "H1|H31|H32|H36",
        "Harbour English|Stepping-Stone Japanese|French by the Kitchen Table|Listening Lab|"
        "Characters Stroke by Stroke|The Essay Ladder",
        "{} in Ten Minutes a Day|Drills in {}|{} for Travellers|Polishing Your {}|{} Aloud|"
        "A Pocket Book of {}|{} through Stories|Common Slips in {}|{} at Work|Second-Year {}",
        "English Idioms|English Grammar|Spoken French|German Verbs|Japanese Kana|Korean|Spanish|"
        "Russian|Cantonese|Italian|Arabic Script|Thai|Portuguese|Latin|Classical Chinese|Dutch|"
        "Swedish|Malay|Greek|Turkish",
    ),
    Shelf(
        "I24|I31|I56|I71",
        "The Lantern Ferry|Salt Road Chronicles|The Tea Hill Mysteries|Kites over Greywater|"
        "The Ninth Orchard|Sword of the Paper City|The Clockmaker's Nieces|Tidewatch",
        "The Last {}|A Winter at the {}|Beyond the {}|Letters from the {}|The Borrowed {}|"
        "Rain on the {}|The Keeper of the {}|Night Falls on the {}|Return to the {}|The Quiet {}|"
        "Two Summers by the {}|The Unfinished {}|Songs of the {}|The Copper {}",
        "Lighthouse|Ferry Landing|Plum Garden|Observatory|Bell Tower|Salt Marsh|Night Market|"
        "Boathouse|Tea Terrace|Signal Box|Paper Mill|Courtyard|Glasshouse|Footbridge|Caravan|"
        "Bakery|Reservoir|Pagoda|Tramline|Vineyard|Harbour Wall|Print Shop",
    ),
    Shelf(
        "K1|K2|K8|K9",
        "An Age of Canals|Dynasties at Table|Ports of the Southern Sea|Lives of the Mapmakers|"
        "The Long Frontier",
        "A Short History of {}|{} and Empire|The Age of {}|{} in Old Maps|How {} Changed Cities|"
        "In Search of {}|{} along the Coast|Five Centuries of {}|{} in Wartime|The People of {}",
        "Silk|Salt|Railways|Porcelain|Printing|Tea|Bridges|Rice|Bronze|Clocks|Shipbuilding|Jade|"
        "Cotton|Lamps|Coins|Walls|Horses|Ink|Fairs|Post Roads",
    ),
    Shelf(
        "TP1|TP30|TP31|TP39",
        "Programs by Hand|The Database Workshop|Networks Unplugged|Algorithms in Pictures|"
        "Build a Tiny Computer|Spreadsheet Craft",
        "{} from Scratch|{} by Example|Exercises in {}|{} for the Curious|A Workbook of {}|"
        "{} under the Hood|Weekend {}|{} Done Carefully|Small Projects in {}|Sketches of {}",
        "Compilers|Databases|Robotics|Graphics|Data Mining|Web Design|Testing|Cryptography|"
        "Search Engines|Simulation|Image Processing|Operating Systems|Game Design|Sensors|"
        "Automation|Parsing|Scheduling|Compression|Animation|Speech Processing",
    ),
)


class Book(NamedTuple):
    id: str
    title: str
    class_number: str


def make_library(chance):
    """The rows of the list of titles, and those of the loan log."""
    ids = iter(chance.sample(range(10_000, 100_000), 5_000))
    stock = [_stock(shelf, ids, chance) for shelf in SHELVES]
    readers = [f"R{number:04}" for number in range(1, READERS + 1)]
    chance.shuffle(readers)
    unread = iter(readers)
    visits = [
        (next(unread), [book for book in volumes if chance.random() < 0.85])
        for all_series, _ in stock
        for volumes in all_series
        for _ in range(chance.randint(18, 45))
    ]
    loans = sum(len(books) for _, books in visits)
    while loans < LOANS:
        _, singles = chance.choice(stock)
        books = chance.sample(singles, chance.choice((1, 1, 2, 2, 3)))
        visits.append((chance.choice(readers), books))
        loans += len(books)
    dated = [(date(2025, 1, 2) + timedelta(chance.randrange(360)), *visit) for visit in visits]
    log = [
        (reader, day.isoformat(), book.id, book.class_number)
        for day, reader, books in sorted(dated)
        for book in books
    ]
    books = [
        book for all_series, singles in stock for part in (*all_series, singles) for book in part
    ]
    return sorted((book.id, book.title) for book in books), log


def _stock(shelf, ids, chance):
    """A shelf's series, each a list of volumes, and its single books."""

    def class_number():
        subject = chance.choice(shelf.numbers.split("|"))
        return f"{subject}{chance.randint(1, 9)}/{chance.randint(10, 999)}"

    all_series = []
    for name in shelf.series.split("|"):
        number = class_number()
        volumes = enumerate(VOLUMES[: chance.randint(3, 5)], 1)
        all_series.append(
            [Book(f"b{next(ids)}", f"{name} {v}", f"{number}:{n}") for n, v in volumes]
        )
    singles = [
        Book(f"b{next(ids)}", pattern.format(subject), class_number())
        for pattern, subject in product(shelf.patterns.split("|"), shelf.subjects.split("|"))
    ]
    return all_series, singles
