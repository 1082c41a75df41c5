"""The papers' figures, which `papers.py` sets ours beside."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

# The whole `bfi` survey (Revelle and the SAPA project), on 0..100, in the order O, C, E, A, N.
MEANS = np.array([72, 65, 63, 73, 43])
DEVIATIONS = np.array([16, 19, 21, 18, 24])
CORRELATIONS = np.array(
    [
        [1, 0.20, 0.21, 0.15, -0.09],
        [0.20, 1, 0.26, 0.26, -0.23],
        [0.21, 0.26, 1, 0.46, -0.22],
        [0.15, 0.26, 0.46, 1, -0.19],
        [-0.09, -0.23, -0.22, -0.19, 1],
    ]
)

# The SGD thesis. Seconds, proposals and actions of the four groups that its table 6.6 shows.
TABLE_6_6 = [(3387.5, 369.5, 297), (698.5, 172.5, 99.5), (1332.5, 217, 148.5), (1205, 176, 136)]
PERFORMANCE = (6.887694624667973, 0.9413214153510935)
KINDS = ["encourage", "discourage", "agree", "join", "disagree", "success", "failure", "sell"]

_ACTS = ["propose", "agree", "join", "disagree", "encourage", "discourage", "sell"]


@dataclass(frozen=True)
class Claim:
    text: str
    holds: Callable[[pd.DataFrame], bool]
    """Of one run, with a row for each character."""
    is_tuned: bool = False


@dataclass(frozen=True)
class Test:
    cast: dict[str, list[int]]
    """Traits in the thesis's order: E, A, C, N, O."""
    counts: dict[str, list[int]]
    claims: list[Claim]


def _most(who: str, columns: list[str], sign: int = 1) -> Callable[[pd.DataFrame], bool]:
    """More than anyone else; with a sign of -1, fewer."""

    def holds(run: pd.DataFrame) -> bool:
        sums = sign * run[columns].sum(axis=1)
        return bool(sums[who] > sums.drop(who).max())

    return holds


EXTREMES = Test(
    cast={
        "Ana": [1, 1, 1, 1, 100],
        "Beatriz": [1, 100, 1, 1, 1],
        "Carlos": [1, 1, 100, 1, 1],
        "Duarte": [1, 1, 1, 100, 1],
        "Ema": [100, 1, 1, 1, 1],
    },
    counts={
        "Ana": [0, 0, 10, 1, 1, 7, 0, 5],
        "Beatriz": [1, 0, 4, 5, 0, 11, 0, 1],
        "Carlos": [1, 0, 14, 1, 3, 1, 0, 4],
        "Duarte": [1, 0, 15, 0, 3, 0, 0, 4],
        "Ema": [19, 0, 15, 0, 0, 3, 0, 1],
    },
    claims=[
        Claim("Ema acts most", _most("Ema", _ACTS), True),
        Claim("Ema encourages most", _most("Ema", ["encourage"]), True),
        Claim("Beatriz joins most", _most("Beatriz", ["join"]), True),
        Claim(
            "Beatriz's influence ends above 0", lambda run: run["influence"]["Beatriz"] > 0, True
        ),
        Claim("Duarte proposes and joins least", _most("Duarte", ["propose", "join"], -1), True),
        Claim("Duarte's influence ends below 0", lambda run: run["influence"]["Duarte"] < 0, True),
        Claim("Ana sells most", _most("Ana", ["sell"]), True),
    ],
)

REAL_GROUP = Test(
    cast={
        "Ana": [64, 52, 81, 37, 62],
        "Beatriz": [61, 55, 57, 40, 67],
        "Carlos": [41, 87, 29, 61, 78],
        "Duarte": [36, 55, 14, 44, 99],
        "Ema": [85, 32, 64, 14, 62],
    },
    counts={
        "Ana": [6, 0, 8, 3, 16, 20, 0, 0],
        "Beatriz": [2, 0, 7, 18, 16, 20, 0, 2],
        "Carlos": [2, 0, 8, 13, 15, 20, 0, 2],
        "Duarte": [11, 0, 29, 4, 5, 4, 1, 3],
        "Ema": [16, 2, 30, 0, 1, 3, 2, 3],
    },
    claims=[
        Claim("Ema acts most", _most("Ema", _ACTS)),
        Claim(
            "Carlos joins more than the average",
            lambda run: run["join"]["Carlos"] > run["join"].mean(),
        ),
        Claim(
            "Nobody sells more than Duarte", lambda run: run["sell"]["Duarte"] == run["sell"].max()
        ),
    ],
)

# ERiSA, section 5.3.
STRIKES = [(13, 17), (25, 31), (41, 57)]
SMILES = {
    ("Poppy", "small"): ["Poppy smiles a little", "6 to 11 s"],
    ("Poppy", "uncontrolled"): ["Poppy loses", "23 s"],
    ("Spike", "small"): ["Spike smiles a little", "in the second strike"],
    ("Spike", "uncontrolled"): ["Spike loses", "never"],
}
