"""What a table holds, before anything is asked of it."""

from dataclasses import dataclass
from typing import Literal

from . import labels
from .answers import number
from .data import Data, as_table
from .table import BLANKS, in_natural_order
from .words import counted, fold, listed, quoted

_MOST_LEVELS = 12


@dataclass(frozen=True)
class Column:
    name: str
    holds: Literal["nothing", "numbers", "labels", "text"]
    n: int
    missing: int
    distinct: int
    counts: dict[str, int]
    """Of each answer, where there are few."""


@dataclass(frozen=True)
class Description:
    kind: str
    rows: int
    columns: list[Column]
    notes: list[str]


def describe(data: Data) -> Description:
    """Each column's answers, with any label that looks misspelt."""
    table = as_table(data)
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
            known = [*labels.usual_labels(), *(one for one in counts if counts[one] > counts[text])]
            meant = [one for one in known if labels.is_slip(fold(text), fold(one))]
            if meant and fold(text) not in labels.usual_labels():
                slips.setdefault((text, meant[0]), []).append(counts[text])
        shown = {text: counts[text] for text in in_natural_order(counts)} if is_few else {}
        columns.append(Column(name, holds, n, len(table.cells) - n, len(counts), shown))
    notes = [
        f"{quoted(text)} looks like a misspelt {quoted(meant)}:"
        f" {counted(sum(counts), 'cell')} in {counted(len(counts), 'column')}."
        for (text, meant), counts in slips.items()
    ]
    if constant := [quoted(one.name) for one in columns if one.distinct == 1 and one.n > 1]:
        notes.append(f"Always the same: {listed(constant)}.")
    return Description(table.kind, len(table.cells), columns, [*table.notes, *notes])
