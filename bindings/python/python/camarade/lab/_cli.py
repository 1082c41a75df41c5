"""The program `camarade-lab`."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from . import _writing
from ._answers import AS_WRITTEN, Coding
from ._casts import cast
from ._comparing import compare, compare_columns, normality
from ._confusions import Confusion, confusion
from ._data import read
from ._describing import describe
from ._display import Result, as_json, as_text, brief
from ._options import parse
from ._plots import render
from ._ranks import Comparison
from ._scales import Scale, panas, rated_columns, read_key, sus
from ._scoring import Scores, alpha, score
from ._study import is_study, read_study
from ._table import Table
from ._words import LabError, counted, tidy

# What a study's export or a batch holds, and cannot do without.
_FOLDERS_FILES = ("responses.csv", "trials.csv", "codebook.json", "results.csv", "manifest.json")


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status: 0, 2 for bad input or usage, and 1 for any other failure."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        _run(options)
        sys.stdout.flush()
    except LabError as error:
        _tell("error", str(error))
        return 2
    except BrokenPipeError:
        # Python flushes again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _tell(
            "error",
            f"cannot write {getattr(options, 'out', None) or 'the output'}: {error.strerror}",
        )
        return 1
    except MemoryError:
        _tell("error", f"there is not enough memory for {options.file}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _tell(label: str, message: str) -> None:
    print(f"{label}: {tidy(message)}", file=sys.stderr)


def _finish(options: Namespace, data: object, text: str, notes: Sequence[str]) -> None:
    for note in notes:
        _tell("note", note)
    print(json.dumps(as_json(data), allow_nan=False) if options.json else text)


def _run(options: Namespace) -> None:
    _check_destination(options)
    path = Path(options.file)
    if options.command == "confusion" and is_study(path):
        if not (table := read_study(path).trials):
            raise LabError(f"the study in {path} has no trials")
    else:
        table = read(path)
    for column, values in options.where:
        table = table.where(column, *values)
    coding = (
        Coding(scale=options.scale, order=options.order, missing=options.missing)
        if "scale" in options
        else AS_WRITTEN
    )

    if options.command == "cast":
        _cast(options, table, coding)
    elif options.command == "report":
        _report(options, table, coding)
    else:
        result = _analyse(options, table, coding)
        if getattr(options, "out", None):
            _writing.write(options.out, _contents(result, table, Path(options.out)))
        _finish(options, result, as_text(result), result.notes)


def _check_destination(options: Namespace) -> None:
    if not getattr(options, "out", None):
        return
    out, source = Path(options.out), Path(options.file)
    if out.is_dir() or not out.parent.is_dir():
        raise LabError(
            f"cannot write {out}: {'it is a folder' if out.is_dir() else 'there is no such folder'}"
        )
    inputs = [source, Path(getattr(options, "key", None) or source)]
    inputs += [source / name for name in _FOLDERS_FILES]
    if out.exists() and any(one.exists() and one.samefile(out) for one in inputs):
        raise LabError(f"{out} is being read. Write to another file")
    if options.command in ("score", "cast") and out.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise LabError(f"the table is written as CSV, so name it {out.with_suffix('.csv')}")


def _analyse(options: Namespace, table: Table, coding: Coding) -> Result:
    match options.command:
        case "describe":
            return describe(table)
        case "normality":
            return normality(table, options.value, between=options.between, coding=coding)
        case "alpha":
            return alpha(table, options.items, reverse=options.reverse, coding=coding)
        case "confusion":
            return confusion(table, expected=options.expected, answer=options.answer)
        case "score":
            if not (wanted := _scales(options, table, coding)):
                raise LabError("say what to score, with --items, --key, --sus or --panas")
            return score(table, wanted, coding=coding)
    return _compare(options, table, options.value, coding)


def _compare(options: Namespace, table: Table, value: str | None, coding: Coding) -> Comparison:
    if options.paired and not (value or options.by or options.groups or options.average):
        return compare_columns(table, options.paired, coding=coding, adjust=options.adjust)
    if options.paired or not value:
        raise LabError("give --value with --between or --within, or else --paired by itself")
    design = {
        name: getattr(options, name) for name in ("between", "within", "by", "groups", "average")
    }
    return compare(table, value, coding=coding, adjust=options.adjust, **design)


def _scales(options: Namespace, table: Table, coding: Coding) -> list[Scale]:
    if (options.reverse and (options.sus or options.panas or options.key)) or (
        options.key and options.items
    ):
        raise LabError("--key, --sus and --panas say for themselves how items are keyed")
    if options.key:
        return read_key(options.key)
    if options.sus or options.panas:
        items = table.columns(options.items) or rated_columns(table, coding)
        return [sus(items)] if options.sus else panas(items)
    scale = Scale(
        options.name,
        options.items,
        reverse=options.reverse,
        method="sum" if options.sum else "mean",
    )
    return [scale] if options.items else []


def _contents(result: Result, table: Table, path: Path) -> bytes:
    if isinstance(result, Scores):
        return _writing.to_csv(result.table.cells).encode("utf-8-sig")
    if (kind := path.suffix[1:].lower()) not in ("svg", "png", "pdf"):
        raise LabError(f"a plot's name ends in .svg, .png or .pdf, and {path} does not")
    assert isinstance(result, Comparison | Confusion)
    return render(result, kind)


def _cast(options: Namespace, table: Table, coding: Coding) -> None:
    people = {name: getattr(options, name) for name in ("name", "group", "group_size")}
    result = cast(table, read_key(options.key), coding=coding, **people)
    text = as_text(result)
    if options.out:
        _writing.write(options.out, f"{text}\n".encode("utf-8-sig"))
        text = f"Wrote a cast of {len(result.members)} to {tidy(options.out)}."
    _finish(options, result, text, result.notes)


def _report(options: Namespace, table: Table, coding: Coding) -> None:
    from ._reports import Section, attempt, study_report, table_report

    wanted = _scales(options, table, coding)
    if is_study(Path(options.file)) and not (
        wanted or options.value or options.paired or options.between or options.within
    ):
        report = study_report(replace(read_study(options.file), responses=table), options.adjust)
    else:
        sections, scored = [], table
        if wanted:
            scores = score(table, wanted, coding=coding)
            sections, scored = [Section("Scales", scores)], scores.table
        names = [scale.name for scale in wanted]
        values = scored.columns(options.value) or names * bool(options.between or options.within)
        if options.paired:
            sections.append(Section("Columns compared", _compare(options, scored, None, coding)))
        if not (sections or values) or bool(values) != bool(options.between or options.within):
            raise LabError(
                "say what to report: --value with --between or --within, --paired, or a scale"
            )
        for value in values:
            work = partial(
                _compare, options, scored, value, AS_WRITTEN if value in names else coding
            )
            sections.append(attempt(brief(value), work))
        if all(isinstance(section.result, LabError) for section in sections):
            raise LabError(str(sections[0].result))
        report = table_report(table, sections)
    _writing.write(options.out, report.html().encode())

    failures = [
        f"{one.title} was not analysed: {one.result}"
        for one in report.sections
        if isinstance(one.result, LabError)
    ]
    notes = [*report.notes, *failures]
    results = [
        {"title": one.title, "result": as_json(one.result)}
        for one in report.sections
        if isinstance(one.result, Result)
    ]
    text = f"Wrote {tidy(options.out)}, with {counted(len(report.sections), 'section')}."
    _finish(options, {"sections": results, "notes": notes}, text, notes)
