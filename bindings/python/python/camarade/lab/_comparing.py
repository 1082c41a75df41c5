"""From a table's columns to the samples of a test, saying what is left out on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from . import _ranks
from ._answers import AS_WRITTEN, Coding, numbers
from ._data import Data, read
from ._ranks import Adjustment, Comparison, Group, Sample
from ._table import Table, as_score, in_natural_order, left_out
from ._words import LabError, counted, label_key, listed, quoted, suggestion


@dataclass(frozen=True, kw_only=True)
class Normality:
    """Shapiro and Wilk's test of each group."""

    value: str
    n: int
    groups: list[Group]
    notes: list[str]
    test: str = "shapiro"


def compare(
    data: Data,
    value: str,
    *,
    between: str | None = None,
    within: str | None = None,
    by: str | Sequence[str] = (),
    groups: Sequence[object] = (),
    average: bool = False,
    coding: Coding = AS_WRITTEN,
    adjust: Adjustment = "bonferroni",
) -> Comparison:
    """Compares a column `between` groups, or `within` the subjects that `by` tells apart.

    `groups` picks the groups, and their order. With `average`, rows of one subject in one
    condition count as their mean. In a batch's table they always do, and a subject is a run.
    """
    if isinstance(groups, str):
        raise TypeError("`groups` is a list of names")
    table = read(data)
    column = table.column(value)
    if (between is None) == (within is None):
        raise LabError("name the column of conditions with one of --between and --within")
    condition = table.column(between or within or "")
    rows, names, notes = _labelled(table, column, condition, groups, coding)
    subjects = table.columns(by) or _usual_subjects(table, condition if within else None)
    average = average or table._is_batch
    if between is not None:
        samples, used = _independent(table, rows, names, subjects, average, notes)
        result = _ranks.between(samples, adjust)
        result = replace(result, unit="subject" if result.n < used else "row")
    else:
        samples, used = _paired(table, rows, names, subjects, average, notes)
        result = _ranks.within(samples, adjust)
    notes += result.notes
    return replace(
        result, value=column, notes=notes, left_out=len(table.cells) - used, samples=samples
    )


def compare_columns(
    data: Data,
    columns: str | Sequence[str],
    *,
    coding: Coding = AS_WRITTEN,
    adjust: Adjustment = "bonferroni",
) -> Comparison:
    """Compares columns within rows: each row is a subject, and each column a condition."""
    table = read(data)
    answers = numbers(table, table.columns(columns), coding)
    complete, notes = complete_rows(answers.values)
    samples = {name: _array(complete[name]) for name in complete.columns}
    result = _ranks.within(samples, adjust)
    notes = [*table.notes, *answers.notes, *notes, *result.notes]
    missing = len(answers.values) - len(complete)
    return replace(result, value="answer", notes=notes, left_out=missing, samples=samples)


def normality(
    data: Data, value: str, *, between: str | None = None, coding: Coding = AS_WRITTEN
) -> Normality:
    """Tests whether a column is normal, as a whole or in each group."""
    table = read(data)
    column = table.column(value)
    condition = None if between is None else table.column(between)
    rows, names, notes = _labelled(table, column, condition, (), coding)
    if table._is_batch:
        notes.append("Each character in each run counts here, also for a figure of her group's.")
    samples = _samples(rows, names)
    groups = [_ranks.describe(name, sample, notes) for name, sample in samples.items()]
    if all(group.shapiro_p is None for group in groups):
        raise LabError(" ".join(notes[-len(groups) :]))
    return Normality(value=column, n=len(rows), groups=groups, notes=notes)


