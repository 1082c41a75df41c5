"""Real surveys, which are not ours to ship. CAMARADE_DATA names the folder that has them."""

import json
from pathlib import Path

import pandas as pd
import pytest
from pytest import approx

from camarade import lab
from conftest import DATA, Lab, program

SURVEYS = Path(DATA or ".", "surveys")
pytestmark = pytest.mark.skipif(
    not SURVEYS.is_dir(), reason="CAMARADE_DATA names no folder of surveys"
)


def test_a_qualtrics_export_gives_one_result_from_labels_and_from_codes(cli: Lab) -> None:
    assert lab.read(SURVEYS / "qualtrics_labels.csv").cells.shape == (154, 46)
    pair = "--paired legitimacy_2_1,legitimacy_2_3"
    labels = cli.json(f"compare '{SURVEYS}/qualtrics_labels.csv' {pair}")
    assert 1e-14 < labels["p"] < 1e-12 and '"stronlgy disagree" looks misspelt' in labels["notes"]
    line = f"compare '{SURVEYS}/qualtrics_numeric.csv' {pair}"
    assert cli.json(f"{line} --order 1,6,2,3,4")["p"] == labels["p"]
    assert '"6"' in cli.refusal(line) and '"6"' in cli.refusal(f"{line} --scale 1..5")


def test_the_sus_is_scored_from_labels(cli: Lab) -> None:
    result = cli.json(f"score '{SURVEYS}/sus_labels.csv' --sus")
    assert (result["scales"][0]["mean"], result["scores"][0]["sus"]) == (
        approx(71.667, abs=1e-3),
        95,
    )


def test_a_grid_of_sentences_is_scored_in_a_given_order() -> None:
    table = lab.read(SURVEYS / "grid_sentence_labels.csv")
    starts = ["I have never", "I have heard", "I am familiar", "I can explain", "I can easily"]
    found = set(table.cells.to_numpy().ravel())
    order = [label for start in starts for label in found if label.startswith(start)]
    result = lab.compare_columns(
        table, ["Open access", "Containers platforms"], coding=lab.Coding(order=order)
    )
    assert result.n == 21 and result.effect > 0


def test_big_five_items_give_the_published_scores(cli: Lab) -> None:
    files = f"'{SURVEYS}/big_five_items.csv' --key '{SURVEYS}/big_five_key.csv'"
    cli.text(f"cast {files} --scale 1..6 --out people.csv")
    ours, theirs = (
        pd.read_csv(path).drop(columns="name")
        for path in ("people.csv", SURVEYS.parent / "people.csv")
    )
    assert ours.shape == theirs.shape and (ours - theirs).abs().to_numpy().max() <= 0.5
    assert len(json.loads(program("check people.csv --json"))["groups"]) == 200
