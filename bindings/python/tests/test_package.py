"""What is installed, what is generated, and the manual's code."""

import importlib.metadata
import pkgutil
import re
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import camarade
from camarade import lab, types
from conftest import ROOT, Lab, program
from simulated_study import export

SCRIPTS = ROOT / "bindings/python/scripts"


def test_the_generated_files_follow_the_schema_and_the_schema_the_engine() -> None:
    subprocess.run([sys.executable, SCRIPTS / "generate.py", "--check"], check=True)
    with pytest.raises(camarade.CamaradeError) as refused:
        camarade.World.load("duel").query(typing.cast(typing.Any, {"type": "?"}))
    queries = str(refused.value).partition("There are: ")[2].split(", ")
    assert (
        len(queries) > 50 and [name for name in queries if not hasattr(camarade.World, name)] == []
    )


def test_every_generated_type_resolves() -> None:
    records = [one for one in vars(types).values() if typing.is_typeddict(one)]
    assert all(typing.get_type_hints(one) is not None for one in records)
    assert typing.get_type_hints(types.EventFelt).keys() >= {"time_ms", "who", "emotion"}


def test_only_what_is_meant_to_be_public_looks_it() -> None:
    found = [one.name for one in pkgutil.walk_packages(camarade.__path__, "camarade.")]
    public = [name for name in found if "._" not in name]
    assert public == [f"camarade.{name}" for name in ("commands", "inputs", "lab", "types")]
    for module in map(importlib.import_module, public):
        assert all(hasattr(module, name) for name in module.__all__)
    assert {name for name in vars(lab) if not name.startswith("_")} == set(lab.__all__)


def test_a_result_can_gain_a_field_anywhere() -> None:
    named = [camarade.Timeline, *(getattr(lab, name) for name in lab.__all__)]
    ordered = [one for one in named if getattr(one, "__match_args__", ())]
    assert ordered == [lab.Scale]


def test_a_flag_cannot_be_shortened(cli: Lab) -> None:
    with pytest.raises(SystemExit):
        cli.text("describe cast.csv --js")


def test_the_wheel_is_abi3_and_typed_and_imports_without_pandas() -> None:
    assert "cp311-abi3" in (importlib.metadata.distribution("camarade").read_text("WHEEL") or "")
    assert importlib.metadata.version("camarade") == camarade.__version__
    assert {"py.typed", "_native.pyi"} <= {
        one.name for one in Path(camarade.__file__).parent.iterdir()
    }
    code = "import sys, camarade; sys.exit('pandas' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "page", ["docs/python.md", "docs/analysis.md", "bindings/python/README.md"]
)
def test_the_manuals_code_runs(page: str, cli: Lab, capsys: pytest.CaptureFixture[str]) -> None:
    """A `csv NAME` block is that file, and a `text` block is in what was last printed."""
    export("export", people=12)
    names: dict[str, object] = {}
    printed, blocks = "", re.findall(r"(?ms)^```(.*?)\n(.*?)^```", (ROOT / page).read_text("utf-8"))
    for kind, text in blocks:
        if kind == "python":
            exec(text, names)
            printed = capsys.readouterr().out
        elif kind.startswith("csv "):
            Path(kind.removeprefix("csv ")).write_text(text, "utf-8")
        elif kind == "text":
            assert text.strip() in printed
        elif kind == "sh":
            for name, line in re.findall(r"(?m)^(camarade|camarade-lab) ([^#\n]*)", text):
                printed = program(line) if name == "camarade" else cli.text(line)
    assert names


def test_the_page_of_the_papers_results_is_regenerated() -> None:
    line = [sys.executable, str(SCRIPTS / "papers.py"), "--runs=2", "--groups=2", "--out=."]
    subprocess.run(line, check=True)
    headings = [
        re.findall(r"(?m)^#.*", page.read_text("utf-8"))
        for page in (Path("papers.md"), ROOT / "docs/papers.md")
    ]
    assert headings[0] == headings[1]
    assert not re.search(r"\bnan\b", Path("papers.md").read_text("utf-8"))
