"""From a table's columns to the samples of a test, saying what is left out on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from . import ranks
from .answers import AS_WRITTEN, Coding, numbers
from .data import Data, as_table
from .ranks import Adjustment, Comparison, Group, Sample
from .table import Table, in_natural_order, left_out
from .words import LabError, counted, fold, listed, quoted, suggestion


@dataclass(frozen=True)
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
    condition, such as the members of one run, count as their mean.
    """
    table = as_table(data)
    column = table.column(value)
    if (between is None) == (within is None):
        raise LabError("name the column of conditions with one of --between and --within")
    rows, names, notes = _labelled(table, column, between or within or "", groups, coding)
    subjects = table.columns(by) or [*filter(None, [table.find("participant", "subject", "seed")])]
    if between is not None:
        if by or average:
            raise LabError("--by and --average go with --within")
        if subjects and table.cells.loc[rows.index].duplicated(subjects).any():
            notes.append(
                f"Rows share their {quoted(subjects[0])}, but this test takes them as independent."
                " For repeated measures, use --within."
            )
        samples = {name: _array(rows.loc[rows["group"] == name, "value"]) for name in names}
        result, used = ranks.between(samples, adjust), len(rows)
    else:
        samples, used = _paired(table, rows, names, subjects, average, notes)
        result = ranks.within(samples, adjust)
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
    table = as_table(data)
    answers = numbers(table, table.columns(columns), coding)
    complete, notes = complete_rows(answers.values)
    samples = {name: _array(complete[name]) for name in complete.columns}
    result = ranks.within(samples, adjust)
    notes = [*table.notes, *answers.notes, *notes, *result.notes]
    missing = len(answers.values) - len(complete)
    return replace(result, value="answer", notes=notes, left_out=missing, samples=samples)


def normality(
    data: Data, value: str, *, between: str | None = None, coding: Coding = AS_WRITTEN
) -> Normality:
    """Tests whether a column is normal, as a whole or in each group."""
    table = as_table(data)
    column = table.column(value)
    rows, names, notes = _labelled(table, column, between, (), coding)
    samples = {name: _array(rows.loc[rows["group"] == name, "value"]) for name in names}
    groups = [ranks.describe(name, sample, notes) for name, sample in samples.items()]
    if all(group.shapiro_p is None for group in groups):
        raise LabError(" ".join(notes[-len(groups) :]))
    return Normality(column, len(rows), groups, notes)


def complete_rows(values: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    complete = values.dropna()
    if complete.empty:
        empty = listed(quoted(name) for name in values.columns if values[name].isna().all())
        raise LabError("no row has every answer" + (f"; {empty} has none" if empty else ""))
    return complete, left_out(values.isna().any(axis=1), "with an answer missing")


def _array(values: "pd.Series[float]") -> Sample:
    return np.asarray(values, dtype=np.float64)


def _labelled(
    table: Table, column: str, by: str | None, wanted: Sequence[object], coding: Coding
) -> tuple[pd.DataFrame, Sequence[str], list[str]]:
    """The rows that have a value and a group, and the groups in order."""
    if by is not None and table.column(by) == column:
        raise LabError(f"{quoted(column)} cannot be both the value and the condition")
    group = pd.Series(column, table.cells.index) if by is None else table.categories(by)
    names = in_natural_order(filter(None, group))
    if wanted:
        known = {fold(name): name for name in names}
        if unknown := [str(name) for name in wanted if fold(str(name)) not in known]:
            there = suggestion(unknown[0], names) or f" There are {listed(map(quoted, names))}."
            raise LabError(f"there is no group {quoted(unknown[0])}.{there}")
        names = list(dict.fromkeys(known[fold(str(name))] for name in wanted))
    table = table.without(group == "", f"with no {quoted(by or '')}")
    table = table.without(~group[group != ""].isin(names), "of other groups")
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
    if by is not None and len(present) > ranks.MOST_GROUPS:
        most = f"at most {ranks.MOST_GROUPS} are compared"
        raise LabError(
            f"{quoted(by)} makes {len(present)} groups, and {most}. Is it the right column?"
        )
    return rows, [name for name in names if name in present], notes


def _paired(
    table: Table,
    rows: pd.DataFrame,
    names: Sequence[str],
    by: Sequence[str],
    average: bool,
    notes: list[str],
) -> tuple[dict[str, Sample], int]:
    """A sample for each condition, over the subjects who have them all; and the rows used."""
    if not by:
        raise LabError("name the column that tells subjects apart with --by")
    ids = table.cells.loc[rows.index, list(by)]
    notes += left_out((ids == "").any(axis=1), f"with no {listed(map(quoted, by))}")
    rows = rows.assign(subject=ids.agg(", ".join, axis=1))[(ids != "").all(axis=1)]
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
