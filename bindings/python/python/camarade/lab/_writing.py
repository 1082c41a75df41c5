"""The files that the lab writes."""

import os
import re
from pathlib import Path

import pandas as pd

from ._files import FORMULA, FilePath


def to_csv(frame: pd.DataFrame) -> str:
    """Text stays text in a spreadsheet."""

    def guard(cell: object) -> object:
        is_risky = isinstance(cell, str) and re.match(rf"(?![+-]?[\d.,]+$){FORMULA}", cell)
        return f"'{cell}" if is_risky else cell

    return frame.map(guard).rename(columns=guard).to_csv(index=False, lineterminator="\n")


def write(path: FilePath, data: bytes) -> None:
    """All of it or none: a failure leaves the old file as it was."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
