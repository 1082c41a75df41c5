"""What a study's export says of its own columns."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, TypeVar, cast

from ._scales import Scale
from ._words import LabError, quoted, tidy

FORMAT = 1

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Variable:
    """A scale, an item or a measure."""

    name: str
    text: str
    is_per_round: bool
    """If not, it was asked once in a visit, and stands again in each of that visit's rows."""


class Codebook(TypedDict):
    """All of a `Study` but its tables."""

    name: str
    is_within: bool
    conditions: list[str]
    counts: dict[str, int]
    scales: list[Scale]
    outcomes: list[Variable]
    choices: list[Variable]


def read_codebook(path: Path, data: bytes) -> Codebook:
    try:
        codebook = json.loads(data)
        if (found := _get(codebook, "format", int)) == FORMAT:
            return _described(codebook)
    except (ValueError, RecursionError) as error:
        raise LabError(f"{path} is not a codebook that Camarade wrote: {error}") from None
    raise LabError(f"{path} has format {found}; this release reads {FORMAT}")


def _checked(value: Any, kind: type[T], key: str) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{quoted(key)} is missing, or of the wrong kind")
    return cast(T, tidy(value) if isinstance(value, str) else value)


def _get(entry: object, key: str, kind: type[T], default: T | None = None) -> T:
    return _checked(entry.get(key, default) if isinstance(entry, dict) else None, kind, key)


def _texts(entry: object, key: str) -> list[str]:
    return [_checked(one, str, key) for one in _get(entry, key, list)]


def _variable(entry: object) -> Variable:
    is_per_round = _get(entry, "per", str, "round") == "round"
    name, text = _get(entry, "id", str), _get(entry, "text", str, "")
    return Variable(name=name, text=text, is_per_round=is_per_round)


def _scale(entry: Any) -> Scale:
    return Scale(
        _get(entry, "id", str),
        _texts(entry, "items"),
        reverse=_texts(entry, "reverse"),
        method=entry.get("score"),
        range=(_get(entry, "low", int), _get(entry, "high", int)),
    )


def _described(codebook: object) -> Codebook:
    of_scales, items, measures = (
        _get(codebook, key, list) for key in ("scales", "items", "measures")
    )
    scales = list(map(_scale, of_scales))
    in_scales = {item for scale in scales for item in scale.items}
    items = [one for one in items if _get(one, "id", str) not in in_scales and not one.get("check")]
    numeric = [one for one in items if _get(one, "type", str) in ("rating", "number")]
    counts = _get(codebook, "counts", dict)
    return Codebook(
        name=_get(codebook, "study", str),
        is_within=_get(codebook, "design", str) == "latin_square",
        conditions=_texts(codebook, "conditions"),
        counts={tidy(status): _get(counts, status, int) for status in counts},
        scales=scales,
        outcomes=list(map(_variable, of_scales + numeric + measures)),
        choices=[_variable(one) for one in items if one["type"] == "choice"],
    )
