"""Carries out one command, and keeps any failure to one line."""

import errno
import io
import json
import os
import sys
from argparse import ArgumentTypeError
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from typing import Any

from polars.exceptions import PanicException

from engine import saved
from engine.analysis import Job, changed, run_job
from engine.cli.language import use_language
from engine.cli.options import make_parser
from engine.cli.parsing import Command
from engine.cli.plan import Options, Plan, make_plan
from engine.cli.records import Record, result_record, table_record
from engine.cli.text import printable, section_lines, table_section
from engine.control import Control
from engine.export.document import Section, result_section
from engine.export.target import check_target
from engine.export.write import check_export, write_export
from engine.messages import Message, Offer, UserError, msg
from engine.results import Result
from engine.tables.load import load_table
from engine.tables.table import Table

_NAMED_JOBS = {Job.KMEANS, Job.HIERARCHICAL}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = vars(make_parser().parse_args(arguments))
    use_language(options["language"])
    try:
        _print(_interruptibly(options))
        return 0
    except ArgumentTypeError as error:
        options["parser"].error(str(error))
    except UserError as error:
        problem = " ".join([str(error.message), *_advice(error.offers, options["parser"])])
    except KeyboardInterrupt:
        problem = "Stopped."
    except MemoryError:
        problem = "There is not enough memory for this."
    except (Exception, PanicException) as error:
        if os.environ.get("SHEETMINE_DEBUG"):
            raise
        problem = f"Unexpected error, {error!r}. Set SHEETMINE_DEBUG=1 to see where."
    print(f"sheetmine-cli: {printable(problem)}", file=sys.stderr)
    return 1


def _interruptibly(options: Options) -> str:
    """Work in a thread, because a kernel sees a cancel but not Ctrl+C."""
    control = Control()
    with ThreadPoolExecutor(1) as pool:
        output = pool.submit(_carry_out, options, control)
        try:
            while not output.done():
                wait([output], timeout=0.1)
        finally:
            control.cancel()
    return output.result()


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes once more as it exits, and would report this again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError) and error.errno != errno.EINVAL:  # Windows' form
            raise UserError(
                msg("The output could not be written ({reason}).", reason=error.strerror)
            ) from error


def _carry_out(options: Options, control: Control) -> str:
    plan = make_plan(options, control)
    if "out" in options:
        check_export(options["out"], plan.sources)
    if "save" in options:
        check_target(options["save"], plan.sources)
    table = load_table(plan.analysis.source, plan.analysis.reading, control)
    read_seconds, results = dict(control.seconds), {}
    for job in plan.jobs:
        control.seconds = dict(read_seconds)
        results[job] = run_job(job, table, plan.analysis, control)
    sections = [result_section(result, *plan.notes) for result in results.values()]
    if "table" in options:
        sections = _only_table(sections, options["table"])
    notes = [*plan.notes, *table.notes, *(n for result in results.values() for n in result.notes)]
    notes += _unused_names(results)
    notes += _write_files(options, _with_names_placed(plan, results), sections, control)
    offers = [offer for remark in table.remarks for offer in remark.offers]
    offers += [offer for result in results.values() for offer in result.offers]
    remarks = list(dict.fromkeys([*map(str, notes), *_advice(offers, options["parser"])]))
    if options["json"]:
        record = _record(options, table, results, control) | {"notes": remarks}
        return json.dumps(record, ensure_ascii=getattr(sys.stdout, "encoding", "") != "utf-8")
    limit = 0 if "out" in options else options.get("limit", sys.maxsize)
    shown = sections or [table_section(table)]
    lines = [line for section in shown for line in section_lines(section, limit)]
    return "\n".join([*lines, *map(printable, remarks)]).rstrip()


def _unused_names(results: Mapping[Job, Any]) -> list[Message]:
    return [
        msg(
            "The cluster names {names} were not used: they are for another number of clusters, "
            "or for other columns.",
            names=[name for name in result.settings.names if name],
        )
        for job, result in results.items()
        if job in _NAMED_JOBS and any(result.settings.names) and not result.names
    ]


def _with_names_placed(plan: Plan, results: Mapping[Job, Any]) -> Plan:
    """Cluster names are saved with their centres, so that on new data they find their clusters."""
    for job in results.keys() & _NAMED_JOBS:
        naming = results[job].naming(results[job].names)
        changes = {f"{job}.{name}": value for name, value in naming.items()}
        plan = plan._replace(analysis=changed(plan.analysis, changes))
    return plan


def _only_table(sections: Sequence[Section], name: str) -> list[Section]:
    for section in sections:
        for table in section.tables:
            if str(table.title).casefold() == name.casefold():
                return [replace(section, tables=[table])]
    titles = [table.title for section in sections for table in section.tables]
    raise UserError(
        msg("There is no table “{name}”. The tables are: {names}.", name=name, names=titles)
    )


def _write_files(
    options: Options, plan: Plan, sections: Sequence[Section], control: Control
) -> list[Message]:
    notes = []
    if path := options.get("out"):
        notes += write_export(path, sections, plan.sources, control, "table" not in options)
        notes.append(msg("Wrote {path}.", path=path))
    if path := options.get("save"):
        saved.save(path, saved.Saved(plan.analysis, plan.jobs), control)
        notes.append(msg("Wrote {path}.", path=path))
    return notes


def _record(options: Options, table: Table, results: dict[Job, Result], control: Control) -> Record:
    if not results:
        return table_record(table) | {"seconds": control.seconds}
    records: Record = {
        job: result_record(job, result, options["limit"]) | {"seconds": dict(result.seconds)}
        for job, result in results.items()
    }
    if options["command"] == "run":
        return records
    (record,) = records.values()
    return {**record, "seconds": control.seconds}


def _advice(offers: Iterable[Offer], parser: Command) -> list[str]:
    """The offers that the window shows as buttons, where options can say the same."""
    advice = []
    for offer in offers:
        changes = [(name, value) for name, value in offer.changes.items() if value is not None]
        flags = [parser.spell(name, value) for name, value in changes]
        if flags and all(flags):
            advice.append(f"{offer.label}: {' '.join(flags)}.")
    return advice
