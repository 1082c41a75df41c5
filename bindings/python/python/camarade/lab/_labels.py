"""Answers that are words: the usual sets of them, and slips of the pen."""

import re
from collections.abc import Collection, Iterable, Sequence

from ._words import fold

_NEUTRAL = "neither agree nor disagree|neutral|neither disagree nor agree|neither|undecided"
_MILDLY = "somewhat {0}|slightly {0}|{0} somewhat|{0} slightly|{0} a little"
_STRONGLY = "strongly {0}|{0} strongly|completely {0}|totally {0}"
_NO, _YES = (_STRONGLY.format(word) for word in ("disagree", "agree"))
_RATHER_NO, _RATHER_YES = (_MILDLY.format(word) for word in ("disagree", "agree"))

Ladder = Sequence[Sequence[str]]
"""Steps from low to high, each with the labels that mean it."""

# The first that fits is taken, so a missing middle step is taken as one that nobody chose.
USUAL: Sequence[Ladder] = [
    [step.split("|") for step in steps]
    for steps in (
        [_NO, "disagree", _NEUTRAL, "agree", _YES],
        [_NO, _RATHER_NO, _NEUTRAL, _RATHER_YES, _YES],
        [_NO, "disagree", _RATHER_NO, _NEUTRAL, _RATHER_YES, "agree", _YES],
        [_NO, "disagree", "agree", _YES],
        [_NO, "disagree", _RATHER_NO, _RATHER_YES, "agree", _YES],
        [
            "very slightly or not at all|not at all|very slightly",
            *("a little", "moderately", "quite a bit", "extremely"),
        ],
        [
            *("very inaccurate", "moderately inaccurate"),
            "neither accurate nor inaccurate|neither inaccurate nor accurate",
            *("moderately accurate", "very accurate"),
        ],
        [
            *("very inaccurate", "moderately inaccurate", "slightly inaccurate"),
            *("slightly accurate", "moderately accurate", "very accurate"),
        ],
    )
]


def step_of(label: str, ladder: Ladder) -> tuple[int, str] | None:
    """Its step from 0, and how the ladder spells it. A label may be one slip from that."""
    label = fold(label)
    steps = [(step, name) for step, names in enumerate(ladder) for name in names]
    found = [(step, name) for step, name in steps if fold(name) == label]
    found = found or [(step, name) for step, name in steps if is_slip(label, fold(name))]
    return found[0] if len({step for step, _ in found}) == 1 else None


def usual_ladder(labels: Collection[str], steps: float | None) -> Ladder | None:
    """The usual set that has all these labels, and this many steps if that is given."""
    fitting = (ladder for ladder in USUAL if steps in (None, len(ladder)))
    return next((one for one in fitting if all(step_of(label, one) for label in labels)), None)


def usual_labels() -> Iterable[str]:
    return (name for ladder in USUAL for step in ladder for name in step)


def own_number(label: str) -> int | None:
    """The 5 of `5 - Strongly agree`, `Strongly agree (5)` or `Strongly agree 5`."""
    words = r"[^\W\d][^\d]*?"
    found = re.fullmatch(rf"\(?(-?\d\d?)\)?(?:[.:)=]| ?[-=(\u2013]|(?<=\))) ?{words}", label)
    found = found or re.fullmatch(rf"{words} \(?(-?\d\d?)\)?", label)
    return int(found[1]) if found else None


def is_slip(written: str, meant: str) -> bool:
    """One letter added, lost, changed or swapped with the next, in a label of some length.

    A word's first letter does not count, since that is where `typical` and `atypical` differ.
    """
    pairs = enumerate(zip(written, meant, strict=False))
    at = next((at for at, (a, b) in pairs if a != b), min(len(written), len(meant)))
    a, b = written[at:], meant[at:]
    if len(meant) < 7 or a == b or not meant[at - 1 : at].isalpha() or re.match(r"\d", a + b):
        return False
    is_swap = a[:2] == b[1::-1] and a[2:] == b[2:]
    return not re.match(r"\d", b) and (a[1:] in (b, b[1:]) or a == b[1:] or is_swap)
