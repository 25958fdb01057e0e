"""Turns the options of a command into an analysis and the jobs to run on it."""

from argparse import ArgumentTypeError
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NamedTuple

from engine import saved
from engine.analysis import Analysis, Job, changed
from engine.cli.parsing import one_of
from engine.clustering.settings import Linkage, Start
from engine.control import Control
from engine.messages import Message, UserError, msg
from engine.patterns.rules.settings import RuleSettings
from engine.tables.settings import Condition, RowFilter, TableSettings
from engine.tables.table import Kind, Role

Options = Mapping[str, Any]

# Of each pair, one would silently overrule the other.
_RIVALS = (("cluster.k", "hierarchical.height"), ("kmeans.start_rows", "kmeans.start"))


class Plan(NamedTuple):
    analysis: Analysis
    jobs: tuple[Job, ...]
    sources: list[Path]  # what must not be overwritten
    notes: list[Message]


def make_plan(options: Options, control: Control) -> Plan:
    sections = {part.name for part in fields(Analysis)}
    changes = {name: value for name, value in options.items() if name.split(".")[0] in sections}
    if options["command"] == "run":
        return _saved_plan(options, changes, control)
    jobs: tuple[Job, ...] = ()
    if options["command"] == "patterns":
        jobs, changes = (Job.PATTERNS,), _only_what_is_asked(changes)
    elif options["command"] in ("cluster", "compare"):
        jobs = (_clustering_job(options),)
        changes |= _clustering_changes(options, jobs[0])
    analysis = changed(Analysis(), changes | _column_changes(options, TableSettings()))
    return Plan(analysis, jobs, list(saved.source_files(analysis).values()), [])


def _only_what_is_asked(changes: dict[str, Any]) -> dict[str, Any]:
    """Unlike the window, a command makes rules, recommendations and groups on request."""
    wants_rules = any(name.startswith("patterns.rules.") for name in changes)
    rules = RuleSettings(recommend=None) if wants_rules else None
    return {"patterns.rules": rules, "patterns.groups": None} | changes


def _clustering_job(options: Options) -> Job:
    if options["command"] == "compare":
        return Job.COMPARISON
    return Job.HIERARCHICAL if isinstance(options.get("method"), Linkage) else Job.KMEANS


def _clustering_changes(options: Options, job: Job) -> dict[str, Any]:
    for pair in _RIVALS:
        if all(name in options for name in pair):
            flags = (options["parser"].spell(name, options[name]) for name in pair)
            raise ArgumentTypeError(f"give {' or '.join(flags)}, not both")
    changes = {}
    for name, value in options.items():
        section, _, field = name.partition(".")
        if section in (Job.KMEANS, Job.HIERARCHICAL) and section != job:
            flag = options["parser"].spell(name, value)
            raise ArgumentTypeError(f"{flag} does not apply to {options.get('method', job)}")
        if section == "cluster":
            changes[f"{job}.{field}"] = value
    if job is Job.HIERARCHICAL:
        changes["hierarchical.linkage"] = options["method"]
    if "kmeans.start_rows" in options:
        changes["kmeans.start"] = Start.ROWS
    return changes


def _column_changes(options: Options, reading: TableSettings) -> dict[str, Any]:
    """The options that may be repeated. They add to what a saved analysis holds."""
    kinds = {name: one_of(Kind)(kind) for name, kind in options.get("kinds", [])}
    roles = {name: one_of(Role)(role) for name, role in options.get("roles", [])}
    filters = [
        RowFilter(name, one_of(Condition)(test), value)
        for name, test, value in options.get("filters", [])
    ]
    return {
        "reading.kinds": tuple((dict(reading.kinds) | kinds).items()),
        "reading.roles": tuple((dict(reading.roles) | roles).items()),
        "reading.filters": (*reading.filters, *filters),
    }


def _saved_plan(options: Options, changes: dict[str, Any], control: Control) -> Plan:
    stored = saved.load(options["analysis"])
    analysis = changed(stored.analysis, changes | _column_changes(options, stored.analysis.reading))
    jobs = (options["job"],) if "job" in options else stored.jobs
    if not jobs:
        raise UserError(msg("Nothing had been run when the analysis was saved. Give --job."))
    notes = []
    for problem in saved.file_problems(replace(stored, analysis=analysis), control):
        if problem.setting in changes:
            continue
        if problem.trouble is saved.Trouble.MISSING and problem.setting.startswith(
            ("source", *jobs)
        ):
            flag = options["parser"].spell(problem.setting, "FILE")
            raise UserError(
                msg("{problem} Give its place with {flag}.", problem=problem.message, flag=flag)
            )
        notes.append(problem.message)
    files = [*saved.source_files(stored.analysis).values(), *saved.source_files(analysis).values()]
    return Plan(analysis, jobs, [*files, options["analysis"]], notes)
