import json
import os
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from camarade.lab._cli import main

ROOT = Path(__file__).resolve().parents[3]
PROGRAM = Path(os.environ.get("CAMARADE", ROOT / "target/debug/camarade")).resolve()
DATA = os.environ.get("CAMARADE_DATA") and Path(os.environ["CAMARADE_DATA"]).resolve()

PARTY = """\
format = 1
[characters.mara]
personality = { extraversion = 80, agreeableness = 30 }
[characters.tom]
[characters.you]
player = true
[groups.party]
members = ["mara", "tom", "you"]
[[bonds]]
from = "mara"
to = "tom"
attraction = 40
[actions.share_food]
means = "encourage"
stages = { intend = "600ms", commit = "200ms", recover = "300ms", settle = "500ms" }
[[script]]
at = "2s"
who = "you"
does = "share_food"
to = "tom"
"""
CAST = """\
group,name,openness,conscientiousness,extraversion,agreeableness,neuroticism
red,Ana,62,81,64,52,37
red,Rui,40,36,56,60,36
red,Ema,70,50,85,32,14
blue,Ana,44,40,52,72,36
blue,Zoë,90,15,33,48,71
"""


@pytest.fixture(autouse=True)
def desk(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Each test works in a folder of its own, with a scenario and a cast."""
    monkeypatch.chdir(tmp_path)
    write("party.toml", PARTY)
    write("cast.csv", CAST)


def write(name: str, text: str) -> str:
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode())
    return name


def program(line: str) -> str:
    """What the native `camarade` prints."""
    ran = subprocess.run([PROGRAM, *shlex.split(line)], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


class Lab:
    """`camarade-lab`, in this process."""

    def __init__(self, output: Callable[[], tuple[str, str]]) -> None:
        self.output = output

    def text(self, line: str) -> str:
        status = main(shlex.split(line))
        out, err = self.output()
        assert status == 0, err
        return out

    def json(self, line: str) -> Any:
        """Its output, with its notes as one text."""
        result = json.loads(self.text(f"{line} --json"), parse_constant=pytest.fail)
        return result | {"notes": "\n".join(result["notes"])}

    def refusal(self, line: str) -> str:
        status = main(shlex.split(line))
        out, err = self.output()
        assert (status, out) == (2, "")
        return err


@pytest.fixture
def cli(capsys: pytest.CaptureFixture[str]) -> Lab:
    return Lab(capsys.readouterr)
