"""Finds the table in a file, and knows the habits of survey tools."""

from collections import Counter
from dataclasses import replace
from statistics import median

import pandas as pd

from .files import Rows, Source, read_rows, unguarded
from .table import Table
from .words import LabError, counted, fold, listed, quoted, rows_at, tidy

_ROWS_SEARCHED = 200
_TOTAL = r"((grand|sub) ?)?(totals?|sum|mean|average|median|sd)\W*"
# Qualtrics's response types, as labels and as codes.
_NOT_RESPONSES = ".*(preview|test|spam).*|1|2|8|9|12|17"


def read_table(path: Source) -> Table:
    notes: list[str] = []
    rows, separator = read_rows(path, notes)
    table = Table(str(path), _cells(path, rows, notes), has_decimal_commas=separator == ";")
    if table.cells.empty:
        raise LabError(f"{path} has a header and no rows")
    table = _without_totals(table.noting(*notes))
    if table.find("ResponseId", "StartDate") and _has_question_texts(table):
        table = _qualtrics(table)
    elif table.cells.columns[0] == "Timestamp":
        table = replace(table, kind="google-forms")
    if table.cells.empty:
        raise LabError(" ".join([f"{path} has no responses.", *table.notes]))
    return table


def _cells(path: Source, rows: Rows, notes: list[str]) -> pd.DataFrame:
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
    width = max(place for place, name in enumerate(header, 1) if name)
    if shorter := [number for number, row in body if len(row) < width]:
        notes.append(f"Took the cells that are missing from {rows_at(shorter)} as empty.")
    if repeats := [number for number, row in body if row == header]:
        notes.append(f"Skipped the header where it is repeated ({rows_at(repeats)}).")
    kept = {
        number: (row + [""] * len(header))[: len(header)] for number, row in body if row != header
    }
    cells = pd.DataFrame(kept.values(), list(kept), _names(header, notes), dtype=object)
    is_used = [bool(name) or cells.iloc[:, at].any() for at, name in enumerate(header)]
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
    return table.without(is_total & first.index.isin(first.index[-5:]), "of totals")


def _has_question_texts(table: Table) -> bool:
    """Under its header Qualtrics has the questions' texts, and in a CSV their ids as JSON."""
    cells = table.cells.head(2).to_numpy().ravel()
    return any(cell in ("Start Date", "Response ID") or '"ImportId"' in cell for cell in cells)


def _qualtrics(table: Table) -> Table:
    cells = table.cells
    ids = cells.head(2)[cells.head(2).iloc[:, 0].str.contains('"ImportId"')]
    if ids.empty:
        last = table.find("UserLanguage", "ResponseId") or cells.columns[0]
        questions, body = list(cells.loc[:, last:].columns[1:]), cells.iloc[1:]
    else:
        # A typed number, such as an age, has _TEXT in its id.
        is_choice = ids.iloc[0].str.contains('"QID') & ~ids.iloc[0].str.contains("_TEXT")
        questions, body = list(cells.columns[is_choice]), cells[cells.index > ids.index[0]]
    table = replace(
        table, cells=body.replace("-99", ""), kind="qualtrics", coded=frozenset(questions)
    )
    if unanswered := int((body == "-99").to_numpy().sum()):
        table = table.noting(
            f"Took Qualtrics's -99 (not answered) as missing in {counted(unanswered, 'cell')}."
        )
    if status := table.find("Status"):
        is_trial = table.cells[status].map(fold).str.fullmatch(_NOT_RESPONSES)
        table = table.without(is_trial, "that Qualtrics marks as a preview, a test or spam")
    finished = table.find("Finished")
    if finished and (count := table.cells[finished].map(fold).isin(["false", "0"]).sum()):
        table = table.noting(
            f"Kept {counted(count, 'unfinished response')}; see the column {quoted(finished)}."
        )
    return table
