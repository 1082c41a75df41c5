"""The habits of a Qualtrics export."""

from dataclasses import replace

import pandas as pd

from ._table import Table
from ._words import counted, fold, quoted

# Qualtrics's response types, as labels and as codes.
_NOT_RESPONSES = ".*(preview|test|spam).*|1|2|8|9|12|17"


def is_export(table: Table) -> bool:
    """Under its header Qualtrics has the questions' texts, and in a CSV their ids as JSON."""
    has_texts = table.cells.head(2).map(fold).isin(["start date", "response id"]).to_numpy().any()
    has_own_column = table._find("ResponseId", "response id", "StartDate", "start date")
    return not _ids(table).empty or bool(has_texts and has_own_column)


def _ids(table: Table) -> pd.DataFrame:
    top = table.cells.head(2)
    return top[top.map(lambda cell: cell.startswith('{"ImportId"')).any(axis=1)]


def responses(table: Table) -> Table:
    """Without its extra headers, and the rows that nobody meant as answers."""
    cells, ids = table.cells, _ids(table)
    if ids.empty:
        last = table._find("UserLanguage", "user language", "ResponseId", "response id")
        questions, body = list(cells.loc[:, last:].columns[1:]), cells.iloc[1:]
    else:
        # A typed number, such as an age, has _TEXT in its id.
        is_choice = ids.iloc[0].str.contains('"QID') & ~ids.iloc[0].str.contains("_TEXT")
        questions, body = list(cells.columns[is_choice]), cells[cells.index > ids.index[0]]
    table = replace(
        table, cells=body.replace("-99", ""), kind="qualtrics", _coded=frozenset(questions)
    )
    if unanswered := int((body == "-99").to_numpy().sum()):
        table = table._noting(
            f"Took Qualtrics's -99 (not answered) as missing in {counted(unanswered, 'cell')}."
        )
    if status := table._find("Status"):
        is_trial = table.cells[status].map(fold).str.fullmatch(_NOT_RESPONSES)
        table = table._without(is_trial, "that Qualtrics marks as a preview, a test or spam")
    finished = table._find("Finished")
    if finished and (count := table.cells[finished].map(fold).isin(["false", "0"]).sum()):
        table = table._noting(
            f"Kept {counted(count, 'unfinished response')}; see the column {quoted(finished)}."
        )
    return table
