"""From cells to numbers. Nothing is guessed without a note, and nothing odd is dropped."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pandas as pd

from . import _labels
from ._table import BLANKS, Table
from ._words import LabError, counted, fold, listed, quoted, suggestion

Range = tuple[float, float]

_NUMBER = re.compile(r"([+-]?(?:[0-9]++[.,]?[0-9]*+|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?) ?%?")
# With decimals after them, the marks between thousands cannot be mistaken.
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([,. '])[0-9]{3}(?:\1[0-9]{3})*+(?!\1)[.,][0-9]+")
_THOUSANDS = r"[+-]?[1-9][0-9]{0,2}%s[0-9]{3}"
# Beyond these, the square of a variance leaves floating point.
_SMALLEST, _LARGEST = 1e-60, 1e60
_DECLARE = "Give the answers from lowest to highest with --order, or set one aside with --missing"


@dataclass(frozen=True, kw_only=True)
class Coding:
    """What answers mean. By default numbers stand as they are and usual labels are known."""

    scale: Range | None = None
    """The lowest and the highest score. Any answer outside them is refused."""
    order: Sequence[object] = ()
    """Labels or codes from lowest to highest. They score from 1, or from the scale's low end."""
    missing: Sequence[object] = ()
    """Answers that mean no answer, beside an empty cell, `NA` and the like."""

    def __post_init__(self) -> None:
        if isinstance(self.order, str) or isinstance(self.missing, str):
            raise TypeError("`order` and `missing` are lists of answers")
        if self.scale and not -_LARGEST < self.scale[0] < self.scale[1] < _LARGEST:
            raise LabError("a scale goes from a lower number to a higher one, as in 1..7")
        if self.order and len({_key(step) for step in self.order}) < max(2, len(self.order)):
            raise LabError("an order lists two or more answers, each once")
        if self.order and self.scale and len(self.order) != self._steps:
            raise LabError(
                f"the order has {len(self.order)} answers, and the scale {self._steps:g}"
            )

    @property
    def _steps(self) -> float | None:
        return self.scale[1] - self.scale[0] + 1 if self.scale else None


AS_WRITTEN = Coding()


@dataclass(frozen=True, eq=False)
class Answers:
    """Columns as numbers, with NaN for each missing answer."""

    values: pd.DataFrame
    scale: Range | None
    notes: list[str]


def numbers(table: Table, columns: Sequence[str], coding: Coding = AS_WRITTEN) -> Answers:
    """These columns, which share one way of answering."""
    reader = _Reader(table, columns, coding)
    scores = reader.scores()
    values = table.cells[list(columns)].map(lambda text: scores.get(text, math.nan))
    return Answers(values.astype(float), reader.scale, reader.notes)


def number(text: str) -> float | None:
    found = _NUMBER.fullmatch(_ungrouped(text)[0])
    return float(found[1].replace(",", ".")) if found else None


def _ungrouped(text: str) -> tuple[str, str]:
    """Without the mark between its thousands; and that mark, if it has one."""
    text = fold(text).replace("\u2212", "-")
    found = _GROUPED.fullmatch(text)
    return (text.replace(found[1], ""), found[1]) if found else (text, "")


def _key(answer: object) -> str:
    """The same for `4`, `4.0` and `4,0`."""
    value = number(str(answer).strip())
    return fold(str(answer)) if value is None else repr(value)


