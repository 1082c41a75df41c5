"""Each result as a headline and tables, which the terminal and the report both show."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, is_dataclass

import pandas as pd

from ._casts import Cast
from ._comparing import Normality
from ._confusions import Confusion
from ._describing import Description
from ._ranks import Comparison, Group
from ._scoring import Reliability, Scores
from ._words import counted, figure, listed, p_value, plain, quoted, short, tidy
from ._writing import to_csv

Result = Comparison | Normality | Reliability | Scores | Confusion | Description

_TESTS = {
    "kruskal": ("Kruskal-Wallis", "H"),
    "friedman": ("Friedman", "chi-square"),
    "wilcoxon": ("Wilcoxon signed-rank", "W"),
    "mann-whitney": ("Mann-Whitney", "U"),
}
_KINDS = {"qualtrics": "A Qualtrics export", "google-forms": "A Google Forms export"}


@dataclass(frozen=True)
class Grid:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    words: int = 1
    """How many columns, from the left, hold words and not figures."""


@dataclass(frozen=True)
class Shown:
    headline: str
    grids: list[Grid] = field(default_factory=list)


def shown(result: Result) -> Shown:
    match result:
        case Comparison():
            return _comparison(result)
        case Normality():
            about = f"Shapiro-Wilk test of {quoted(result.value)}, on {counted(result.n, 'row')}."
            return Shown(
                f"{about} A small p speaks against a normal distribution.",
                [groups_grid(result.groups)],
            )
        case Reliability():
            return _reliability(result)
        case Scores():
            return _scores(result)
        case Confusion():
            return _confusion(result)
        case Description():
            return _description(result)


def _span(interval: tuple[float, float] | None) -> str:
    return f"{figure(interval[0])} to {figure(interval[1])}" if interval else "n/a"


def brief(name: str) -> str:
    """The row of a Google Forms grid stands for its whole header."""
    is_grid = name.endswith("]") and " [" in name
    return short(name[name.rindex(" [") + 2 : -1] if is_grid else name, 44)


def groups_grid(groups: Sequence[Group]) -> Grid:
    is_ranked = groups[0].mean_rank is not None
    header = ["Group", "n", "Mean", "SD", "Median", "Quartiles", *["Mean rank"] * is_ranked]
    rows = [
        [
            *(
                brief(group.name),
                str(group.n),
                figure(group.mean),
                figure(group.sd),
                plain(group.median),
            ),
            *(f"{plain(group.q1)} to {plain(group.q3)}", *[figure(group.mean_rank)] * is_ranked),
            *(
                figure(group.shapiro_w),
                "n/a" if group.shapiro_p is None else p_value(group.shapiro_p),
            ),
        ]
        for group in groups
    ]
    return Grid([*header, "Shapiro W", "Shapiro p"], rows)


def _comparison(result: Comparison) -> Shown:
    test, symbol = _TESTS[result.test]
    df = "" if result.df is None else f"({result.df})"
    size = counted(result.n, result.unit)
    headline = (
        f"{test} test on {size}: {symbol}{df} = {plain(result.statistic)},"
        f" p = {p_value(result.p)}, {result.effect_name} = {result.effect:.2f}."
    ).replace("= <", "<")
    test, symbol = _TESTS[result.pairs[0].test]
    is_adjusted = len(result.pairs) > 1 and result.adjustment != "none"
    header = ["Pair", "Method", symbol, "p", *[f"{result.adjustment.title()} p"] * is_adjusted]
    rows = [
        [
            *(f"{brief(pair.a)} vs {brief(pair.b)}", pair.method, plain(pair.statistic)),
            *(p_value(pair.p), *[p_value(pair.p_adjusted)] * is_adjusted, f"{pair.effect:+.2f}"),
            *(figure(pair.difference), _span(pair.interval)),
        ]
        for pair in result.pairs
    ]
    caption = f"{test} tests, two-sided. The rank-biserial r is positive if the first is higher."
    pairs = Grid([*header, "r", "Mean difference", "95% interval"], rows, caption, words=2)
    return Shown(headline, [groups_grid(result.groups), pairs])


def _reliability(result: Reliability) -> Shown:
    headline = (
        f"Cronbach's alpha = {result.alpha:.3f} (95%: {_span(result.interval)}),"
        f" for {len(result.items)} items, on {counted(result.n, 'complete row')}."
    )
    rows = [
        [
            brief(item.name),
            "reversed" * item.reversed,
            figure(item.correlation),
            figure(item.alpha_without),
        ]
        for item in result.items
    ]
    return Shown(
        headline, [Grid(["Item", "Key", "r with the rest", "Alpha without it"], rows, words=2)]
    )


def _scores(result: Scores) -> Shown:
    rows = [
        [
            *(one.name, one.method, str(len(one.items)), str(one.n)),
            *(*map(figure, (one.mean, one.sd, one.alpha)), str(one.alpha_n)),
        ]
        for one in result.scales
    ]
    header = ["Scale", "Score", "Items", "n", "Mean", "SD", "Cronbach's alpha", "Complete rows"]
    headline = f"Scored {counted(len(result.scores), 'row')} on {counted(len(rows), 'scale')}."
    return Shown(headline, [Grid(header, rows, words=2)])


def _confusion(result: Confusion) -> Shown:
    low, high = result.interval
    size = counted(result.n, "answer")
    headline = f"{result.accuracy:.1%} of {size} were right (95%: {low:.1%} to {high:.1%})."
    rows = []
    for label, counts in zip(result.expected, result.counts, strict=True):
        precision = "n/a" if (share := result.precision[label]) is None else f"{share:.0%}"
        rows.append([brief(label), *map(str, counts), f"{result.recall[label]:.0%}", precision])
    header = ["Shown", *map(brief, result.answers), "Recall", "Precision"]
    return Shown(
        headline, [Grid(header, rows, "A row for what was shown, a column for each answer.")]
    )


def _description(result: Description) -> Shown:
    rows = []
    for place, one in enumerate(result.columns, 1):
        answers = listed((f"{short(text, 28)} ({count})" for text, count in one.counts.items()), 7)
        answers = answers or f"{one.distinct} different" * bool(one.n)
        rows.append([f"#{place}", brief(one.name), one.holds, str(one.n), answers])
    size = f"{counted(result.rows, 'row')} and {counted(len(rows), 'column')}"
    grid = Grid(["", "Column", "Holds", "n", "Answers"], rows, words=5)
    return Shown(f"{_KINDS.get(result.kind, f'A {result.kind}')} of {size}.", [grid])


def as_text(result: Result | Cast) -> str:
    """What the program prints for people. Its wording and layout may change."""
    if isinstance(result, Cast):
        return to_csv(result.members).rstrip("\n")
    parts = shown(result)
    return "\n\n".join([parts.headline, *map(_grid_text, parts.grids)])


def _grid_text(grid: Grid) -> str:
    rows = [[tidy(cell) for cell in row] for row in (grid.header, *grid.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    pads = [str.ljust if at < grid.words else str.rjust for at in range(len(widths))]
    lines = (
        "  ".join(pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True))
        for row in rows
    )
    return "\n".join([*textwrap.wrap(grid.caption, 100), *map(str.rstrip, lines)])


def as_json(value: object) -> object:
    """A result as plain data. A data frame gives its rows, with `None` for what is missing."""
    if is_dataclass(value):
        return {one.name: as_json(getattr(value, one.name)) for one in fields(value) if one.repr}
    if isinstance(value, pd.DataFrame):
        return value.astype(object).where(value.notna(), None).to_dict("records")
    return [as_json(item) for item in value] if isinstance(value, list) else value
