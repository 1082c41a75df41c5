"""Rank tests between groups and within subjects. SciPy computes every statistic."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from typing import Any, Literal

import numpy as np
import numpy.typing as npt
import scipy

from ._words import LabError, counted, listed, plain, quoted

Sample = npt.NDArray[np.float64]
Adjustment = Literal["bonferroni", "holm", "none"]

MOST_GROUPS = 50
_FEW = 5


@dataclass(frozen=True, kw_only=True)
class Group:
    """One sample. A figure that it cannot give is `None`, and a note says why."""

    name: str
    n: int
    mean: float
    sd: float | None
    median: float
    q1: float
    q3: float
    shapiro_w: float | None
    shapiro_p: float | None
    mean_rank: float | None = None


@dataclass(frozen=True, kw_only=True)
class Pair:
    """A two-sided test of `a` against `b`. What has a sign is positive where `a` is higher."""

    a: str
    b: str
    test: Literal["mann-whitney", "wilcoxon"]
    method: Literal["exact", "permutation", "asymptotic"]
    n: int
    statistic: float
    """The U of `a`, or the smaller of the two sums of signed ranks."""
    p: float
    p_adjusted: float
    effect: float
    """The rank-biserial correlation, from -1 to 1."""
    difference: float
    """Of the means."""
    interval: tuple[float, float] | None
    """95%, for that difference, from Student's t: Welch's, or paired."""
    zeros: int | None = None
    """Paired differences of 0, which are not ranked."""


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """The test over all groups, each group, each pair, and what was left out."""

    test: Literal["kruskal", "friedman", "wilcoxon"]
    statistic: float
    p: float
    df: int | None
    n: int
    """How many were tested, of what `unit` says."""
    effect: float
    effect_name: str
    groups: list[Group]
    pairs: list[Pair]
    adjustment: Adjustment
    notes: list[str]
    unit: Literal["row", "subject"] = "subject"
    value: str = "value"
    left_out: int = 0
    samples: Mapping[str, Sample] = field(default_factory=dict, repr=False, compare=False)
    """The values that were tested, by group."""


def describe(name: str, sample: Sample, notes: list[str]) -> Group:
    """Its centre and spread, and Shapiro and Wilk's test of whether it is normal."""
    n, w, p = len(sample), None, None
    if n < 3 or np.ptp(sample) == 0:
        why = f"has {counted(n, 'value')}" if n < 3 else f"is always {plain(sample[0])}"
        notes.append(f"No Shapiro-Wilk test of {quoted(name)}, which {why}.")
    else:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            w, p = map(float, scipy.stats.shapiro((sample - sample.min()) / np.ptp(sample)))
        if n > 5000:
            notes.append(f"Shapiro-Wilk's p is rough for {quoted(name)}, with over 5,000 values.")
    q1, median, q3 = map(float, np.percentile(sample, [25, 50, 75]))
    sd = float(sample.std(ddof=1)) if n > 1 else None
    return Group(
        name=name,
        n=n,
        mean=float(sample.mean()),
        sd=sd,
        median=median,
        q1=q1,
        q3=q3,
        shapiro_w=w,
        shapiro_p=p,
    )


def between(samples: Mapping[str, Sample], adjust: Adjustment) -> Comparison:
    """Kruskal and Wallis's test, then Mann and Whitney's for each pair."""
    _check(samples)
    pooled = np.concatenate(list(samples.values()))
    if np.ptp(pooled) == 0:
        raise LabError(f"every value is {plain(pooled[0])}, so there is nothing to compare")
    notes: list[str] = []
    ends = np.cumsum([len(sample) for sample in samples.values()])
    groups = _groups(samples, np.split(scipy.stats.rankdata(pooled), ends[:-1]), notes)
    if small := [quoted(group.name) for group in groups if group.n < _FEW]:
        notes.append(f"Kruskal-Wallis's p is rough: fewer than {_FEW} values in {listed(small)}.")
    h, p = _chi_square(scipy.stats.kruskal(*samples.values()))
    pairs, n = _pairs(samples, _mann_whitney, adjust, notes), len(pooled)
    return Comparison(
        test="kruskal",
        statistic=h,
        p=p,
        df=len(samples) - 1,
        n=n,
        effect=h / (n - 1),
        effect_name="epsilon squared",
        groups=groups,
        pairs=pairs,
        adjustment=adjust,
        notes=notes,
    )


def within(samples: Mapping[str, Sample], adjust: Adjustment) -> Comparison:
    """Friedman's test if there are three conditions or more, and Wilcoxon's for each pair."""
    _check(samples)
    rows = np.column_stack(list(samples.values()))
    (n, k), notes = rows.shape, list[str]()
    groups = _groups(samples, list(scipy.stats.rankdata(rows, axis=1).T), notes)
    pairs = _pairs(samples, _wilcoxon, adjust, notes)
    result = partial(Comparison, n=n, groups=groups, pairs=pairs, adjustment=adjust, notes=notes)
    if k == 2:
        w, p, r = pairs[0].statistic, pairs[0].p, pairs[0].effect
        return result(
            test="wilcoxon", statistic=w, p=p, df=None, effect=r, effect_name="rank-biserial r"
        )
    if not np.ptp(rows, axis=1).any():
        raise LabError("nobody's values differ between the conditions, so there is nothing to rank")
    if n < 10:
        notes.append(f"Friedman's p is rough, with only {counted(n, 'subject')}.")
    chi, p = _chi_square(scipy.stats.friedmanchisquare(*samples.values()))
    w = chi / (n * (k - 1))
    return result(
        test="friedman", statistic=chi, p=p, df=k - 1, effect=w, effect_name="Kendall's W"
    )