def complete_rows(values: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    complete = values.dropna()
    if complete.empty:
        empty = listed(quoted(name) for name in values.columns if values[name].isna().all())
        raise LabError("no row has every answer" + (f"; {empty} has none" if empty else ""))
    return complete, left_out(values.isna().any(axis=1), "with an answer missing")


def _array(values: "pd.Series[float]") -> Sample:
    return np.asarray(values, dtype=np.float64)


def _samples(rows: pd.DataFrame, names: Sequence[str]) -> dict[str, Sample]:
    return {name: _array(rows.loc[rows["group"] == name, "value"]) for name in names}


def _labelled(
    table: Table, column: str, by: str | None, wanted: Sequence[object], coding: Coding
) -> tuple[pd.DataFrame, Sequence[str], list[str]]:
    """The rows that have a value and a group, and the groups in order."""
    if by == column:
        raise LabError(f"{quoted(column)} cannot be both the value and the condition")
    group = pd.Series(column, table.cells.index) if by is None else table._categories(by, wanted)
    if by is not None and (blanks := sorted(set(table.cells[by][group == ""]) - {""})):
        taken = f"Took {listed(map(quoted, blanks))} in {quoted(by)} as missing"
        table = table._noting(f"{taken}. If it is a group's name, list the groups in --groups.")
    names = in_natural_order(filter(None, group))
    if wanted:
        known = {label_key(name): name for name in names}
        if unknown := [str(name) for name in wanted if label_key(name) not in known]:
            there = suggestion(unknown[0], names) or f" There are {listed(map(quoted, names))}."
            raise LabError(f"there is no group {quoted(unknown[0])}.{there}")
        names = list(dict.fromkeys(known[label_key(name)] for name in wanted))
    table = table._without(group == "", f"with no {quoted(by or '')}")
    table = table._without(~group[group != ""].isin(names), "of other groups")
    answers = numbers(table, [column], coding)
    values = answers.values[column]
    rows = pd.DataFrame({"group": group, "value": values}).dropna()
    if rows.empty:
        needed = "a value" if by is None else "both a group and a value"
        raise LabError(f"no row has {needed} in {quoted(column)}")
    notes = [*table.notes, *answers.notes, *left_out(values.isna(), f"with no {quoted(column)}")]
    present = set(rows["group"])
    if empty := [quoted(name) for name in names if name not in present]:
        notes.append(f"Left out {counted(len(empty), 'group')} with no values: {listed(empty)}.")
    if by is not None and len(present) > _ranks.MOST_GROUPS:
        most = f"at most {_ranks.MOST_GROUPS} are compared"
        raise LabError(
            f"{quoted(by)} makes {len(present)} groups, and {most}. Is it the right column?"
        )
    return rows, [name for name in names if name in present], notes


def _usual_subjects(table: Table, within: str | None) -> list[str]:
    """In a batch, a seed or a cast's group on a seed, less the column compared `within` it."""
    if not table._is_batch:
        return [*filter(None, [table._find("participant", "subject", "seed")])]
    run = ["cast", "group", "seed"] if (table.cells["cast"] != "").all() else ["seed"]
    compared = "seed" if within == "simulation" else within
    return [name for name in run if name != compared] or run


def _with_subjects(
    table: Table, rows: pd.DataFrame, by: Sequence[str], notes: list[str]
) -> pd.DataFrame:
    if not by:
        raise LabError("name the column that tells subjects apart with --by")
    ids = table.cells.loc[rows.index, list(by)]
    notes += left_out((ids == "").any(axis=1), f"with no {listed(map(quoted, by))}")
    subjects = [", ".join(one) for one in ids.itertuples(index=False)]
    return rows.assign(subject=subjects)[(ids != "").all(axis=1)]


def _independent(
    table: Table,
    rows: pd.DataFrame,
    names: Sequence[str],
    by: Sequence[str],
    average: bool,
    notes: list[str],
) -> tuple[dict[str, Sample], int]:
    """A sample for each group; and the rows used."""
    who, used = listed(map(quoted, by)), len(rows)
    if average:
        rows = _with_subjects(table, rows, by, notes)
        used = len(rows)
        rows = rows.groupby(["group", "subject"], as_index=False)[["value"]].mean()
        # Means of three and of five equal values should tie.
        rows["value"] = rows["value"].map(lambda mean: float(as_score(mean)))
        if len(rows) < used:
            notes.append(f"Rows that share their {who} count as their mean.")
        is_repeated = not rows["subject"].is_unique
    else:
        is_repeated = bool(by and table.cells.loc[rows.index].duplicated(list(by)).any())
    if is_repeated:
        fix = "For repeated measures, use --within" + ("." if average else " or --average.")
        notes.append(f"Rows share their {who}, but this test takes them as independent. {fix}")
    samples = _samples(rows, names)
    if empty := [quoted(name) for name, sample in samples.items() if not len(sample)]:
        raise LabError(f"no row of {listed(empty)} has a {who}")
    return samples, used


def _paired(
    table: Table,
    rows: pd.DataFrame,
    names: Sequence[str],
    by: Sequence[str],
    average: bool,
    notes: list[str],
) -> tuple[dict[str, Sample], int]:
    """A sample for each condition, over the subjects who have them all; and the rows used."""
    rows = _with_subjects(table, rows, by, notes)
    repeats = rows[rows.duplicated(["subject", "group"])]
    if len(repeats) and not average:
        first = repeats.iloc[0]
        what = f"{quoted(first['subject'])} has a second value for {quoted(first['group'])}"
        fix = "Tell the rows apart with --by or --where, or take their mean with --average"
        raise LabError(f"{table.name}, row {repeats.index[0]}: {what}. {fix}")
    notes.append(
        f"Paired by {listed(map(quoted, by))}"
        + (", as means of their rows." if len(repeats) else ".")
    )
    wide = rows.pivot_table("value", "subject", "group").reindex(columns=list(names))
    complete = wide.dropna()
    if complete.empty:
        raise LabError(f"no {listed(map(quoted, by))} has a value in every condition")
    if partial := list(wide.index.difference(complete.index)):
        who = f"{counted(len(partial), 'subject')} without every condition"
        notes.append(f"Left out {who}: {listed(map(quoted, partial))}.")
    used = int(rows["subject"].isin(complete.index).sum())
    return {name: _array(complete[name]) for name in names}, used
