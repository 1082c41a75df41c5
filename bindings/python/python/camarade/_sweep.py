"""Many runs, on this machine's cores or on a Dask cluster."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from . import _native, _sources, _wire
from ._sources import CastSource, FilePath
from ._world import Time, about

if TYPE_CHECKING:
    import pandas as pd
    from distributed import Client

    from . import lab, types

Rows = list[list[object]]

_MANIFEST_FORMAT = 1
# Enough to keep many workers busy to the end, and few enough for any scheduler.
_MOST_TASKS = 10_000


class Sweep:
    """A scenario with casts, settings and seeds: what `camarade batch` runs.

    Every value of a setting in `vary` (or of `"preset"`) is played with every value of the others,
    by each group of each cast, on the seeds from `seed` on. A run lasts `ms`, or else to its end.
    """

    def __init__(
        self,
        scenario: FilePath = "perfect-circle",
        *,
        cast: CastSource | Sequence[FilePath] | Mapping[str, CastSource] = (),
        scale: str | None = None,
        vary: Mapping[str, Iterable[types.SettingValue]] | None = None,
        preset: str | None = None,
        settings: Mapping[str, types.SettingValue] | None = None,
        simulations: int = 1,
        seed: int = 1,
        ms: Time | None = None,
        layers: Sequence[FilePath] = (),
        allow: Sequence[FilePath] = (),
    ) -> None:
        data, diagnostics = _sources.read_scenario(scenario, layers, allow)
        fixed = _wire.given({"preset": preset, **(settings or {})})
        wanted = {
            "scenario": data,
            "scale": scale,
            "settings": [(key, _text(value)) for key, value in fixed.items()],
            "varied": [(key, _texts(values)) for key, values in (vary or {}).items()],
            "simulations": _whole("simulations", simulations, bits=32),
            "seed": _whole("seed", seed),
            "length_ms": None if ms is None else _whole("ms", _wire.milliseconds(ms)),
        }
        casts = [(name, *_sources.read_cast(source)) for name, source in _named(cast)]
        if scale is not None and not casts:
            raise TypeError("`scale` is the scale of a `cast`")
        planned = _wire.result(_native.plan_sweep(_wire.encode(wanted), casts))
        _wire.warn(diagnostics + planned["diagnostics"])
        self._plan = json.dumps(planned["sweep"])

    @classmethod
    def from_manifest(cls, path: FilePath) -> Self:
        """The sweep that `camarade batch` ran, from its folder or its `manifest.json`."""
        file = Path(path, "manifest.json") if Path(path).is_dir() else Path(path)
        try:
            manifest = json.loads(file.read_bytes())
            found, plan = (manifest["format"], manifest["model_revision"]), manifest["sweep"]
        except (ValueError, KeyError, TypeError, RecursionError):
            raise _wire.CamaradeError("bad_call", f"{file} is not a batch's manifest") from None
        if found != (own := (_MANIFEST_FORMAT, about()["model_revision"])):
            why = f"{file} has format and model revision {found}, and this release {own}"
            raise _wire.CamaradeError("unsupported", why)
        sweep = cls.__new__(cls)
        sweep._plan = json.dumps(plan)
        sweep._outline()
        return sweep

    def _outline(self) -> Any:
        return _wire.result(_runner(self._plan).outline())

    def __len__(self) -> int:
        """How many runs there are."""
        return int(self._outline()["runs"])

    def run(self, client: Client | None = None, *, threads: int | None = None) -> pd.DataFrame:
        """A row for each character in each run: the same table wherever it is played.

        With a Dask `client`, its workers play, and each needs this release installed. Otherwise
        `threads` do, by default one for each core.
        """
        import pandas as pd

        size = -(-len(self) // _MOST_TASKS)
        parts = [range(len(self))[at : at + size] for at in range(0, len(self), size)]
        if client is None:
            with ThreadPoolExecutor(os.cpu_count() if threads is None else threads) as pool:
                rows = list(pool.map(partial(_play, _runner(self._plan)), parts))
        else:
            rows = _on_cluster(client, self._plan, parts)
        return pd.DataFrame(chain.from_iterable(rows), columns=self._outline()["columns"])

    @staticmethod
    def compare(results: pd.DataFrame, value: str, setting: str) -> lab.Comparison:
        """Compares a column of `run`'s table between a setting's values, on paired seeds.

        A subject is a seed, or a cast's group on a seed. Its rows count as their mean.
        """
        from . import lab
        from .lab._table import BATCH_COLUMNS

        levels = list(results[setting].unique()) if setting in results else []
        table = results[[name for name in results if name in (value, setting, *BATCH_COLUMNS)]]
        table = table if value in table and setting in table else results
        return lab.compare(table, value, within=setting, groups=levels, average=True)


def _whole(name: str, number: float, bits: int = 64) -> int:
    if not 0 <= number < 2**bits or number != int(number):
        why = f"{name} is {number}; it must be a whole number from 0 to {2**bits - 1}"
        raise _wire.CamaradeError("bad_value", why)
    return int(number)


def _text(value: object) -> str:
    """As it would be written on the command line."""
    return value if isinstance(value, str) else _wire.encode(value)


def _texts(values: Iterable[object]) -> list[str]:
    if isinstance(values, str | int | float):
        raise TypeError(f"give a list of values to vary over, not {values!r}")
    return [_text(value) for value in values]


def _named(
    cast: CastSource | Sequence[FilePath] | Mapping[str, CastSource],
) -> Iterable[tuple[str, CastSource]]:
    if isinstance(cast, Mapping):
        return cast.items()
    if isinstance(cast, str | os.PathLike):
        return [(Path(cast).stem, cast)]
    if not isinstance(cast, Sequence):
        return [("cast", cast)]
    if not all(isinstance(one, str | os.PathLike) for one in cast):
        raise TypeError("a list of casts holds paths; give data frames in a dictionary, by name")
    stems = [Path(one).stem for one in cast]
    pairs = zip(stems, cast, strict=True)
    return [(stem if stems.count(stem) == 1 else os.fspath(one), one) for stem, one in pairs]


@lru_cache(maxsize=4)
def _runner(plan: str) -> _native.Runner:
    return _native.Runner(plan)


def _play(runner: _native.Runner, runs: range) -> Rows:
    return [row for number in runs for row in _wire.result(runner.play(number))]


def _release() -> str:
    found = about()
    return f"{found['version']} (model revision {found['model_revision']})"


def _play_on_worker(runs: range, plan: str, release: str) -> Rows:
    if _release() != release:
        why = f"a worker has Camarade {_release()}, and the client {release}"
        raise _wire.CamaradeError("unsupported", why)
    return _play(_runner(plan), runs)


def _unpack(packed: bytes) -> str:
    return packed.decode()


def _on_cluster(client: Any, plan: str, parts: list[range]) -> list[Rows]:
    # The plan is a task's result, and is not scattered: Dask can make it again if its holder dies.
    shared = client.submit(_unpack, plan.encode())
    tasks = client.map(_play_on_worker, parts, plan=shared, release=_release(), pure=False)
    try:
        return list(client.gather(tasks))
    finally:
        client.cancel(tasks)
