"""Events and time series as data frames."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ._wire import CamaradeError

if TYPE_CHECKING:
    import pandas as pd

    from ._world import World

MOST_SAMPLES = 1_000_000
_BOND = ("attraction", "influence", "familiarity")


@dataclass(frozen=True, kw_only=True, eq=False)
class Timeline:
    """What `World.watch` saw. Characters and groups go by key."""

    events: pd.DataFrame
    """A row for each event, with a column for each field that any of them has."""
    feelings: pd.DataFrame
    """A row for each time and character."""
    bonds: pd.DataFrame
    """A row for each time, character and someone with whom she has a bond."""
    members: pd.DataFrame
    """A row for each time, group and member: her position, and her counts so far."""


def frame(records: Iterable[Mapping[str, object]]) -> pd.DataFrame:
    """Events, reasons or any other records as a table. Nested fields get dotted names."""
    import pandas as pd

    table = pd.json_normalize([dict(record) for record in records])
    if table.empty:
        return pd.DataFrame(columns=["time_ms", "type", "who"])
    first = [name for name in ("time_ms", "type", "group", "who") if name in table]
    return table[first + [name for name in table if name not in first]]


def watch(world: World, ms: float, every: float) -> Timeline:
    import pandas as pd

    if not (every >= 1 and 0 <= ms / every <= MOST_SAMPLES):
        why = f"a watch takes up to {MOST_SAMPLES:,} samples, at least 1 ms apart"
        raise CamaradeError("bad_value", why)
    events, feelings, bonds, members = list[Any](), list[Any](), list[Any](), list[Any]()
    whole, rest = divmod(ms, every)
    for wait in [0, *[every] * int(whole), *[rest] * bool(rest)]:
        now = world.advance(wait)["time_ms"]
        events += world.events()
        cast = world.characters()
        felt = world.batch({"type": "feeling", "who": who} for who in cast)
        feelings += (
            {"time_ms": now, "who": who, **its} for who, its in zip(cast, felt, strict=True)
        )
        known = world.batch({"type": "acquaintances", "who": who} for who in cast)
        for who, others in zip(cast, known, strict=True):
            ties = world.batch({"type": "bond", "who": who, "towards": other} for other in others)
            bonds += (
                (now, who, other, *map(tie.get, _BOND))
                for other, tie in zip(others, ties, strict=True)
            )
        for group in world.summary()["groups"]:
            members += (
                {"time_ms": now, "group": group.get("key"), "who": her.get("key")}
                | {"position": her.get("position"), "self_position": her.get("self_position")}
                | dict(her.get("counts") or {})
                for her in group["members"]
            )
    return Timeline(
        events=frame(events),
        feelings=pd.DataFrame(feelings),
        bonds=pd.DataFrame(bonds, columns=["time_ms", "who", "towards", *_BOND]),
        members=pd.DataFrame(members, columns=None if members else ["time_ms", "group", "who"]),
    )
