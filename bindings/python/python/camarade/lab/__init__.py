"""Statistics for studies and simulations: what the program `camarade-lab` does, as a library.

Each function takes a path, a `Table` or a data frame. Its result says which test was run and on how
many, and its `notes` say what was left out. What cannot be computed raises a `LabError`.
Figures are in `camarade.lab.plots`, and HTML pages in `camarade.lab.reports`.
"""

from .answers import Coding
from .casts import Cast, cast
from .comparing import Normality, compare, compare_columns, normality
from .confusions import Confusion, confusion
from .data import read
from .describing import Description, describe
from .display import as_text
from .ranks import Comparison, Group, Pair
from .scales import Scale, panas, read_key, sus
from .scoring import Reliability, Scores, alpha, score
from .study import Study, read_study
from .table import Table
from .words import LabError

__all__ = [
    "Cast",
    "Coding",
    "Comparison",
    "Confusion",
    "Description",
    "Group",
    "LabError",
    "Normality",
    "Pair",
    "Reliability",
    "Scale",
    "Scores",
    "Study",
    "Table",
    "alpha",
    "as_text",
    "cast",
    "compare",
    "compare_columns",
    "confusion",
    "describe",
    "normality",
    "panas",
    "read",
    "read_key",
    "read_study",
    "score",
    "sus",
]
