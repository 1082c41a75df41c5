"""Scenarios and casts as Python has them: paths and data frames."""

from __future__ import annotations

import base64
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from . import _native, _wire

if TYPE_CHECKING:
    import pandas as pd

    from . import types

FilePath: TypeAlias = str | os.PathLike[str]
CastSource: TypeAlias = "FilePath | pd.DataFrame"

# A little over the engine's limit, which it then reports itself.
_MOST_CAST_BYTES = 17 << 20


class Tuning(TypedDict, total=False):
    """Settings over the scenario's own."""

    preset: str | None
    """A named set of settings."""
    settings: Mapping[str, types.SettingValue]
    """Settings by their dotted names, over the preset."""


class Options(Tuning, total=False):
    """How to play a scenario."""

    cast: CastSource | None
    """Characters from a table, in place of the scenario's."""
    scale: str | None
    """The scale of that table's traits, such as `1..5`."""
    reasons: bool
    """Whether to give reasons from the first instant."""
    endless: bool
    """If false, play ends where `camarade run` without `--for` ends it."""


def read_scenario(
    scenario: FilePath,
    layers: Sequence[FilePath] = (),
    allow: Sequence[FilePath] = (),
    skip_bad_layers: bool = False,
) -> tuple[types.Scenario, list[types.Diagnostic]]:
    """A string may be a bundled scenario's name. A `Path` is always a file."""
    name = os.fspath(scenario)
    bundled = _once({"type": "about"})["bundled"]
    is_bundled = isinstance(scenario, str) and name in bundled
    if not is_bundled and not os.path.exists(name) and not os.path.splitext(name)[1]:
        why = f"{name} is neither a file nor a bundled scenario: {', '.join(bundled)}"
        raise _wire.CamaradeError("unknown_name", why)
    source = {
        "bundled" if is_bundled else "path": name,
        "layers": _paths(layers),
        "allow": _paths(allow),
        "skip_bad_layers": skip_bad_layers,
    }
    read = _once({"type": "read", "scenario": source})
    return read["data"], read["diagnostics"]


def _once(call: object) -> Any:
    return _wire.result(_native.Session().reply(_wire.encode(call)))


def _paths(paths: Sequence[FilePath]) -> list[str]:
    return [
        os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)
    ]


def read_cast(cast: CastSource) -> tuple[str, bytes]:
    """Its name for messages, and its bytes."""
    if not isinstance(cast, str | os.PathLike):
        has_names_as_index = any(cast.index.names)
        return "the data frame", cast.to_csv(index=has_names_as_index).encode()
    try:
        with open(cast, "rb") as file:
            return os.fspath(cast), file.read(_MOST_CAST_BYTES)
    except OSError as error:
        raise _wire.CamaradeError("bad_cast", f"cannot read {cast}: {error.strerror}") from error


def opening(source: types.Source, seed: int, options: Options) -> dict[str, Any]:
    """The fields of the calls `open` and `check`."""
    if unknown := sorted(options.keys() - Options.__optional_keys__):
        known = ", ".join(sorted(Options.__optional_keys__))
        raise TypeError(f"there is no option {unknown[0]!r}; there are {known}")
    fields: dict[str, Any] = {**options, "scenario": source, "seed": str(seed)}
    cast, scale = fields.pop("cast", None), fields.pop("scale", None)
    if cast is not None:
        name, data = read_cast(cast)
        fields["cast"] = {"file": name, "base64": base64.b64encode(data).decode(), "scale": scale}
    elif scale is not None:
        raise TypeError("`scale` is the scale of a `cast`")
    return fields
