"""Statistics for studies and simulations: what the program `camarade-lab` does, as a library.

Each function takes a path, a `Table` or a data frame. Its result says which test was run and on how
many, and its `notes` say what was left out. What cannot be computed raises a `LabError`.
Results may gain fields, so read them by name.
"""

from ._answers import Coding
from ._casts import Cast, cast
from ._codebook import Variable
from ._comparing import Normality, compare, compare_columns, normality
from ._confusions import Confusion, confusion
from ._data import read
from ._describing import Column, Description, describe
from ._display import as_text
from ._plots import plot
from ._ranks import Comparison, Group, Pair
from ._scales import Scale, panas, read_key, sus
from ._scoring import Item, Reliability, ScaleSummary, Scores, alpha, score
from ._study import Study, read_study
from ._table import Table
from ._words import LabError

__all__ = [
    "Cast",
    "Coding",
    "Column",
    "Comparison",
    "Confusion",
    "Description",
    "Group",
    "Item",
    "LabError",
    "Normality",
    "Pair",
    "Reliability",
    "Scale",
    "ScaleSummary",
    "Scores",
    "Study",
    "Table",
    "Variable",
    "alpha",
    "as_text",
    "cast",
    "compare",
    "compare_columns",
    "confusion",
    "describe",
    "normality",
    "panas",
    "plot",
    "read",
    "read_key",
    "read_study",
    "score",
    "sus",
]
