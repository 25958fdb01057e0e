"""What each measure of a rule means, and its value from four counts of baskets."""

import math

import numpy as np

from engine.arrays import Floats
from engine.kernels import bare_kernel, inlined
from engine.messages import msg
from engine.patterns.rules.settings import Measure

TITLES = {
    Measure.COUNT: msg("Count"),
    Measure.SUPPORT: msg("Support"),
    Measure.CONFIDENCE: msg("Confidence"),
    Measure.LIFT: msg("Lift"),
    Measure.LEVERAGE: msg("Leverage"),
    Measure.CONVICTION: msg("Conviction"),
    Measure.KULCZYNSKI: msg("Kulczynski"),
    Measure.P_VALUE: msg("Fisher p"),
}
TIPS = {
    Measure.COUNT: msg("The number of baskets that hold both sides of the rule."),
    Measure.SUPPORT: msg("The share of all baskets that hold both sides of the rule."),
    Measure.CONFIDENCE: msg(
        "Of the baskets with the antecedent, the share that also hold the consequent."
    ),
    Measure.LIFT: msg(
        "How many times more often the two sides meet than they would by chance; 1 means no link."
    ),
    Measure.LEVERAGE: msg("The support less the support expected by chance; 0 means no link."),
    Measure.CONVICTION: msg(
        "How many times more often the rule would fail by chance; infinite if it never fails."
    ),
    Measure.KULCZYNSKI: msg("The mean of the confidences of the rule and of its reverse."),
    Measure.P_VALUE: msg(
        "The chance that unrelated sides would meet at least this often (Fisher's exact test, "
        "one-sided)."
    ),
}


def compute(
    measure: Measure, both: Floats, antecedent: Floats, consequent: Floats, total: int
) -> Floats:
    """Each ratio is one division of whole numbers, so one exactly on a threshold equals it."""
    match measure:
        case Measure.COUNT:
            return both
        case Measure.SUPPORT:
            return both / total
        case Measure.CONFIDENCE:
            return both / antecedent
        case Measure.LIFT:
            return both * total / (antecedent * consequent)
        case Measure.LEVERAGE:
            return (both * total - antecedent * consequent) / total**2
        case Measure.CONVICTION:
            expected, failures = antecedent * (total - consequent), (antecedent - both) * total
            convictions = np.full(len(both), np.inf)
            np.divide(expected, failures, convictions, where=failures > 0)
            return convictions
        case Measure.KULCZYNSKI:
            return both * (antecedent + consequent) / (2 * antecedent * consequent)
        case Measure.P_VALUE:
            return np.exp(log_p_values(both, antecedent, consequent, total))


def log_p_values(both: Floats, antecedent: Floats, consequent: Floats, total: int) -> Floats:
    """Logarithms still rank the p-values that are too small for a float."""
    logs = np.empty(len(both))
    _fisher(both, antecedent, consequent, float(total), logs)
    return logs


@bare_kernel
def _fisher(
    both: Floats, antecedent: Floats, consequent: Floats, total: float, logs: Floats
) -> None:
    """The upper tail of the hypergeometric distribution: `both` baskets or more."""
    for rule in range(len(both)):
        count, drawn, marked = both[rule], antecedent[rule], consequent[rule]
        if count * total > drawn * marked:
            logs[rule] = min(0.0, _log_tail(count, drawn, marked, total))
        elif count <= max(0.0, drawn + marked - total):
            logs[rule] = 0.0
        else:  # Fewer than `count` with the consequent is more than the rest without it.
            fewer = _log_tail(drawn - count + 1, drawn, total - marked, total)
            logs[rule] = math.log1p(-math.exp(fewer))


@inlined
def _log_tail(count: float, drawn: float, marked: float, total: float) -> float:
    """`count` is above the mean, so the terms fall and the sum can stop early."""
    first = _log_choose(marked, count) + _log_choose(total - marked, drawn - count)
    term = tail = 1.0
    while term > 1e-16 * tail:
        neither = total - marked - drawn + count
        term *= (marked - count) * (drawn - count) / ((count + 1) * (neither + 1))
        tail += term
        count += 1
    return first - _log_choose(total, drawn) + math.log(tail)


@inlined
def _log_choose(size: float, chosen: float) -> float:
    return math.lgamma(size + 1) - math.lgamma(chosen + 1) - math.lgamma(size - chosen + 1)
