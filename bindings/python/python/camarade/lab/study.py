"""The folder that `camarade study --export` writes, or the same as a zip."""

import contextlib
import io
import json
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from .answers import AS_WRITTEN
from .files import FilePath, read_bytes
from .reading import read_table
from .scales import Scale
from .table import Table
from .words import LabError, counted, listed

FORMAT = 1

Folder = Path | zipfile.Path


@dataclass(frozen=True)
class Variable:
    """A scale, an item or a measure."""

    name: str
    text: str
    is_per_round: bool
    """If not, it was asked once in a visit, and stands again in each of that visit's rows."""


@dataclass(frozen=True)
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


def study_folder(path: Path) -> Folder | None:
    if path.is_file() and zipfile.is_zipfile(path):
        with contextlib.suppress(zipfile.BadZipFile):
            archive = zipfile.ZipFile(io.BytesIO(read_bytes(path)))
            archive.filename = str(path)
            for name in archive.namelist():
                if f"/{name}".endswith("/codebook.json"):
                    return zipfile.Path(archive, name.removesuffix("codebook.json"))
    if path.is_dir():
        return path if (path / "codebook.json").exists() else None
    is_export = path.name == "responses.csv" and path.with_name("codebook.json").exists()
    return path.parent if is_export else None


def read_study(export: FilePath) -> Study:
    """Scores the scales, and leaves out every visit that was not finished."""
    if (folder := study_folder(Path(export))) is None:
        raise LabError(f"{export} is not a study's export")
    path = folder / "codebook.json"
    data = read_bytes(path)
    try:
        codebook = json.loads(data)
        if codebook["format"] != FORMAT:
            raise LabError(f"{path} has format {codebook['format']}; this release reads {FORMAT}")
        study = _study(folder, codebook)
    except LabError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise LabError(f"{path} is not a codebook that Camarade wrote: {error!r}") from None
    scores = {scale.name: scale.scored(study.responses, AS_WRITTEN)[0] for scale in study.scales}
    responses = study.responses.with_numbers(pd.DataFrame(scores))
    return replace(study, responses=responses)


def _study(folder: Folder, codebook: dict[str, Any]) -> Study:
    def variable(entry: dict[str, Any]) -> Variable:
        return Variable(entry["id"], entry.get("text", ""), entry.get("per", "round") == "round")

    scales = [
        Scale(one["id"], one["items"], one["reverse"], one["score"], (one["low"], one["high"]))
        for one in codebook["scales"]
    ]
    in_scales = {item for scale in scales for item in scale.items}
    items = [
        one for one in codebook["items"] if not one.get("check") and one["id"] not in in_scales
    ]
    numeric = [one for one in items if one["type"] in ("rating", "number")]
    trials = folder / "trials.csv"
    has_trials = trials.exists() and len(read_bytes(trials).strip().splitlines()) > 1
    return Study(
        name=str(codebook["study"]),
        is_within=codebook["design"] == "latin_square",
        conditions=list(codebook["conditions"]),
        counts=dict(codebook["counts"]),
        responses=_finished(folder / "responses.csv"),
        trials=_finished(trials) if has_trials else None,
        scales=scales,
        outcomes=[variable(one) for one in codebook["scales"] + numeric + codebook["measures"]],
        choices=[variable(one) for one in items if one["type"] == "choice"],
    )


def _finished(path: Folder) -> Table:
    table = replace(read_table(path), kind="study")
    status = table.cells[table.column("status")]
    others = listed(one.replace("_", " ") for one in sorted(set(status) - {"finished"}))
    table = table.without(status != "finished", f"of visits that were not finished: {others}")
    if table.cells.empty:
        raise LabError(f"nobody in {path} has finished yet")
    if checks := table.find("failed_checks"):
        failed = table.cells[~table.cells[checks].isin(["", "0"])]
        if count := failed[table.column("participant")].nunique():
            who = f"{counted(count, 'participant')} who failed an attention check"
            table = table.noting(f"Kept {who}; --where failed_checks=0 leaves them out.")
    return table
