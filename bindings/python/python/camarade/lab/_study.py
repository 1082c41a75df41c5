"""The folder that `camarade study --export` writes, or the same as a zip."""

import contextlib
import os
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from ._answers import AS_WRITTEN
from ._codebook import Variable, read_codebook
from ._files import FilePath, opened_zip, read_bytes, unpack
from ._reading import table_of
from ._scales import Scale, scored
from ._table import Table
from ._words import LabError, counted, fold, listed

_FILES = ("codebook.json", "responses.csv", "trials.csv")
_OF_EVERY_ROW = ("participant", "status", "visit", "condition")


@dataclass(frozen=True, kw_only=True)
class Study:
    """The answers of those who finished, and what the codebook says of them."""

    name: str
    is_within: bool
    conditions: list[str]
    counts: dict[str, int]
    responses: Table
    """With a column for each scale."""
    trials: Table | None
    scales: list[Scale]
    outcomes: list[Variable]
    """The scales, the ratings and numbers that are in none, and the measures."""
    choices: list[Variable]


def is_study(path: Path) -> bool:
    if os.path.isfile(path) and _starts_as_a_zip(path):
        with opened_zip(path) as archive:
            return _folder_in(archive) is not None
    is_part = os.path.isdir(path) or path.name == "responses.csv"
    return is_part and os.path.exists(_folder(path) / "codebook.json")


def _starts_as_a_zip(path: Path) -> bool:
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return file.read(4) == b"PK\x03\x04"
    return False


def _folder(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def _folder_in(archive: zipfile.ZipFile) -> str | None:
    found = (name for name in archive.namelist() if f"/{name}".endswith("/codebook.json"))
    return next((name.removesuffix("codebook.json") for name in found), None)


def _contents(path: Path) -> tuple[Path, dict[str, bytes]]:
    """Where its files are, and those that are there. Recordings are left unread, however large."""
    if path.is_dir() or not _starts_as_a_zip(path):
        folder = _folder(path)
        return folder, {one: read_bytes(folder / one) for one in _FILES if (folder / one).exists()}
    with opened_zip(path) as archive:
        inner = _folder_in(archive) or ""
        names = [inner + one for one in _FILES if inner + one in archive.namelist()]
        files = unpack(path, archive, names)
    return Path(f"{path}/{inner}"), {name.removeprefix(inner): files[name] for name in files}


def read_study(export: FilePath) -> Study:
    """Scores the scales, and leaves out every visit that was not finished."""
    if not is_study(Path(export)):
        raise LabError(f"{export} is not a study's export")
    folder, files = _contents(Path(export))
    book = read_codebook(folder / "codebook.json", files["codebook.json"])
    responses = _finished(folder / "responses.csv", files)
    trials = None
    if len(files.get("trials.csv", b"").strip().splitlines()) > 1:
        trials = _finished(folder / "trials.csv", files, "page")
    scores = {scale.name: scored(scale, responses, AS_WRITTEN)[0] for scale in book["scales"]}
    return Study(**book, responses=responses._with_numbers(pd.DataFrame(scores)), trials=trials)


def _finished(path: Path, files: dict[str, bytes], *needed: str) -> Table:
    if path.name not in files:
        raise LabError(f"cannot read {path}: no such file")
    table = table_of(path, files[path.name])
    # A spreadsheet's user may have changed their case.
    own = {table.column(name): name for name in (*_OF_EVERY_ROW, *needed)}
    table = replace(table, cells=table.cells.rename(columns=own), kind="study")
    status = table.cells["status"].map(fold)
    others = listed(one.replace("_", " ") for one in sorted(set(status) - {"finished"}))
    table = table._without(status != "finished", f"of visits that were not finished: {others}")
    if table.cells.empty:
        raise LabError(" ".join([f"nobody in {path} has finished yet.", *table.notes]))
    if checks := table._find("failed_checks"):
        failed = table.cells[~table.cells[checks].isin(["", "0"])]
        if count := failed["participant"].nunique():
            who = f"{counted(count, 'participant')} who failed an attention check"
            table = table._noting(f"Kept {who}; --where failed_checks=0 leaves them out.")
    return table
