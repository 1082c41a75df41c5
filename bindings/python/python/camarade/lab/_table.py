"""A table of text, and the ways to name its columns and pick its rows."""

import glob
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Self

import pandas as pd

from ._words import LabError, counted, fold, label_key, listed, quoted, rows_at, suggestion

BLANKS = frozenset({"", "na", "n/a", "#n/a", "nan", "null", ".", "-", "\u2013", "\u2014"})
BATCH_COLUMNS = ("cast", "group", "simulation", "seed", "character")


@dataclass(frozen=True, kw_only=True, eq=False)
class Table:
    """Cells as text, indexed by their rows in the file, with what was done in reading them."""

    name: str
    cells: pd.DataFrame
    notes: tuple[str, ...] = ()
    kind: str = "table"
    """`table`, `qualtrics`, `google-forms` or `study`."""
    _coded: frozenset[str] = frozenset()
    """The columns in which a number may be a choice's code, and not its score."""
    _has_decimal_commas: bool = False

    def column(self, name: str, /) -> str:
        """The header that a name means: in any case, or the `[row]` of a grid, or `#3`."""
        headers = list(self.cells.columns)
        if name in headers:
            return name
        wanted = fold(name)
        if (place := re.fullmatch(r"#([0-9]{1,6})", wanted)) and 0 < int(place[1]) <= len(headers):
            return headers[int(place[1]) - 1]
        found = [one for one in headers if _loose(one) == _loose(name)]
        found = found or [one for one in headers if fold(one).endswith(f"[{wanted}]")]
        if len(found) > 1:
            raise LabError(f"{quoted(name)} could be any of {listed(map(quoted, found))}")
        if not found:
            known = suggestion(name, headers) or f" It has {listed(map(quoted, headers), 12)}."
            raise LabError(f"{self.name} has no column {quoted(name)}.{known}")
        return found[0]

    def columns(self, names: str | Iterable[str], /) -> list[str]:
        """As `column`, and also patterns such as `trust_*` and ranges such as `Q1..Q5`."""
        names = [names] if isinstance(names, str) else names
        found = [header for name in names for header in self._expand(name)]
        if twice := [header for header, count in Counter(found).items() if count > 1]:
            raise LabError(f"{quoted(twice[0])} is named twice")
        return found

    def _expand(self, name: str) -> list[str]:
        headers = list(self.cells.columns)
        try:
            return [self.column(name)]
        except LabError:
            pattern = "*".join(map(glob.escape, fold(name).split("*")))
            if found := [one for one in headers if fnmatchcase(fold(one), pattern)]:
                return found
            if name.count("..") != 1:
                raise
        first, last = sorted(headers.index(self.column(end)) for end in name.split(".."))
        return headers[first : last + 1]

    def _find(self, *names: str) -> str | None:
        """The first of these columns that it has."""
        headers = {_loose(header): header for header in reversed(self.cells.columns)}
        return next((headers[_loose(name)] for name in names if _loose(name) in headers), None)

    @property
    def _identity(self) -> str | None:
        """The column that says whose each row is, if one has a usual name."""
        return self._find("name", "character", "participant", "participant id", "id", "ResponseId")

    @property
    def _is_batch(self) -> bool:
        """Whether it is a batch's or a sweep's, with a row for each character in each run."""
        return all(name in self.cells.columns for name in BATCH_COLUMNS)

    def _categories(self, name: str, kept: Iterable[object] = ()) -> "pd.Series[str]":
        """A column of names, such as conditions. One like `NA` is made empty, unless it is kept."""
        blanks = BLANKS - ({fold(str(one)) for one in kept} - {""})
        column = self.column(name)
        cells = self.cells[column]
        spellings: dict[str, str] = {}
        for text in cells.unique():
            key = label_key(text)
            if fold(text) not in blanks and spellings.setdefault(key, text) != text:
                both = f"{quoted(spellings[key])} and {quoted(text)}"
                where = self._place(column, text)
                raise LabError(f"{where}: {both} look like one name. Spell it one way")
        return cells.where(cells.isin(spellings.values()), "")

    def where(self, name: str, /, *values: object) -> Self:
        """Only the rows that have one of these values in a column."""
        column, wanted = self.column(name), set(map(label_key, values))
        cells = self.cells[column]
        kept = cells.map(label_key).isin(wanted)
        condition = f"{quoted(column)} is {' or '.join(quoted(str(one)) for one in values)}"
        if not kept.any():
            has = listed(map(quoted, cells.unique()))
            raise LabError(f"{self.name} has no row in which {condition}. It has {has}")
        note = f"Kept {kept.sum()} of {counted(len(kept), 'row')}: those in which {condition}."
        return replace(self, cells=self.cells[kept], notes=(*self.notes, note))

    def _without(self, rows: "pd.Series[bool]", why: str) -> Self:
        """Leaves rows out, and says so."""
        notes = left_out(rows, why)
        return replace(self, cells=self.cells[~rows], notes=(*self.notes, *notes))

    def _with_numbers(self, columns: pd.DataFrame) -> Self:
        """With these columns too."""
        text = columns.map(lambda value: "" if pd.isna(value) else as_score(value))
        cells = self.cells.copy()
        cells[text.columns] = text
        return replace(self, cells=cells)

    def _noting(self, *notes: str) -> Self:
        return replace(self, notes=(*self.notes, *notes))

    def _place(self, column: str, text: str) -> str:
        """Where this text first stands, for a message."""
        row = (self.cells[column] == text).idxmax()
        return f"{self.name}, row {row}, column {quoted(column)}"


def as_score(value: float) -> str:
    """Few enough digits for equal scores to tie, and enough for their equal differences to."""
    return f"{value:.14g}"


def left_out(rows: "pd.Series[bool]", why: str) -> list[str]:
    numbers = rows.index[rows]
    note = f"Left out {counted(len(numbers), 'row')} {why} ({rows_at(numbers)})."
    return [note] if len(numbers) else []


def in_natural_order(names: Iterable[str]) -> Sequence[str]:
    """Numbers by value, and `c2` before `c10`, so that the order of rows never matters."""

    def key(name: str) -> tuple[float, list[str], str]:
        value = float(name) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", name) else float("inf")
        return value, [part.zfill(20) for part in re.findall("[0-9]+", name)], name

    return sorted(set(names), key=lambda name: (re.sub("^-|[0-9.]+", "", fold(name)), key(name)))


def _loose(name: str) -> str:
    return fold(name).replace("_", " ")
