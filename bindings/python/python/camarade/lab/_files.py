"""From a file's bytes to rows of text."""

import csv
import io
import json
import os
import re
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from ._words import LabError, listed, quoted

FilePath = str | os.PathLike[str]
Rows = list[list[str]]

LARGEST_FILE = 256 << 20
# A small file can stand for a huge table, by leaving its cells out.
MOST_IMPLIED_CELLS = 10_000_000
_MOST_SHEET_ROWS = 1 << 20
_SEPARATORS = "\t;,|"
_UNPACKING = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
    OSError,
)
_END = "\uffff"
# What a spreadsheet would take for the start of a formula.
FORMULA = "[=+@＝＋＠－-]"
_GUARDED = re.compile(rf"(?i)'++ *+({FORMULA}|(true|false)$|[\We_]*+\d[\W\de_]*+$)")


def read_bytes(path: FilePath) -> bytes:
    try:
        with open(path, "rb") as file:
            _check_size(path, os.fstat(file.fileno()).st_size)
            # A pipe has no size until it is read.
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise LabError(f"cannot read {path}: {error.strerror}") from None
    _check_size(path, len(data))
    return data


def _check_size(path: FilePath, size: int) -> None:
    if size > LARGEST_FILE:
        raise LabError(f"{path} is over the limit of {LARGEST_FILE >> 20} MiB")


def check_implied(path: FilePath, cells: int) -> None:
    if cells > MOST_IMPLIED_CELLS:
        most = f"the limit of {MOST_IMPLIED_CELLS:,} cells"
        raise LabError(f"{path} leaves out more than {most}. Delete what lies outside the table")


@contextmanager
def opened_zip(path: FilePath, data: bytes | None = None) -> Iterator[zipfile.ZipFile]:
    """Damage is refused, also where it comes to light only in unpacking."""
    try:
        with zipfile.ZipFile(path if data is None else io.BytesIO(data)) as archive:
            yield archive
    except LabError:
        raise
    except _UNPACKING as error:
        raise LabError(f"cannot unpack {path}: {error}") from None


def unpack(path: FilePath, archive: zipfile.ZipFile, names: list[str]) -> dict[str, bytes]:
    """Never more than the zip declares, which `ZipFile.read` finds out only afterwards."""
    entries = [archive.getinfo(name) for name in names]
    _check_size(path, sum(entry.file_size for entry in entries))
    files = {}
    for entry in entries:
        # Python puts no bound on what the other methods give.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise LabError(f"{path} is packed in an unusual way. Unpack it first")
        with archive.open(entry) as file:
            files[entry.filename] = file.read(entry.file_size + 1)
    return files


def rows_of(path: FilePath, data: bytes, notes: list[str]) -> tuple[Rows, str]:
    """Every row, empty ones too, and the separator if there is one."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LabError(f"{path} is an old or locked workbook. Save it as xlsx or CSV")
    if data.startswith(b"PK\x03\x04"):
        with opened_zip(path, data) as archive:
            if "xl/workbook.xml" in (names := archive.namelist()):
                return _largest_sheet(path, unpack(path, archive, names), notes), ""
            [data] = unpack(path, archive, [_only_table(path, names)]).values()
    return _delimited(path, _decode(path, data, notes))


def _only_table(path: FilePath, names: list[str]) -> str:
    """Qualtrics and Google Forms both hand their CSV over in a zip."""
    tables = [name for name in names if re.fullmatch(r"(?i)(?!__MACOSX).*\.[ct]sv", name)]
    if len(tables) != 1:
        found = f"several tables: {listed(tables)}" if tables else "no CSV file"
        raise LabError(f"{path} holds {found}. Give one CSV, TSV or xlsx file")
    return tables[0]


def _largest_sheet(path: FilePath, parts: dict[str, bytes], notes: list[str]) -> Rows:
    import openpyxl  # It is slow to import.

    # openpyxl would trust the sizes that the original declares.
    with zipfile.ZipFile(plain := io.BytesIO(), "w") as archive:
        for name in list(parts):
            archive.writestr(zipfile.ZipInfo(name), parts.pop(name))
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            book = openpyxl.load_workbook(plain, read_only=True, data_only=True, keep_links=False)
            sheets = _sheets(path, book)
    except (LabError, MemoryError):
        raise
    except Exception as error:  # The libraries beneath raise many kinds.
        raise LabError(f"cannot read the workbook {path}: {error}") from None
    sizes = {name: sum(bool(cell) for row in rows for cell in row) for name, rows in sheets.items()}
    name = max(sizes, key=sizes.__getitem__, default="")
    if sum(map(bool, sizes.values())) > 1:
        notes.append(f"Read the largest sheet, {quoted(name)}.")
    rows = sheets.get(name, [])
    filled, width = [row for row in rows if row], max(map(len, rows), default=0)
    check_implied(path, width * len(filled) - sizes.get(name, 0))
    for row in filled:
        row += [""] * (width - len(row))
    return rows


def _sheets(path: FilePath, book: Any) -> dict[str, Rows]:
    sheets, implied = dict[str, Rows](), 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Many programs state them wrongly.
        rows = sheets[str(sheet.title)] = []
        for values in sheet.iter_rows(values_only=True):
            check_implied(path, implied := implied + values.count(None))
            if len(rows) == _MOST_SHEET_ROWS:
                raise LabError(f"{path} is over the limit of {_MOST_SHEET_ROWS:,} rows in a sheet")
            row = list(map(_cell_text, values))
            while row and not row[-1]:
                row.pop()
            rows.append(row)
    return sheets


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _decode(path: FilePath, data: bytes, notes: list[str]) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        notes.append("The file is not UTF-8 or UTF-16, so it was read as Windows-1252.")
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise LabError(f"{path} is not a table. Give a CSV, TSV or xlsx file")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _delimited(path: FilePath, text: str) -> tuple[Rows, str]:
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
