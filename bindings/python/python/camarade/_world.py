"""A world, with its game if it has one."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Any, Self, Unpack

from . import _native, _sources, _wire
from ._queries import Queries
from ._sources import FilePath, Options, Tuning

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from . import types
    from ._frames import Timeline

Time = float | timedelta

# A long advance goes in at most this many calls, so that Ctrl-C is heard between them.
_SLICES, _LEAST_SLICE_MS = 100, 60_000
# A recording goes in pieces of this many characters, each well within the limit of one call.
_PIECE = 4 << 20
_CHANNELS = 86


class World(Queries):
    """Characters, groups, time and luck. Make one with `load`, `from_toml` or `restore`.

    A refused call raises `CamaradeError` and changes nothing. Every call releases the GIL.
    """

    def __init__(self) -> None:
        self._session = _native.Session()
        self.diagnostics: list[types.Diagnostic] = []
        """Notes and warnings about the scenario and the cast."""

    @classmethod
    def load(
        cls,
        scenario: FilePath,
        seed: int = 1,
        *,
        layers: Sequence[FilePath] = (),
        allow: Sequence[FilePath] = (),
        skip_bad_layers: bool = False,
        simulated_player: bool = True,
        **options: Unpack[Options],
    ) -> Self:
        """Starts a scenario's file, or a bundled one by name, as `camarade run` does.

        As there, a simulated player takes the player's part in conversations. Turn her off to
        play it yourself.
        """
        data, diagnostics = _sources.read_scenario(scenario, layers, allow, skip_bad_layers)
        world = cls.open({"data": data}, seed, simulated_player=simulated_player, **options)
        _wire.warn(diagnostics)
        world.diagnostics[:0] = diagnostics
        return world

    @classmethod
    def from_toml(
        cls, text: str, seed: int = 1, *, simulated_player: bool = True, **options: Unpack[Options]
    ) -> Self:
        """Starts the scenario in the text of a file."""
        return cls.open({"toml": text}, seed, simulated_player=simulated_player, **options)

    @classmethod
    def open(
        cls,
        source: types.Source,
        seed: int = 1,
        *,
        simulated_player: bool = True,
        **options: Unpack[Options],
    ) -> Self:
        """Starts a scenario as the protocol takes it: as data, or as texts with their files."""
        world = cls()
        opened = world._call("open", **_sources.opening(source, seed, options))
        world.diagnostics = opened["diagnostics"]
        _wire.warn(world.diagnostics)
        if simulated_player and (source.get("data") or world.scenario()).get("conversations"):
            world.input({"type": "simulate", "on": True})
        return world

    @classmethod
    def restore(cls, save: bytes | FilePath, *, reasons: bool = False) -> Self:
        """Goes on from what `save` gave, or from the file of `camarade run --save`."""
        if isinstance(save, str | os.PathLike):
            with open(save, "rb") as file:
                save = file.read()
        world = cls()
        _wire.result(world._session.load(bytes(memoryview(save))))
        world.give_reasons(reasons)
        return world

    @classmethod
    def from_recording(cls, path: FilePath) -> Self:
        """Opens a recording's file at its start, to `seek` in and to ask `why`."""
        world = cls()
        with open(path, encoding="utf-8", errors="replace", newline="") as file:
            world.open_recording(file.read())
        return world

    def call(self, call: types.Call) -> Any:
        """Any call of the protocol."""
        return _wire.result(self._session.reply(_wire.encode(call)))

    def _call(self, type: str, /, **fields: object) -> Any:
        return self.call(_wire.given({"type": type, **fields}))

    def submit(self, command: types.Command) -> None:
        """Carries out a command now. `camarade.commands` has a function for each."""
        self._call("submit", command=command)

    def input(self, input: types.Input) -> None:
        """Carries out what a player does in a game. `camarade.inputs` has a function for each."""
        self._call("input", input=input)

    def advance(
        self, ms: Time, *, on_request: Callable[[types.Request], object] | None = None
    ) -> types.Advanced:
        """Lets all this time pass. A fraction of a millisecond is carried over.

        `on_request` may answer each request with `submit`. One left unanswered takes its default.
        """
        left = _wire.milliseconds(ms)
        most = max(_LEAST_SLICE_MS, left // _SLICES) if math.isfinite(left) else left
        while True:
            piece = min(left, most)
            stopped = self.advance_part(piece)
            while stopped["stop"] != "done":
                if on_request and stopped["request"]:
                    on_request(stopped["request"])
                stopped = self.advance_part(0)
            if not (left := left - piece):
                return stopped

    def advance_part(self, ms: Time, *, budget: int | None = None) -> types.Advanced:
        """As `advance`, but it stops at a request, or once about `budget` timers have fired.

        The rest of the time is then still owed: advance by 0 until `stop` is `done`.
        """
        stopped: types.Advanced = self._call("advance", ms=_wire.milliseconds(ms), budget=budget)
        return stopped

    def watch(self, ms: Time, *, every: Time = 1_000) -> Timeline:
        """Lets this time pass, and gives its events and its time series as data frames."""
        from ._frames import watch  # pandas is slow to import.

        return watch(self, _wire.milliseconds(ms), _wire.milliseconds(every))

    def query(self, query: types.Query) -> Any:
        """Asks one question. Each also has a method of its own, whose answer is typed."""
        return self._call("query", query=query)

    def batch(self, queries: Iterable[types.Query]) -> list[Any]:
        """Asks many questions at once, which is quicker. It raises if any is refused."""
        return [_wire.unwrap(reply) for reply in self._call("batch", queries=list(queries))]

    def save(self) -> bytes:
        """Everything, with its scenario, as bytes that are the same on every platform."""
        reply, save = self._session.save()
        _wire.result(reply)
        return save

    def expressions(self, keys: Iterable[str]) -> NDArray[np.float32]:
        """A row for each character, in one call. `about()["channels"]` names the columns."""
        import numpy as np  # It is slow to import.

        if isinstance(keys, str):
            raise TypeError("give a list of keys, or ask for one character's `expression`")
        reply, rows = self._session.expressions(list(keys))
        _wire.result(reply)
        return np.frombuffer(rows, np.float32).reshape(-1, _CHANNELS)

    def reload(
        self,
        scenario: FilePath,
        *,
        layers: Sequence[FilePath] = (),
        allow: Sequence[FilePath] = (),
        **tuning: Unpack[Tuning],
    ) -> types.Reloaded:
        """Takes a changed scenario and keeps the state. Read the events and the reasons first."""
        data, diagnostics = _sources.read_scenario(scenario, layers, allow)
        reloaded: types.Reloaded = self._call("reload", scenario={"data": data}, **tuning)
        self.diagnostics = reloaded["diagnostics"] = diagnostics + reloaded["diagnostics"]
        _wire.warn(self.diagnostics)
        return reloaded

    def open_recording(self, text: str, *, more: bool = False) -> types.Recorded:
        """Reads a recording in place of what was open. With `more`, the rest is still to come."""
        return self._read_recording("open_recording", text, more)

    def extend_recording(self, text: str, *, more: bool = False) -> types.Recorded:
        """Reads the next part of the open recording, which may end anywhere."""
        return self._read_recording("extend_recording", text, more)

    def _read_recording(self, call: str, text: str, more: bool) -> types.Recorded:
        for at in range(0, max(len(text), 1), _PIECE):
            is_unfinished = more or at + _PIECE < len(text)
            span: types.Recorded = self._call(call, text=text[at : at + _PIECE], more=is_unfinished)
            call = "extend_recording"
        return span

    def why(self, **question: Unpack[types.Question]) -> types.WhyAnswer:
        """Explains a value, a feeling or a decision, from the recording or else the journal."""
        answer: types.WhyAnswer = self._call("why", question=question)
        return answer

    def close(self) -> None:
        """Gives back its memory now. Any later call raises an error of kind `nothing_open`."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        return type(self).restore, (self.save(),)

    def __repr__(self) -> str:
        try:
            state = (
                f"{len(self.characters())} characters at {self.time_ms()} ms, seed {self.seed()}"
            )
        except _wire.CamaradeError as error:
            state = error.message
        return f"<{type(self).__name__}: {state}>"


def about() -> types.About:
    """The release, and its bundled scenarios, presets and settings."""
    found: types.About = World()._call("about")
    return found


def check(
    scenario: FilePath,
    *,
    layers: Sequence[FilePath] = (),
    allow: Sequence[FilePath] = (),
    **options: Unpack[Options],
) -> types.Checked:
    """Whether a scenario would open, with its mistakes and warnings as data."""
    try:
        data, diagnostics = _sources.read_scenario(scenario, layers, allow)
    except _wire.CamaradeError as error:
        if not error.diagnostics:
            raise
        return {"ok": False, "diagnostics": error.diagnostics}
    checked: types.Checked = World()._call("check", **_sources.opening({"data": data}, 1, options))
    checked["diagnostics"][:0] = diagnostics
    return checked


def expression_of(**pose: Unpack[types.Pose]) -> types.Expression:
    """The expression of someone who feels one emotion, with no world behind it."""
    expression: types.Expression = World()._call("expression_of", pose=pose)
    return expression
