"""A study's export, and reports."""

import base64
import random
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

from camarade import lab
from conftest import ROOT, Lab, write
from simulated_study import export


@pytest.mark.parametrize(("design", "test"), [("between", "kruskal"), ("latin_square", "friedman")])
def test_a_study_is_tested_by_its_design_on_those_who_finished(
    cli: Lab, design: str, test: str
) -> None:
    export("study", design, people=24)
    report = cli.json("report study --out report.html")
    results = {section["title"]: section["result"] for section in report["sections"]}
    assert (results["trust"]["test"], results["trust"]["n"]) == (test, 23)
    assert results["age"]["n"] == 23
    assert (
        "not finished: expired" in report["notes"] and "1 participant who failed" in report["notes"]
    )

    rows = pd.read_csv("study/responses.csv").query("status == 'finished' and condition == 'c2'")
    trust = (rows["trust_1"] + 8 - rows["trust_2"] + rows["trust_3"]) / 3
    assert results["trust"]["groups"][1]["mean"] == pytest.approx(trust.mean())
    assert results["faces: c2"]["n"] == 4 * len(rows)
    page = Path("report.html").read_text("utf-8")
    assert "Cronbach" in page and "play &lt;again&gt;" in page


def test_any_command_takes_a_study_with_its_scales_scored(cli: Lab) -> None:
    export("study", people=12)
    assert (
        cli.json("compare study --value trust --between condition --where failed_checks=0")["n"]
        == 10
    )
    assert cli.json("confusion study --where condition=c1")["n"] == 16
    shutil.make_archive("export", "zip", "study")
    assert cli.json("alpha export.zip --items trust_* --reverse trust_2")["n"] == 11
    write("study/codebook.json", '{"format": 2}')
    assert "has format 2" in cli.refusal("describe study")
    write("study/codebook.json", "[")
    assert "not a codebook" in cli.refusal("describe study")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("trials.csv", "page", "leaf", 'no column "page"'),
        ("trials.csv", "participant", "who", 'no column "participant"'),
        ("codebook.json", '"id": "age"', '"id": 5', '"id" is missing, or of the wrong kind'),
        ("codebook.json", '["c1"', "[null", '"conditions" is missing, or of the wrong kind'),
        ("codebook.json", '"mean"', '"median"', "not 'median'"),
    ],
)
def test_a_damaged_export_gets_a_message(
    cli: Lab, file: str, old: str, new: str, message: str
) -> None:
    export("study", people=6)
    write(f"study/{file}", Path("study", file).read_text("utf-8").replace(old, new))
    assert message in cli.refusal("report study --out report.html")


def test_a_studys_recordings_do_not_count_towards_the_limit(
    cli: Lab, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("camarade.lab._files.LARGEST_FILE", 10_000)
    export("study", people=6)
    Path("study/recording").write_bytes(random.Random(1).randbytes(20_000))
    assert cli.json(f"describe {shutil.make_archive('export', 'zip', '.', 'study')}")["rows"] == 5


def test_a_report_keeps_text_as_text_and_goes_on_past_a_constant_column(cli: Lab) -> None:
    write("t.csv", "g,x,same\n<b>$\\frac$,1,0\n<b>$\\frac$,2,0\n組,3,0\n組,5,0\n")
    line = "report t.csv --value x,same --between g --out report.html"
    assert "same was not analysed: every value is 0" in cli.json(line)["notes"]
    page = Path("report.html").read_text("utf-8")
    assert "<b>" not in page and "Not analysed: every value is 0" in page
    [plot] = re.findall('base64,([^"]+)', page)
    assert "<b>$\\frac$" in "".join(ElementTree.fromstring(base64.b64decode(plot)).itertext())
    cli.text(line)
    assert Path("report.html").read_text("utf-8") == page
    assert "every value is 0" in cli.refusal("report t.csv --value same --between g --out r.html")


def test_an_export_from_the_first_release_is_read_whole() -> None:
    study = lab.read_study(ROOT / "crates/camarade-cli/tests/stored/study-1")
    assert (study.conditions, study.counts["screened_out"]) == (["atomic", "staged"], 1)
    assert [float(score) for score in study.responses.cells["belief"]] == [1, 4]
    assert 'Très bien, "really"' in list(study.responses.cells["more"])
