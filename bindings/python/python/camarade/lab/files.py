"""From a file's bytes to rows of text, and back."""

import csv
import io
import json
import os
import re
import warnings
import zipfile
import zlib
from collections import Counter
from itertools import islice
from pathlib import Path

import pandas as pd

from .words import LabError, listed

FilePath = str | os.PathLike[str]
Source = FilePath | zipfile.Path
Rows = list[list[str]]

LARGEST_FILE = 256 << 20
_SEPARATORS = "\t;,|"
_UNPACKING = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
_END = "\uffff"
# What a spreadsheet would take for the start of a formula.
_FORMULA = "[=+@＝＋＠－-]"
_GUARDED = re.compile(rf"(?i)'+ *({_FORMULA}|(true|false)$|[\We_]*\d[\W\de_]*$)")


def read_bytes(path: Source) -> bytes:
    try:
        with (path if isinstance(path, zipfile.Path) else Path(path)).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise LabError(f"cannot read {path}: {error.strerror or 'no such file'}") from None
    except _UNPACKING as error:
        raise LabError(f"cannot unpack {path}: {error}") from None
    _check_size(path, len(data))
    return data


def _check_size(path: Source, size: int) -> None:
    if size > LARGEST_FILE:
        raise LabError(f"{path} is over the limit of {LARGEST_FILE >> 20} MiB")


def read_rows(path: Source, notes: list[str]) -> tuple[Rows, str]:
    """Every row, empty ones too, and the separator if there is one."""
    data = read_bytes(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LabError(f"{path} is an old or locked workbook. Save it as xlsx or CSV")
    if data.startswith(b"PK\x03\x04"):
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
            _check_size(path, sum(entry.file_size for entry in archive.infolist()))
            if "xl/workbook.xml" in archive.namelist():
                return _sheet(path, data, notes), ""
            data = archive.read(_only_table(path, archive.namelist()))
        except _UNPACKING as error:
            raise LabError(f"cannot unpack {path}: {error}") from None
    return _delimited(path, _decode(path, data, notes))


def _only_table(path: Source, names: list[str]) -> str:
    """Qualtrics and Google Forms both hand their CSV over in a zip."""
    tables = [name for name in names if re.fullmatch(r"(?i)(?!__MACOSX).*\.[ct]sv", name)]
    if len(tables) != 1:
        found = f"several tables: {listed(tables)}" if tables else "no CSV file"
        raise LabError(f"{path} holds {found}. Give one CSV, TSV or xlsx file")
    return tables[0]


def _sheet(path: Source, data: bytes, notes: list[str]) -> Rows:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            sheets = pd.read_excel(io.BytesIO(data), None, header=None, dtype=str, na_filter=False)
    except Exception as error:  # The libraries beneath raise many kinds.
        raise LabError(f"cannot read the workbook {path}: {error}") from None
    name = max(sheets, key=lambda name: sheets[name].size)
    if sum(not sheet.empty for sheet in sheets.values()) > 1:
        notes.append(f'Read the largest sheet, "{name}".')
    return [list(row) for row in sheets[name].fillna("").itertuples(index=False)]


def _decode(path: Source, data: bytes, notes: list[str]) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        notes.append("The file is not UTF-8 or UTF-16, so it was read as Windows-1252.")
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise LabError(f"{path} is not a table. Give a CSV, TSV or xlsx file")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _delimited(path: Source, text: str) -> tuple[Rows, str]:
    def split(text: str, separator: str, most: int | None = None) -> Rows:
        lines = io.StringIO(text, newline="")
        return list(islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), most))

    def rows_that_line_up(separator: str) -> int:
        widths = Counter(len(row) for row in split(text[: 1 << 20], separator, 200) if len(row) > 1)
        return max(widths.values(), default=0)

    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))
    if declared := re.match(r"sep=([\t;,|])(?=[\r\n])", text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=rows_that_line_up)
    *rows, last = split(f"{text}\n{_END}", separator)
    if last != [_END]:
        raise LabError(f"{path}, row {len(rows) + 1}: a quotation mark is never closed")
    return rows, separator


def unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking text for something else."""
    return cell[1:] if _GUARDED.match(cell) else cell


def to_csv(frame: pd.DataFrame) -> str:
    """Text stays text in a spreadsheet."""

    def guard(cell: object) -> object:
        is_risky = isinstance(cell, str) and re.match(rf"(?![+-]?[\d.,]+$){_FORMULA}", cell)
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
