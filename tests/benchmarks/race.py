"""Races Sheetmine against its peers.

Each contender has a process of its own, so that its threads and its memory are its alone, and
they take turns on the same cores.
"""

import os
import statistics
import sys
import time
import warnings
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import psutil

from tests.benchmarks import clusters, files, patterns
from tests.benchmarks.case import OURS

CASES = {case.name: case for module in (patterns, clusters, files) for case in module.CASES}


def peak_megabytes():
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1e3
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def measure(name, contender):
    """The median of 3 to 15 runs after one to warm up; a run of over 3 s is not repeated."""
    warnings.simplefilter("ignore")
    run, digest = CASES[name].contenders[contender](CASES[name].make_input())
    times, answer = [], None
    while len(times) < 4 or (len(times) < 16 and sum(times[1:]) < 1):
        answer = None
        started = time.perf_counter()
        answer = run()
        times.append(time.perf_counter() - started)
        if times[-1] > 3 and contender != OURS:
            break
    peak = peak_megabytes()
    return statistics.median(times[1:] or times), peak, np.array(digest(answer), float)


def race(case):
    outcomes = {}
    for contender in case.contenders:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            outcomes[contender] = process.submit(measure, case.name, contender).result()
    seconds, peak, answer = outcomes.pop(OURS)
    fastest = min(outcomes, key=lambda peer: outcomes[peer][0])
    its_seconds, its_peak, _ = outcomes[fastest]
    differing = [
        peer
        for peer, (_, _, theirs) in outcomes.items()
        if not np.allclose(theirs, answer, rtol=case.loose.get(peer, case.tolerance), atol=0)
    ]
    ratio = its_seconds / seconds
    print(
        f"| {case.name} | {seconds:.3g} | {fastest} {its_seconds:.3g} | {ratio:.1f}x "
        f"| {case.target:g}x{'' if ratio >= case.target else ', missed'} "
        f"| {peak:.0f} / {its_peak:.0f} |"
        + "".join(f" {peer} DIFFERS: {outcomes[peer][2]} for {answer}" for peer in differing),
        flush=True,
    )
    return ratio, not differing


def main(wanted):
    if "SHEETMINE_DATA" not in os.environ:
        return "Set SHEETMINE_DATA to the folder of public data: see docs/speed.md."
    print("| Work | Sheetmine, s | Fastest peer, s | Ratio | Target | Peak MB, ours / its |")
    print("|---|---|---|---|---|---|")
    ratios, all_agree = defaultdict(list), True
    for name in filter(wanted, CASES):
        ratio, agree = race(CASES[name])
        ratios[name.split(":")[0]].append(ratio)
        all_agree &= agree
    for family, found in ratios.items():
        if len(found) > 1:
            print(f"{family}: geometric mean {statistics.geometric_mean(found):.1f}x")
    return None if all_agree else "Some answers differ."
