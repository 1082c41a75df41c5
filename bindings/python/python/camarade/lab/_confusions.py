"""What was shown against what was answered."""

from dataclasses import dataclass

import pandas as pd
import scipy

from ._data import Data, read
from ._table import BLANKS, in_natural_order
from ._words import LabError, fold, label_key, listed, quoted

MOST_LABELS = 50


@dataclass(frozen=True, kw_only=True)
class Confusion:
    """A confusion matrix. `counts[i][j]` is how often `expected[i]` was answered `answers[j]`."""

    expected: list[str]
    answers: list[str]
    counts: list[list[int]]
    n: int
    left_out: int
    accuracy: float
    interval: tuple[float, float]
    """95%, by Wilson's method, which takes the rows as independent."""
    recall: dict[str, float]
    precision: dict[str, float | None]
    """`None` for a label that nobody gave."""
    notes: list[str]


def confusion(data: Data, *, expected: str = "expected", answer: str = "answer") -> Confusion:
    """Counts each answer to each stimulus. Labels match in any case."""
    whole = read(data)
    columns = whole.columns([expected, answer])
    if len(columns) != 2:
        raise LabError("name one column of what was shown, and one of answers")
    is_blank = whole.cells[columns].map(fold).isin(BLANKS).any(axis=1)
    table = whole._without(is_blank, "with no stimulus or no answer")
    if not (n := len(table.cells)):
        raise LabError(f"no row has both {quoted(columns[0])} and {quoted(columns[1])}")
    spelling: dict[str, str] = {}
    shown, given = (
        table.cells[column].map(lambda text: spelling.setdefault(label_key(text), text))
        for column in columns
    )
    if len(spelling) > MOST_LABELS:
        raise LabError(f"there are {len(spelling)} labels, and a matrix has at most {MOST_LABELS}")
    rows = list(in_natural_order(shown))
    others = list(in_natural_order(set(given) - set(rows)))
    matrix = pd.crosstab(shown, given).reindex(index=rows, columns=rows + others, fill_value=0)
    counts = matrix.to_numpy()
    hits = [int(count) for count in counts.diagonal()]
    recall = {label: float(hits[at] / counts[at].sum()) for at, label in enumerate(rows)}
    precision = {
        label: float(hits[at] / total) if (total := counts[:, at].sum()) else None
        for at, label in enumerate(rows)
    }
    notes = list(table.notes)
    if others:
        notes.append(f"Answered but never shown: {listed(map(quoted, others))}.")
    low, high = scipy.stats.binomtest(sum(hits), n).proportion_ci(method="wilson")
    return Confusion(
        expected=rows,
        answers=rows + others,
        counts=counts.tolist(),
        n=n,
        left_out=len(whole.cells) - n,
        accuracy=sum(hits) / n,
        interval=(float(low), float(high)),
        recall=recall,
        precision=precision,
        notes=notes,
    )
