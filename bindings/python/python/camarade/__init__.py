"""Camarade gives game characters a social life. This package runs its engine, and studies it.

>>> world = World.load("perfect-circle", seed=7)
>>> world.advance(10_000)["time_ms"]
10000

`camarade.lab` has the statistics, and `camarade.types` the shape of everything sent and received.
"""

from . import commands, inputs
from ._frames import Timeline, frame
from ._sweep import Sweep
from ._wire import CamaradeError, CamaradeWarning
from ._world import World, about, check, expression_of

__version__ = about()["version"]

__all__ = [
    "CamaradeError",
    "CamaradeWarning",
    "Sweep",
    "Timeline",
    "World",
    "about",
    "check",
    "commands",
    "expression_of",
    "frame",
    "inputs",
]
