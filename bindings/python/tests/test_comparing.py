"""Which rows are one subject, and which labels are one name."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from camarade import Sweep, lab
from conftest import CAST, Lab, program, write


@pytest.fixture
def runs() -> pd.DataFrame:
    """A row for each run of a batch in `out`: two casts, two groups, two settings, two seeds."""
    write("others.csv", CAST.replace("62,81", "12,21"))
    casts = "--cast cast.csv --cast others.csv"
    program(f"batch {casts} --vary start.attraction=0,-60 --simulations 2 --for 30s --out out")
    run = ["start.attraction", "cast", "group", "seed"]
    return pd.read_csv("out/results.csv").groupby(run, as_index=False)[["position"]].mean()


def test_a_batchs_settings_are_paired_by_run(cli: Lab, runs: pd.DataFrame) -> None:
    result = cli.json("compare out --value position --within start.attraction")
    wide = runs.pivot_table("position", ["cast", "group", "seed"], "start.attraction")
    assert (result["n"], result["left_out"]) == (8, 0)
    assert result["pairs"][0]["difference"] == pytest.approx((wide[-60] - wide[0]).mean())
    assert Sweep.compare(Sweep.from_manifest("out").run(), "position", "cast").n == 4


def test_a_run_counts_once_and_not_once_for_each_member(cli: Lab, runs: pd.DataFrame) -> None:
    line = "compare out/results.csv --value position --between"
    result = cli.json(f"{line} start.attraction")
    expected = stats.kruskal(*(one["position"] for _, one in runs.groupby("start.attraction")))
    assert result["n"] == 16 and result["p"] == pytest.approx(expected.pvalue)
    assert "use --within" in result["notes"]
    assert "on 8 subjects" in cli.text(f"{line} cast")
    assert "use --within" not in cli.json(f"{line} cast")["notes"]


def test_a_batchs_table_is_not_written_over(cli: Lab, runs: pd.DataFrame) -> None:
    assert "is being read" in cli.refusal("score out --items agree,join --out out/results.csv")


def test_a_subjects_rows_are_averaged_between_groups_and_equal_means_tie(cli: Lab) -> None:
    write("t.csv", "who,g,v\n" + "a,x,0.1\n" * 3 + "b,x,0.3\nc,y,0.1\nd,y,0.2\nd,y,0.6\n,y,9\n")
    result = cli.json("compare t.csv --value v --between g --by who --average")
    assert (result["n"], result["left_out"], result["pairs"][0]["statistic"]) == (4, 1, 1.5)
    assert "--by" in cli.refusal("compare t.csv --value v --between g --average")


def test_a_group_named_like_a_blank_is_reported_and_can_be_kept(cli: Lab) -> None:
    write("t.csv", "g,v\nnull,1\nnull,2\nweak,3\nweak,4\nstrong,5\nstrong,6\n")
    line = "compare t.csv --value v --between g"
    assert 'Took "null" in "g" as missing' in cli.json(line)["notes"]
    assert cli.json(f"{line} --groups null,weak,strong")["n"] == 6


def test_codes_that_a_blank_has_turned_into_decimals_still_match() -> None:
    trials = pd.DataFrame({"expected": [1, 2, 2, 1], "answer": [1, 2, 1, None], "v": [1, 2, 3, 4]})
    result = lab.confusion(trials)
    assert (result.counts, result.left_out) == ([[1, 0], [1, 1]], 1)
    assert lab.compare(trials, "v", between="answer", groups=[2, 1]).n == 3
    assert len(lab.read(trials).where("answer", 1).cells) == 2


def test_the_index_that_groupby_leaves_counts_as_columns() -> None:
    rows = pd.DataFrame({"g": [*"xxxyy"], "who": [*"aabcd"], "v": [1, 3, 4, 5, 6]})
    result = lab.compare(rows.groupby(["g", "who"]).mean(), "v", between="g")
    assert [group.mean for group in result.groups] == [3, 5.5]


def test_a_missing_answer_is_not_a_wrong_one(cli: Lab) -> None:
    write("t.csv", "expected,answer\nfear,fear\nanger,NA\nanger,anger\n")
    result = cli.json("confusion t.csv")
    assert (result["accuracy"], result["n"], result["left_out"]) == (1, 2, 1)


def test_labels_that_may_have_had_no_middle_step_say_so(cli: Lab) -> None:
    write("t.csv", "g,v\nx,Agree\nx,Strongly agree\ny,Disagree\ny,Strongly disagree\n")
    line = "compare t.csv --value v --between g"
    assert "give --scale 1..4" in cli.json(line)["notes"]
    assert cli.json(f"{line} --scale 1..4")["groups"][0]["mean"] == 3.5


def test_a_csv_is_not_written_under_a_workbooks_name(cli: Lab) -> None:
    write("t.csv", "a,b\n1,2\n2,4\n3,3\n")
    assert "scored.csv" in cli.refusal("score t.csv --items a,b --out scored.xlsx")
    assert not Path("scored.xlsx").exists()


@pytest.mark.parametrize("items", [3, 6, 7, 12])
def test_equal_differences_of_mean_scores_tie_as_those_of_sums_do(cli: Lab, items: int) -> None:
    answers = np.random.default_rng(items).integers(1, 8, (60, items))
    rows = pd.DataFrame(answers).add_prefix("q")
    rows.assign(participant=rows.index // 2, side=rows.index % 2).to_csv("t.csv", index=False)
    cli.text("score t.csv --items q* --out scored.csv")
    result = cli.json("compare scored.csv --value score --within side")
    differences = answers[::2].sum(axis=1) - answers[1::2].sum(axis=1)
    expected = stats.wilcoxon(differences[differences != 0])
    assert (result["statistic"], result["p"]) == pytest.approx(tuple(expected))
