"""The minimum support, as a count or a share, with the number of itemsets to expect."""

from dataclasses import replace

from engine.messages import tr
from engine.patterns.baskets import Baskets
from engine.patterns.settings import BasketSettings, PatternSettings
from engine.patterns.support import MOST_EXPECTED, Expectation, expect
from gui.views.basket_form import BasketForm
from gui.views.basket_survey import Surveyor
from gui.workspace import Workspace


class SupportForm(BasketForm):
    def __init__(self, workspace: Workspace, surveyor: Surveyor) -> None:
        super().__init__(workspace, surveyor)
        self._asked: tuple[Baskets | None, PatternSettings] | None = None
        self._expectation: Expectation | None = None
        self.on_refresh(self._count)
        self.count_box = self.number(
            "min_count",
            tr("Minimum count"),
            1,
            2e9,
            auto=tr("Auto"),
            chosen=lambda: self._expectation.min_count if self._expectation else None,
            live=True,
            tip=tr("An itemset is frequent if at least this many baskets hold it."),
        )
        self.share_box = self.number(
            "min_support",
            tr("or support"),
            1e-6,
            1,
            decimals=4,
            step=0.005,
            percent=True,
            auto=tr("Auto"),
            chosen=self._share,
            live=True,
            tip=tr("The same threshold as a share of all baskets."),
        )
        self.on_refresh(self._show_equivalent)
        self.expected = self.hint(self._wording)

    def _show_equivalent(self) -> None:
        """Once one box is filled in, the other is not automatic: it says the same in its terms."""
        for box, other in ((self.count_box, "min_support"), (self.share_box, "min_count")):
            if self.value(other) is not None and box.chosen is not None:
                box.setSpecialValueText(f"≈ {box.textFromValue(box.chosen)}{box.suffix()}")

    def _count(self) -> None:
        baskets = self.surveyor.survey.baskets
        # Only what bears on the number, so that other changes do not count again.
        settings = replace(
            self.workspace.analysis.patterns, baskets=BasketSettings(), rules=None, groups=None
        )
        if (baskets, settings) == self._asked:
            return
        self._asked, self._expectation = (baskets, settings), None
        if baskets is None:
            self.workspace.runner.cancel(self)
        else:
            self.workspace.runner.start(
                self, lambda control: expect(baskets, settings, control), self._keep, quiet=True
            )

    def _keep(self, expectation: Expectation) -> None:
        self._expectation = expectation
        self.refresh()

    def _share(self) -> float | None:
        baskets = self.surveyor.survey.baskets
        if baskets is None or self._expectation is None:
            return None
        return float(f"{self._expectation.min_count / baskets.count:.2g}")

    def _wording(self) -> str:
        if self._expectation is None:
            return "" if self.surveyor.survey.error else tr("Counting the itemsets…")
        if self._expectation.itemsets is None:
            return tr("Expect more than {n} itemsets.", n=MOST_EXPECTED)
        return tr("Expect {n} {n:itemset|itemsets}.", n=self._expectation.itemsets)