class _Reader:
    def __init__(self, table: Table, columns: Sequence[str], coding: Coding) -> None:
        self.table, self.columns, self.coding = table, columns, coding
        self.scale = coding.scale
        self.notes: list[str] = []
        self.counts: Counter[str] = Counter(table.cells[list(columns)].to_numpy().ravel())
        missing = (BLANKS - set(map(_key, coding.order))) | set(map(_key, coding.missing))
        for text in [text for text in self.counts if _key(text) in missing]:
            if (count := self.counts.pop(text)) and text:
                self.notes.append(f"Took {quoted(text)} as missing in {counted(count, 'cell')}.")

    def refuse(self, text: str, why: str) -> LabError:
        column = next(one for one in self.columns if (self.table.cells[one] == text).any())
        return LabError(f"{self.table._place(column, text)}: {quoted(text)} {why}")

    def scores(self) -> dict[str, float]:
        if self.coding.order:
            return self.on_ladder([[_key(step)] for step in self.coding.order])
        plain = {text: value for text in self.counts if (value := number(text)) is not None}
        words = [text for text in self.counts if text not in plain]
        if words and not plain and (ladder := _labels.usual_ladder(words, self.coding._steps)):
            scores = self.on_ladder(ladder)
            named = {
                scores[text]: (_labels.step_of(text, ladder) or (0, text))[1] for text in words
            }
            key = listed(f"{score:g} {quoted(named[score])}" for score in sorted(named))
            self.notes.insert(0, f"Scored the labels on {len(ladder)} steps: {key}.")
            even = len(ladder) - 1
            if not self.coding._steps and even % 2 == 0 and _labels.usual_ladder(words, even):
                fix = f"If there was none to choose, give --scale 1..{even}"
                self.notes.insert(1, f"Nobody chose a middle step. {fix}.")
            return scores
        self.check_notation(plain)
        scores = plain | self.numbered(words, has_numbers=bool(plain))
        self.check_range(scores)
        if not self.scale and plain and self.table._coded.intersection(self.columns):
            self.check_codes(plain)
        return scores

    def on_ladder(self, ladder: _labels.Ladder) -> dict[str, float]:
        low = self.scale[0] if self.scale else 1
        self.scale = (low, low + len(ladder) - 1)
        scores = {}
        for text, count in self.counts.items():
            if not (found := _labels.step_of(_key(text), ladder)):
                near = suggestion(text, map(str, self.coding.order))
                raise self.refuse(
                    text, f"is not in the order.{near} Add it, or name it in --missing"
                )
            scores[text] = float(low + found[0])
            if found[1] != _key(text):
                slip = f"{quoted(text)} looks misspelt, and was read as {quoted(found[1])}"
                self.notes.append(f"{slip} in {counted(count, 'cell')}.")
        return scores

    def numbered(self, words: list[str], has_numbers: bool) -> dict[str, float]:
        """Labels that say what they are worth."""
        if not has_numbers and {fold(word) for word in words} <= {"true", "false"}:
            return {word: float(fold(word) == "true") for word in words}
        scores: dict[str, float] = {}
        usual = [word for word in words if _labels.usual_ladder([word], None)]
        for word in sorted(words, key=usual.__contains__):
            own = _labels.own_number(word)
            if own is None and has_numbers:
                raise self.refuse(word, "is not a number. Correct it, or name it in --missing")
            if own is None:
                why = "does not fit the scale" if word in usual else "is no number or usual label"
                there = f"The answers are {listed(map(quoted, self.counts))}"
                raise self.refuse(word, f"{why}. {_DECLARE}. {there}")
            if own in scores.values():
                raise self.refuse(word, f"has the number of another label. {_DECLARE}")
            scores[word] = own
        if scores:
            self.notes.append(f"Scored labels by their own numbers: {listed(map(quoted, words))}.")
        return scores

    def check_notation(self, plain: dict[str, float]) -> None:
        bare = {text: _ungrouped(text) for text in plain}
        commas = [text for text in plain if "," in bare[text][0]]
        could_be_thousands = all(re.fullmatch(_THOUSANDS % ",", bare[text][0]) for text in commas)
        doubtful = [
            text for text in plain if commas and re.fullmatch(_THOUSANDS % r"\.", bare[text][0])
        ]
        if could_be_thousands and not self.table._has_decimal_commas:
            doubtful = commas
        if any(mark == "," for _, mark in bare.values()):
            doubtful = commas
        if doubtful:
            why = "may have decimals or thousands. Save numbers with a point, and no other mark"
            raise self.refuse(doubtful[0], why)
        shares = [text for text in plain if text.endswith("%")]
        if 0 < len(shares) < len(plain):
            raise self.refuse(shares[0], "is a percentage among plain numbers. Write all one way")

    def check_range(self, scores: dict[str, float]) -> None:
        for text, score in scores.items():
            if score and not _SMALLEST <= abs(score) <= _LARGEST:
                raise self.refuse(text, f"is beyond the sizes {_SMALLEST} to {_LARGEST}")
            if self.scale and not self.scale[0] <= score <= self.scale[1]:
                scale = f"{self.scale[0]:g}..{self.scale[1]:g}"
                why = f"is outside {scale}, so it may be a code and not a score"
                raise self.refuse(text, f"{why}. {_DECLARE}")

    def check_codes(self, plain: dict[str, float]) -> None:
        """Qualtrics numbers choices as they were made, so one added later is out of order."""
        if len(plain) > 12 or not all(value.is_integer() for value in plain.values()):
            return
        for lower, higher in pairwise(sorted(plain, key=plain.__getitem__)):
            # Between two well-used answers, a step that nobody chose is hardly chance.
            is_well_used = min(self.counts[lower], self.counts[higher]) >= 5
            if plain[higher] - plain[lower] > 1 and is_well_used:
                why = f"follows {lower} with nothing between, so these may be codes out of order"
                fix = "List them from lowest to highest in --order; for true scores, give --scale"
                raise self.refuse(higher, f"{why}. {fix}")
        self.notes.append(
            "Took Qualtrics's codes as scores. They may be out of order: check them against the"
            " survey, and give --order if they are."
        )
