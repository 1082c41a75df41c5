"""Finds the table in a file."""

from collections import Counter
from dataclasses import replace
from statistics import median

import pandas as pd

from . import _qualtrics
from ._files import FilePath, Rows, check_implied, read_bytes, rows_of, unguarded
from ._table import Table
from ._words import LabError, fold, listed, quoted, rows_at, tidy

_ROWS_SEARCHED = 200
_TOTAL = r"((grand|sub) ?)?(totals?|sum|mean|average|median|sd)\W*"


def read_table(path: FilePath) -> Table:
    return table_of(path, read_bytes(path))


def table_of(path: FilePath, data: bytes) -> Table:
    notes: list[str] = []
    rows, separator = rows_of(path, data, notes)
    table = Table(
        name=str(path), cells=_cells(path, rows, notes), _has_decimal_commas=separator == ";"
    )
    if table.cells.empty:
        raise LabError(f"{path} has a header and no rows")
    table = _without_totals(table._noting(*notes))
    if _qualtrics.is_export(table):
        table = _qualtrics.responses(table)
    elif table.cells.columns[0] == "Timestamp":
        table = replace(table, kind="google-forms")
    if table.cells.empty:
        raise LabError(" ".join([f"{path} has no responses.", *table.notes]))
    return table


def _cells(path: FilePath, rows: Rows, notes: list[str]) -> pd.DataFrame:
    tidied = {text: unguarded(tidy(text)) for text in {cell for row in rows for cell in row}}
    numbered = ((number, [tidied[cell] for cell in row]) for number, row in enumerate(rows, 1))
    filled = [(number, row) for number, row in numbered if any(row)]
    if not filled:
        raise LabError(f"{path} is empty")
    start = _header_index([row for _, row in filled[:_ROWS_SEARCHED]])
    if start:
        notes.append(
            f"Skipped {rows_at(number for number, _ in filled[:start])}, above the header."
        )
    (_, header), *body = filled[start:]

    for number, row in body:
        if any(row[len(header) :]):
            why = f"{len(row)} cells under a header of {len(header)}"
            raise LabError(f"{path}, row {number}: {why}. Put text that has a separator in quotes")
    check_implied(path, sum(max(0, len(header) - len(row)) for _, row in body))
    width = max(place for place, name in enumerate(header, 1) if name)
    if shorter := [number for number, row in body if len(row) < width]:
        notes.append(f"Took the cells that are missing from {rows_at(shorter)} as empty.")
    if repeats := [number for number, row in body if row == header]:
        notes.append(f"Skipped the header where it is repeated ({rows_at(repeats)}).")
    kept = {
        number: (row + [""] * len(header))[: len(header)] for number, row in body if row != header
    }
    cells = pd.DataFrame(kept.values(), list(kept), _names(header, notes), dtype=object)
    is_used = [bool(name) or any(one) for name, one in zip(header, cells.to_numpy().T, strict=True)]
    return cells.loc[:, is_used]


def _header_index(rows: Rows) -> int:
    """The first row that is about as full as most. R and pandas leave its first cell empty."""
    counts = [sum(map(bool, row)) for row in rows]
    least = max(0.75 * median(counts), min(2, max(counts)))
    margin = min(next(at for at, cell in enumerate(row) if cell) for row in rows)
    return next(at for at, row in enumerate(rows) if counts[at] + (not row[margin]) >= least)


def _names(header: list[str], notes: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for place, text in enumerate(header, 1):
        name = text or f"#{place}"
        while name in names:
            name = f"{name} #{place}"
        names[name] = None
    if twice := [quoted(text) for text, count in Counter(header).items() if text and count > 1]:
        notes.append(f"Several columns are headed {listed(twice)}. That name means the first.")
    return list(names)


def _without_totals(table: Table) -> Table:
    """A word that stands in the first column only once, near its end. Any other is a value."""
    first = table.cells.iloc[:, 0].map(fold)
    is_total = first.str.fullmatch(_TOTAL) & ~first.duplicated(keep=False)
    return table._without(is_total & first.index.isin(first.index[-5:]), "of totals")