def adjusted(ps: list[float], adjust: Adjustment) -> list[float]:
    """SciPy has neither correction. Holm's steps down from the smallest p."""
    if adjust not in ("bonferroni", "holm", "none"):
        raise LabError(f"the adjustments are bonferroni, holm and none, not {quoted(adjust)}")
    result = np.array(ps) * (len(ps) if adjust == "bonferroni" else 1)
    if adjust == "holm":
        order = np.argsort(ps)
        result[order] = np.maximum.accumulate(result[order] * np.arange(len(ps), 0, -1))
    return [min(1.0, float(p)) for p in result]


def _check(samples: Mapping[str, Sample]) -> None:
    if not 2 <= len(samples) <= MOST_GROUPS:
        there = f"there are {len(samples)}: {listed(map(quoted, samples))}"
        there = f"there is only {quoted(*samples)}" if len(samples) == 1 else there
        raise LabError(f"a comparison takes 2 to {MOST_GROUPS} groups with values; {there}")


def _chi_square(result: Any) -> tuple[float, float]:
    """Rounding can take a statistic of 0 just below it, where SciPy's p is NaN."""
    return (float(result[0]), float(result[1])) if result[0] > 0 else (0.0, 1.0)


def _groups(samples: Mapping[str, Sample], ranks: list[Sample], notes: list[str]) -> list[Group]:
    return [
        replace(describe(name, sample, notes), mean_rank=float(own.mean()))
        for (name, sample), own in zip(samples.items(), ranks, strict=True)
    ]


def _pairs(
    samples: Mapping[str, Sample],
    test: Callable[[str, str, Sample, Sample, list[str]], Pair],
    adjust: Adjustment,
    notes: list[str],
) -> list[Pair]:
    # SciPy warns of lost precision in a sample that hardly varies; the interval is still right.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Precision loss", RuntimeWarning)
        pairs = [test(a, b, samples[a], samples[b], notes) for a, b in combinations(samples, 2)]
    ps = adjusted([pair.p for pair in pairs], adjust)
    return [replace(pair, p_adjusted=p) for pair, p in zip(pairs, ps, strict=True)]


def _mann_whitney(a: str, b: str, x: Sample, y: Sample, notes: list[str]) -> Pair:
    n, distinct = len(x) + len(y), len(np.union1d(x, y))
    method: Literal["exact", "asymptotic"] = "asymptotic"
    if distinct == n and min(len(x), len(y)) <= 8:
        method = "exact"
    if distinct == 1:
        notes.append(f"{quoted(a)} and {quoted(b)} are both always {plain(x[0])}, so their p is 1.")
        u, p = len(x) * len(y) / 2, 1.0
    else:
        u, p = map(float, scipy.stats.mannwhitneyu(x, y, method=method))
    interval = None
    if min(len(x), len(y)) > 1 and (np.ptp(x) or np.ptp(y)):
        low, high = scipy.stats.ttest_ind(x, y, equal_var=False).confidence_interval()
        interval = (float(low), float(high))
    return Pair(
        a=a,
        b=b,
        test="mann-whitney",
        method=method,
        n=n,
        statistic=u,
        p=p,
        p_adjusted=p,
        effect=2 * u / (len(x) * len(y)) - 1,
        difference=float(x.mean() - y.mean()),
        interval=interval,
    )


def _tied(differences: Sample, noise: float) -> Sample:
    """Sizes within `noise` of each other become one. Rounding alone would part some of them."""
    sizes = np.unique(abs(differences))
    kept = sizes[np.diff(sizes, prepend=-np.inf) > noise]
    tied: Sample = kept[np.searchsorted(kept, abs(differences), side="right") - 1]
    return np.copysign(tied, differences)


def _wilcoxon(a: str, b: str, x: Sample, y: Sample, notes: list[str]) -> Pair:
    # 0.3 - 0.2 and 0.2 - 0.1 are a tie, which floating point would break. So are 10/3 - 3 and
    # 8/3 - 7/3, once written out as scores.
    decimals = 13 - int(np.ceil(np.log10(max(abs(x).max(), abs(y).max()) or 1.0)))
    differences = np.round(_tied(x - y, 10.0**-decimals / 2), decimals)
    moved = differences[differences != 0]
    n, zeros = len(x), len(x) - len(moved)
    if zeros:
        rest = f"the other {len(moved)} were ranked" if len(moved) else "p is 1"
        notes.append(f"{quoted(a)} equals {quoted(b)} in {zeros} of {counted(n, 'pair')}; {rest}.")
    ranks = scipy.stats.rankdata(abs(moved))
    method: Literal["exact", "permutation", "asymptotic"] = "asymptotic"
    if len(set(ranks)) == len(moved) <= 50:
        method = "exact"
    elif len(moved) <= 13:
        method = "permutation"
    w, p, effect = 0.0, 1.0, 0.0
    if len(moved):
        # SciPy makes the same choice of method, and does not say which it made.
        w, p = map(float, scipy.stats.wilcoxon(moved))
        effect = float((np.sign(moved) * ranks).sum() / ranks.sum())
    interval = None
    if np.ptp(differences):
        low, high = scipy.stats.ttest_1samp(differences, 0).confidence_interval()
        interval = (float(low), float(high))
    return Pair(
        a=a,
        b=b,
        test="wilcoxon",
        method=method,
        n=n,
        statistic=w,
        p=p,
        p_adjusted=p,
        effect=effect,
        difference=float(differences.mean()),
        interval=interval,
        zeros=zeros,
    )
