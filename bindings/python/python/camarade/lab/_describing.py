"""What a table holds, before anything is asked of it."""

from dataclasses import dataclass
from typing import Literal

from . import _labels
from ._answers import number
from ._data import Data, read
from ._table import BLANKS, in_natural_order
from ._words import counted, fold, listed, quoted

_MOST_LEVELS = 12


@dataclass(frozen=True, kw_only=True)
class Column:
    """What one column holds."""

    name: str
    holds: Literal["nothing", "numbers", "labels", "text"]
    n: int
    missing: int
    distinct: int
    counts: dict[str, int]
    """Of each answer, where there are few."""


@dataclass(frozen=True, kw_only=True)
class Description:
    """What a table holds. Its `kind` is the `Table`'s."""

    kind: str
    rows: int
    columns: list[Column]
    notes: list[str]


def describe(data: Data) -> Description:
    """Each column's answers, with any label that looks misspelt."""
    table = read(data)
    columns, slips = [], dict[tuple[str, str], list[int]]()
    for name in table.cells.columns:
        found = table.cells[name].value_counts()
        counts = {
            str(text): count for text, count in found.items() if fold(str(text)) not in BLANKS
        }
        n, is_few = sum(counts.values()), len(counts) <= _MOST_LEVELS
        holds: Literal["nothing", "numbers", "labels", "text"] = "labels" if is_few else "text"
        if all(number(text) is not None for text in counts):
            holds = "numbers" if counts else "nothing"
        for text in counts if holds == "labels" else ():
            known = [
                *_labels.usual_labels(),
                *(one for one in counts if counts[one] > counts[text]),
            ]
            meant = [one for one in known if _labels.is_slip(fold(text), fold(one))]
            if meant and fold(text) not in _labels.usual_labels():
                slips.setdefault((text, meant[0]), []).append(counts[text])
        shown = {text: counts[text] for text in in_natural_order(counts)} if is_few else {}
        columns.append(
            Column(
                name=name,
                holds=holds,
                n=n,
                missing=len(table.cells) - n,
                distinct=len(counts),
                counts=shown,
            )
        )
    notes = [
        f"{quoted(text)} looks like a misspelt {quoted(meant)}:"
        f" {counted(sum(counts), 'cell')} in {counted(len(counts), 'column')}."
        for (text, meant), counts in slips.items()
    ]
    if constant := [quoted(one.name) for one in columns if one.distinct == 1 and one.n > 1]:
        notes.append(f"Always the same: {listed(constant)}.")
    return Description(
        kind=table.kind, rows=len(table.cells), columns=columns, notes=[*table.notes, *notes]
    )
