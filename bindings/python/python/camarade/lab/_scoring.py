"""Scale scores, and how reliable they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
import scipy

from ._answers import AS_WRITTEN, Coding
from ._comparing import complete_rows
from ._data import Data, read
from ._scales import Scale, keyed, scored
from ._table import Table
from ._words import LabError, counted, listed, quoted

# Sums of decimals that should cancel leave a variance of about this share.
_NOISE = 1e-12


@dataclass(frozen=True, kw_only=True)
class Item:
    """How one item sits in its scale. A figure is `None` where nothing varies."""

    name: str
    reversed: bool
    correlation: float | None
    """Pearson's, with the sum of the other items."""
    alpha_without: float | None


@dataclass(frozen=True, kw_only=True)
class Reliability:
    """Cronbach's alpha, from the rows that have every answer."""

    alpha: float
    n: int
    left_out: int
    interval: tuple[float, float]
    """95%, by Feldt's method."""
    items: list[Item]
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class ScaleSummary:
    """One scale's scores, and its alpha from the `alpha_n` rows that have every answer."""

    name: str
    method: str
    items: list[str]
    n: int
    mean: float
    sd: float | None
    alpha: float | None
    alpha_n: int


@dataclass(frozen=True, kw_only=True)
class Scores:
    """A score for each row on each scale."""

    scales: list[ScaleSummary]
    scores: pd.DataFrame = field(compare=False)
    """By row of the file. A row with too few answers has NaN, and a note."""
    notes: list[str]
    table: Table = field(repr=False, compare=False)
    """The table with a column added for each scale, ready to compare."""


def alpha(
    data: Data,
    items: str | Sequence[str],
    *,
    reverse: str | Sequence[str] = (),
    coding: Coding = AS_WRITTEN,
) -> Reliability:
    """Cronbach's alpha of these items."""
    table = read(data)
    answers = keyed(Scale("scale", items, reverse=reverse), table, coding)
    result = _reliability(answers.values, table.columns(reverse))
    return replace(result, notes=[*table.notes, *answers.notes, *result.notes])


def score(data: Data, scales: Scale | Sequence[Scale], *, coding: Coding = AS_WRITTEN) -> Scores:
    """Scores each row on each scale."""
    table = read(data)
    notes, summaries, columns = list(table.notes), [], {}
    for scale in [scales] if isinstance(scales, Scale) else scales:
        scores, answers = scored(scale, table, coding)
        notes += answers.notes
        if not (n := int(scores.count())):
            raise LabError(f"no row has enough answers for {quoted(scale.name)}")
        found: Reliability | None = None
        try:
            found = _reliability(answers.values, table.columns(scale.reverse))
            notes += [f"Alpha of {quoted(scale.name)}: {note}" for note in found.notes]
        except LabError as error:
            notes.append(f"{quoted(scale.name)} has no alpha: {error}.")
        summary = ScaleSummary(
            name=scale.name,
            method=scale.method,
            items=list(answers.values.columns),
            n=n,
            mean=float(scores.mean()),
            sd=float(scores.std()) if n > 1 else None,
            alpha=found.alpha if found else None,
            alpha_n=found.n if found else 0,
        )
        summaries.append(summary)
        columns[scale.name] = scores
    if taken := [quoted(name) for name in columns if name in table.cells.columns]:
        notes.append(f"The scores take the place of the table's own {listed(taken)}.")
    frame, notes = pd.DataFrame(columns), list(dict.fromkeys(notes))
    return Scores(scales=summaries, scores=frame, notes=notes, table=table._with_numbers(frame))


def _alpha(values: pd.DataFrame) -> float | None:
    k, of_items, of_sums = values.shape[1], values.var().sum(), values.sum(axis=1).var()
    if k < 2 or values.nunique().max() < 2 or of_sums <= _NOISE * of_items:
        return None
    return float(k / (k - 1) * (1 - of_items / of_sums))


def _reliability(answers: pd.DataFrame, reverse: Sequence[str]) -> Reliability:
    if answers.shape[1] < 2:
        raise LabError("alpha takes two items or more")
    values, notes = complete_rows(answers)
    n, k = values.shape
    if n < 2:
        raise LabError(
            f"alpha takes two rows or more with every answer, and there is {counted(n, 'row')}"
        )
    constant = [name for name in values.columns if values[name].nunique() == 1]
    if len(constant) == k:
        raise LabError("everyone gave the same answers, so there is no variance to explain")
    if constant:
        notes.append(
            f"Everyone gave one answer to {listed(map(quoted, constant))}, which lowers alpha."
        )

    items = []
    for name in values.columns:
        others = values.drop(columns=name)
        rest = others.sum(axis=1)
        varies = name not in constant and np.ptp(rest) > _NOISE * rest.abs().max()
        correlation = float(values[name].corr(rest)) if varies else None
        items.append(
            Item(
                name=name,
                reversed=name in reverse,
                correlation=correlation,
                alpha_without=_alpha(others),
            )
        )
    contrary = listed(quoted(item.name) for item in items if (item.correlation or 0) < 0)
    keying = "Check the reverse keying, in --reverse or wherever the scale is defined"
    if (value := _alpha(values)) is None:
        raise LabError(f"the items cancel out, so that every row has the same total. {keying}")
    if contrary:
        notes.append(f"Answers to {contrary} go against the rest. {keying}.")
    low, high = (
        1 - (1 - value) * scipy.stats.f.ppf(q, n - 1, (n - 1) * (k - 1)) for q in (0.975, 0.025)
    )
    return Reliability(
        alpha=value,
        n=n,
        left_out=len(answers) - n,
        interval=(float(low), float(high)),
        items=items,
        notes=notes,
    )
