"""Whatever the lab is given, as a table."""

import os
from pathlib import Path
from typing import Any

import pandas as pd

from ._files import FilePath
from ._reading import read_table
from ._study import is_study, read_study
from ._table import Table
from ._words import LabError, tidy

Data = Table | pd.DataFrame | FilePath


def read(data: Data) -> Table:
    """A CSV, TSV, xlsx or zip file, as Qualtrics, Google Forms or a spreadsheet saves it.

    A study's export gives the responses of those who finished, with its scales scored. A
    batch's folder gives its tidy table. In a data frame, a named index counts as columns.
    """
    if isinstance(data, Table):
        return data
    return _of_frame(data) if isinstance(data, pd.DataFrame) else _of_path(data)


def _of_path(path: FilePath) -> Table:
    if is_study(Path(path)):
        return read_study(path).responses
    if not os.path.isdir(path):
        return read_table(path)
    if not (results := Path(path, "results.csv")).exists():
        what = "neither a study's export nor a finished batch"
        raise LabError(f"{path} is a folder, and {what}. Name a table in it")
    return read_table(results)


def _of_frame(frame: pd.DataFrame) -> Table:
    if named := [name for name in frame.index.names if name and name not in frame.columns]:
        frame = frame.reset_index(named)
    cells = frame.astype(object).map(_text)
    cells.columns = pd.Index([str(name) for name in frame.columns])
    cells.index = pd.RangeIndex(len(cells))
    if cells.columns.has_duplicates:
        raise LabError("the data frame has two columns of one name")
    return Table(name="the data frame", cells=cells)


def _text(cell: Any) -> str:
    if isinstance(cell, str):
        return tidy(cell)
    return "" if pd.api.types.is_scalar(cell) and pd.isna(cell) else str(cell)
