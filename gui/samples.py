"""The samples that the empty window offers. `python -m tests.tools.make_samples` writes them."""

from dataclasses import dataclass

from engine.analysis import Analysis, Job, changed
from engine.messages import Message, msg
from engine.tables.settings import Source
from resources import FOLDER

SAMPLE_FOLDER = FOLDER / "samples"


@dataclass(frozen=True)
class Sample:
    icon: str
    title: Message
    description: Message
    analysis: Analysis
    job: Job  # runs as the sample opens


def _source(name: str) -> Source:
    return Source(path=str(SAMPLE_FOLDER / name))


IRIS = Sample(
    "iris",
    msg("Iris flowers"),
    msg("150 flowers of three species. Can clustering tell them apart? Data: Anderson, Fisher."),
    Analysis(_source("iris.xlsx")),
    Job.KMEANS,
)
FOOTBALL = Sample(
    "football",
    msg("Asian football teams"),
    msg("Sort 16 national teams into three tiers by their results. Figures: CPDA."),
    Analysis(_source("football.xlsx")),
    Job.KMEANS,
)
LOANS = Sample(
    "loans",
    msg("Library loans"),
    msg("A made-up log of about 10,000 loans. Which titles are borrowed together?"),
    changed(
        Analysis(_source("made_up_loans.csv")),
        {"patterns.baskets.catalogue": _source("made_up_titles.xlsx")},
    ),
    Job.PATTERNS,
)
RINGS = Sample(
    "rings",
    msg("Two rings"),
    msg("Made-up points, on which single linkage succeeds where K-Means fails."),
    Analysis(_source("made_up_rings.csv")),
    Job.COMPARISON,
)
SAMPLES = (IRIS, FOOTBALL, LOANS, RINGS)
