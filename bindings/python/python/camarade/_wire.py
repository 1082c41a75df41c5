"""Python's values to the dispatcher's JSON, and its replies to results and exceptions."""

from __future__ import annotations

import json
import os
import traceback
import warnings
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import types

_PACKAGE = os.path.dirname(__file__) + os.sep


class CamaradeError(Exception):
    """A refusal. Unless its kind is `poisoned`, the world is as it was before the call."""

    def __init__(
        self, kind: types.RefusalKind, message: str, diagnostics: Sequence[types.Diagnostic] = ()
    ) -> None:
        super().__init__(kind, message, diagnostics)
        self.kind = kind
        """What kind of refusal this is, for a program to act on."""
        self.message = message
        self.diagnostics = list(diagnostics)
        """Each mistake, where a scenario or a table was refused."""

    def __str__(self) -> str:
        return self.message


class CamaradeWarning(UserWarning):
    """A scenario or a cast runs, but may not be what was meant."""


def encode(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_plain)
    except (ValueError, RecursionError) as error:
        raise CamaradeError("bad_value", f"that cannot be sent to the engine: {error}") from None


def _plain(value: object) -> object:
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays, and pandas's series.
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray | memoryview):
        return list(value)
    raise TypeError(f"the engine takes no {type(value).__name__}")


def milliseconds(time: float | timedelta) -> float:
    """A whole number where it is one, since most of the protocol's times must be."""
    if isinstance(time, str):
        raise TypeError(f"a time is a number of milliseconds or a timedelta, not {time!r}")
    ms = time / timedelta(milliseconds=1) if isinstance(time, timedelta) else time
    return int(ms) if isinstance(ms, float) and ms.is_integer() else ms


def given(fields: Mapping[str, object]) -> Any:
    """Without the optional fields that were left at `None`."""
    return {name: value for name, value in fields.items() if value is not None}


def result(reply: str) -> Any:
    return unwrap(json.loads(reply))


def unwrap(reply: Mapping[str, Any]) -> Any:
    if error := reply.get("error"):
        raise CamaradeError(error["kind"], error["message"], error.get("diagnostics", ()))
    return reply["result"]


def warn(diagnostics: Iterable[types.Diagnostic]) -> None:
    """Each warning, as if from the line outside this package that led to it."""
    for found in diagnostics:
        if found["severity"] == "warning":
            place = ":".join(str(part) for part in (found["file"], found["line"]) if part)
            message = f"{place}: {found['message']}" if place else found["message"]
            warnings.warn(message, CamaradeWarning, stacklevel=_callers_depth())


def _callers_depth() -> int:
    stack = reversed(traceback.extract_stack()[:-1])
    return next((at for at, one in enumerate(stack, 1) if not one.filename.startswith(_PACKAGE)), 1)
