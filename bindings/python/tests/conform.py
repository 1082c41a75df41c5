"""Plays a script of `cargo xtask conformance` through the package: conform.py SCRIPT OUT"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from camarade import CamaradeError, World


class Player:
    def __init__(self) -> None:
        self.world = World()
        self.answers: dict[str, Any] = {}
        self.written: list[dict[str, object]] = []

    @contextmanager
    def noting_refusals(self) -> Iterator[None]:
        try:
            yield
        except CamaradeError as error:
            self.written.append({"refused": error.kind})

    def answer(self, request: Any) -> None:
        self.written.append({"request": request})
        if answer := self.answers.get(request["type"]):
            with self.noting_refusals():
                self.world.submit(answer | {"request": request["id"]})

    def time(self, frames: int) -> float:
        keys, start = self.world.characters(), time.perf_counter()
        for _ in range(frames):
            self.world.advance(16)
            self.world.events()
            self.world.expressions(keys)
        return (time.perf_counter() - start) * 1e6 / frames

    def obey(self, step: str, rest: str) -> None:
        first, _, second = rest.partition(" ")
        match step:
            case "open":
                self.world = World.load(second, int(first), simulated_player=False)
            case "load":
                self.world = World.restore(rest)
            case "save":
                Path(rest).write_bytes(self.world.save())
            case "submit":
                self.world.submit(json.loads(rest))
            case "input":
                self.world.input(json.loads(rest))
            case "answer":
                self.answers[first] = json.loads(second)
            case "advance":
                self.world.advance(float(rest), on_request=self.answer)
                self.written += [{"event": event} for event in self.world.events()]
            case "query":
                self.written.append({"answer": self.world.query(json.loads(rest))})
            case "expressions":
                self.written.append({"rows": self.world.expressions(rest.split()).ravel().tolist()})
            case "hash":
                self.written.append({"hash": self.world.hash()})
            case "time":
                self.written.append({"frame_us": self.time(int(rest))})
            case _:
                raise ValueError(f"there is no step {step!r}")


if __name__ == "__main__":
    player = Player()
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        step, _, rest = line.partition(" ")
        with player.noting_refusals():
            player.obey(step, rest)
    lines = "".join(json.dumps(line) + "\n" for line in player.written)
    Path(sys.argv[2]).write_text(lines, encoding="utf-8")
