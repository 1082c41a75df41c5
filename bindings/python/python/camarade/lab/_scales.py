"""Several items as one score."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, get_args

import pandas as pd

from . import _labels
from ._answers import Answers, Coding, number, numbers
from ._files import FilePath
from ._reading import read_table
from ._table import BLANKS, Table, in_natural_order
from ._words import LabError, counted, fold, listed, quoted, rows_at

Method = Literal["mean", "sum", "sus"]

_PANAS_POSITIVE = (1, 3, 5, 9, 10, 12, 14, 16, 17, 19)
_SUS_NEGATIVE = "complex|support|inconsisten|cumbersome|awkward|a lot of"
_FORWARD = {"1", "+1", "+", "1.0", "positive", "forward"}
_BACKWARD = {"-1", "-", "-1.0", "\u22121", "negative", "reverse", "reversed", "r"}


@dataclass(frozen=True)
class Scale:
    """Items that measure one thing."""

    name: str
    items: str | Sequence[str]
    _: KW_ONLY
    reverse: str | Sequence[str] = ()
    """The items that are worded the other way round."""
    method: Method = "mean"
    """A mean needs half of the answers or more. A sum needs them all, and so does `sus`."""
    range: tuple[float, float] | None = None
    """The lowest and highest answer, where the scale itself says."""

    def __post_init__(self) -> None:
        if self.method not in get_args(Method):
            raise LabError(f"the methods are {listed(get_args(Method))}, not {self.method!r}")


def keyed(scale: Scale, table: Table, coding: Coding) -> Answers:
    """Its answers, with the reversed ones turned over. With no range, they change sign."""
    items, reverse = table.columns(scale.items), table.columns(scale.reverse)
    if strays := [quoted(item) for item in reverse if item not in items]:
        raise LabError(f"{listed(strays)} is reversed, but is not one of the items")
    if not items:
        raise LabError(f"the scale {quoted(scale.name)} has no items")
    answers = numbers(table, items, replace(coding, scale=coding.scale or scale.range))
    answers.values[reverse] = sum(answers.scale or ()) - answers.values[reverse]
    return answers


def scored(
    scale: Scale, table: Table, coding: Coding, least: int | None = None
) -> tuple["pd.Series[float]", Answers]:
    """A score for each row with `least` answers, or NaN, which the answers' notes explain."""
    answers = keyed(scale, table, coding)
    values, name = answers.values, quoted(scale.name)
    if scale.reverse and not answers.scale:
        raise LabError(f"to reverse items of {name}, give their range, as in --scale 1..7")
    if scale.method == "sus":
        turned = listed(map(quoted, table.columns(scale.reverse)))
        answers.notes.append(f"Reversed the SUS's negative items: {turned}.")
    given, k = values.count(axis=1), values.shape[1]
    is_enough = given >= (least or (k / 2 if scale.method == "mean" else k))
    if scale.method == "sus":
        if k != 10 or not answers.scale or answers.scale[1] - answers.scale[0] != 4:
            raise LabError("the SUS has ten items of five steps each")
        scores = 2.5 * (values - answers.scale[0]).sum(axis=1)
    else:
        scores = values.mean(axis=1) if scale.method == "mean" else values.sum(axis=1)
    if len(partial := given.index[is_enough & (given < k)]):
        rows = f"{counted(len(partial), 'row')} ({rows_at(partial)})"
        answers.notes.append(f"{name} is the mean of the answers that were given in {rows}.")
    if len(lacking := given.index[~is_enough]):
        rows = f"{counted(len(lacking), 'row')} with too few answers ({rows_at(lacking)})"
        answers.notes.append(f"{name} has no score in {rows}.")
    return scores.where(is_enough), answers


def sus(items: Sequence[str]) -> Scale:
    """The System Usability Scale, 0 to 100, from its ten items.

    The even ones are reversed, unless the headers' own words show which five are negative.
    """
    _count("the SUS", items, 10)
    negative = [item for item in items if re.search(_SUS_NEGATIVE, fold(item))]
    reverse = negative if len(negative) == 5 else items[1::2]
    return Scale("sus", items, reverse=reverse, method="sus", range=(1, 5))


def panas(items: Sequence[str]) -> list[Scale]:
    """Positive and negative affect, 10 to 50 each, from the twenty items in their usual order."""
    _count("the PANAS", items, 20)
    positive = [items[place - 1] for place in _PANAS_POSITIVE]
    negative = [item for item in items if item not in positive]
    halves = {"panas_positive": positive, "panas_negative": negative}
    return [Scale(name, half, method="sum", range=(1, 5)) for name, half in halves.items()]


def _count(what: str, items: Sequence[str], count: int) -> None:
    if isinstance(items, str):
        raise TypeError("give a list of headers, such as `table.columns` makes of a pattern")
    if len(items) != count:
        found = (
            f"not {len(items)}: {listed(map(quoted, items), 3)}" if items else "and none is here"
        )
        raise LabError(f"{what} has {count} items, {found}. Name them in order with --items")


def rated_columns(table: Table, coding: Coding) -> list[str]:
    """Those that hold answers of five steps, for a questionnaire whose items were not named."""

    low, high = coding.scale or (1, 5)

    def is_rating(text: str) -> bool:
        if coding.order:
            return bool(_labels.step_of(text, [[str(step)] for step in coding.order]))
        value = _labels.own_number(text) if number(text) is None else number(text)
        return bool(_labels.usual_ladder([text], 5)) if value is None else low <= value <= high

    def is_rated(cells: "pd.Series[str]") -> bool:
        """Most answers will do, so that a stray one is reported where it stands."""
        counts = cells[~cells.map(fold).isin(BLANKS)].value_counts()
        return sum(n for text, n in counts.items() if is_rating(str(text))) > 0.8 * counts.sum()

    columns = [one for one in table.cells.columns if one in table._coded or not table._coded]
    found = [one for one in columns if one != table._identity and is_rated(table.cells[one])]
    # Sorted as text, Q10 would stand before Q2.
    is_numbered = len({re.sub("[0-9]+", "", one) for one in found}) == 1
    return list(in_natural_order(found)) if is_numbered else found


def read_key(path: FilePath) -> list[Scale]:
    """Scales from a table with the columns `item`, `scale` (or `trait`) and `key` (1 or -1)."""
    table = read_table(path)
    item, key = table.column("item"), table._find("key", "keyed", "direction")
    scale = table._find("scale", "trait", "factor")
    if not scale or not key:
        raise LabError(f"{path} needs the columns item, scale (or trait) and key (1 or -1)")
    if (table.cells[item] == "").any():
        raise LabError(f"{table._place(item, '')}: it is empty, and should name a column")
    for text in table.cells[key]:
        if fold(text) not in _FORWARD | _BACKWARD:
            raise LabError(f"{table._place(key, text)}: a key is 1 or -1, not {quoted(text)}")
    scales = []
    for name, rows in table.cells.groupby(table._categories(scale), sort=False):
        if not name:
            raise LabError(f"{path}, row {rows.index[0]}: the item has no scale")
        reverse = rows[item][rows[key].map(fold).isin(_BACKWARD)]
        scales.append(Scale(str(name), list(rows[item]), reverse=list(reverse)))
    return scales
