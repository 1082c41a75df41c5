"""Whatever the lab is given, as a table."""

from pathlib import Path

import pandas as pd

from .files import FilePath
from .reading import read_table
from .study import read_study, study_folder
from .table import Table
from .words import LabError

Data = Table | pd.DataFrame | FilePath


def read(path: FilePath) -> Table:
    """A CSV, TSV, xlsx or zip file, as Qualtrics, Google Forms or a spreadsheet saves it.

    A study's export gives the responses of those who finished, with its scales scored. A
    batch's folder gives its tidy table.
    """
    if study_folder(Path(path)):
        return read_study(path).responses
    if not Path(path).is_dir():
        return read_table(path)
    if not (results := Path(path, "results.csv")).exists():
        what = "neither a study's export nor a finished batch"
        raise LabError(f"{path} is a folder, and {what}. Name a table in it")
    return read_table(results)


def as_table(data: Data) -> Table:
    if isinstance(data, Table):
        return data
    return Table.of_frame(data) if isinstance(data, pd.DataFrame) else read(data)
