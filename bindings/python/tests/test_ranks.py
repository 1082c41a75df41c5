"""The tests between groups and within subjects, against figures worked out elsewhere."""

import math
import random
from collections.abc import Sequence

import pandas as pd
import pytest
from pytest import approx

from camarade import lab
from camarade.lab._ranks import adjusted
from conftest import Lab, write

COMPARE = "compare t.csv --value x --between g"


def groups(**samples: Sequence[object]) -> None:
    rows = [f"{name},{value}\n" for name, sample in samples.items() for value in sample]
    write("t.csv", "g,x\n" + "".join(rows))


def test_u_and_its_effect_are_those_of_the_first_group(cli: Lab) -> None:
    groups(a=[4, 5, 5, 4, 3], b=[2, 3, 3, 1, 4])
    [pair] = cli.json(COMPARE)["pairs"]
    assert (pair["a"], pair["b"], pair["statistic"], pair["effect"]) == ("a", "b", 22, approx(0.76))
    assert cli.json(f"{COMPARE} --groups b,a")["pairs"][0]["effect"] == approx(-0.76)


def test_mean_ranks_of_6_13_and_10_88_give_a_u_of_13(cli: Lab) -> None:
    low = [1, 2, 3, 4, 5, 6, 12, 16]
    groups(a=low, b=[rank for rank in range(1, 17) if rank not in low])
    result = cli.json(COMPARE)
    assert [group["mean_rank"] for group in result["groups"]] == [6.125, 10.875]
    assert (result["pairs"][0]["statistic"], result["pairs"][0]["method"]) == (13, "exact")
    assert result["pairs"][0]["p"] == approx(2 * 321 / 12870)


def test_three_groups_that_do_not_overlap(cli: Lab) -> None:
    groups(c1=[1, 2, 3], c2=[4, 5, 6], c10=[7, 8, 9])
    result = cli.json(COMPARE)
    # On two degrees of freedom, p is exp(-H / 2).
    assert (result["test"], result["n"], result["df"]) == ("kruskal", 9, 2)
    assert (result["statistic"], result["p"], result["effect"]) == approx((7.2, 0.0273237, 0.9))
    assert [(one["a"], one["b"]) for one in result["pairs"]] == [
        ("c1", "c2"),
        ("c1", "c10"),
        ("c2", "c10"),
    ]
    assert [(one["p"], one["p_adjusted"]) for one in result["pairs"]] == [approx((0.1, 0.3))] * 3
    assert "Kruskal-Wallis test on 9 rows: H(2) = 7.2, p = 0.027" in cli.text(COMPARE)


def test_ties_are_corrected_for(cli: Lab) -> None:
    groups(a=[1, 1, 2], b=[2, 3, 3])
    assert cli.json(COMPARE)["statistic"] == approx(
        (12 / 42 * (6.5**2 + 14.5**2) / 3 - 21) / (1 - 18 / 210)
    )


def test_holm_steps_down_and_never_reorders() -> None:
    ps = [0.04, 0.01, 0.03, 0.6]
    assert adjusted(ps, "holm") == approx([0.09, 0.04, 0.09, 0.6])
    assert adjusted(ps, "bonferroni") == approx([0.16, 0.04, 0.12, 1])
    assert adjusted(ps, "none") == ps


def test_zeros_are_reported_and_do_not_make_a_difference(cli: Lab) -> None:
    write("t.csv", "a,b\n" + "2,1\n" * 6 + "1,2\n" * 6 + "3,3\n" * 30)
    result = cli.json("compare t.csv --paired a,b")
    assert (result["test"], result["p"], result["pairs"][0]["zeros"]) == ("wilcoxon", 1, 30)
    assert "30 of 42 pairs" in result["notes"]


def test_differences_of_decimals_tie_as_whole_numbers_do() -> None:
    whole = pd.DataFrame({"a": [3, 2, 7, 1, 9, 8], "b": [2, 1, 8, 3, 7, 5]})
    first, second = (lab.compare_columns(frame, ["a", "b"]) for frame in (whole, whole / 10))
    assert (first.statistic, first.p) == (second.statistic, second.p)


def test_friedman_is_the_same_from_long_and_wide_tables(cli: Lab) -> None:
    wide = pd.DataFrame({"a": [1, 2, 1, 3, 2], "b": [2, 3, 4, 4, None], "c": [5, 6, 7, 8, 9]})
    long = wide.reset_index(names="participant").melt("participant", var_name="g", value_name="x")
    long.sample(frac=1, random_state=1).to_csv("t.csv", index=False)
    result = cli.json("compare t.csv --value x --within g")
    assert (result["test"], result["statistic"], result["effect"], result["n"]) == (
        "friedman",
        8,
        1,
        4,
    )
    assert result["left_out"] == 3 and "1 subject without every condition" in result["notes"]
    assert lab.compare_columns(wide, "a..c").p == result["p"] == approx(0.0183156, abs=1e-7)
    assert "takes them as independent" in cli.json(COMPARE)["notes"]


def test_a_subject_twice_in_a_condition_is_refused_unless_averaged(cli: Lab) -> None:
    write("t.csv", "id,g,x\n1,a,1\n1,a,3\n1,b,5\n2,a,2\n2,b,4\n")
    line = "compare t.csv --value x --within g --by id"
    assert "row 3" in cli.refusal(line)
    assert cli.json(f"{line} --average")["pairs"][0]["difference"] == -2.5


def test_what_is_left_out_is_counted_and_placed(cli: Lab) -> None:
    write("t.csv", "g,x\nnone,1\nnone,2\nb,NA\nb,3\n,4\nc,\nb,-9\n")
    result = cli.json(f"{COMPARE} --missing -9")
    assert (result["n"], result["left_out"]) == (3, 4)
    assert [group["name"] for group in result["groups"]] == ["b", "none"]
    for said in ['no "g" (row 6)', 'no "x" (rows 4, 7, 8)', 'no values: "c"', "has 1 value"]:
        assert said in result["notes"]


@pytest.mark.parametrize(
    ("samples", "message"),
    [
        ({"a": [3, 3], "b": [3, 3]}, "every value is 3"),
        ({"a": [1, 2]}, 'only "a"'),
        ({"a": [1, 2], "A": [3]}, "look like one name"),
        ({"a": [1, 2], "a.": [3]}, "look like one name"),
        ({"a": [1, "inf"], "b": [2]}, 'row 3, column "x": "inf" is not a number'),
        ({"a": [1, "1e999"], "b": [2]}, "beyond the sizes"),
        ({"a": [""], "b": [""]}, "no row has"),
        ({f"g{n}": [n] for n in range(60)}, "60 groups"),
    ],
)
def test_what_cannot_be_compared_gets_a_message(
    cli: Lab, samples: dict[str, list[object]], message: str
) -> None:
    groups(**samples)
    assert message in cli.refusal(COMPARE)


def test_shapiro_wilk_matches_the_example_in_its_paper(cli: Lab) -> None:
    groups(men=[148, 154, 158, 160, 161, 162, 166, 170, 182, 195, 236], same=[1, 1, 1])
    result = cli.json("normality t.csv --value x --between g")
    men, same = result["groups"]
    assert men["shapiro_w"] == approx(0.79, abs=0.005) and men["shapiro_p"] < 0.01
    assert same["shapiro_p"] is None and '"same", which is always 1' in result["notes"]
    assert "always 1" in cli.refusal("normality t.csv --value x --where g=same")


def test_small_tied_tables_give_finite_figures_or_a_message() -> None:
    luck, answered = random.Random(1), 0
    for _ in range(60):
        steps = luck.choice([[1.0], [1.0, 2.0], [0.1, 0.2, 0.3, math.nan], [1e9, 1e9 + 1e-3]])
        wide = pd.DataFrame(
            [luck.choices(steps, k=3) for _ in range(luck.randint(1, 6))], columns=list("abc")
        )
        for work in (
            lambda table: lab.compare(table.melt(), "value", between="variable"),
            lambda table: lab.compare_columns(table, "a..c"),
            lambda table: lab.alpha(table, "a..c"),
        ):
            try:
                text = repr(work(wide))
            except lab.LabError:
                continue
            answered += 1
            assert "nan" not in text and "inf" not in text
    assert answered > 60


def test_a_confusion_matrix_keeps_answers_that_were_never_shown(cli: Lab) -> None:
    write("t.csv", "expected,answer\njoy,joy\njoy,Joy\njoy,unsure\nfear,joy\nfear,\n")
    result = cli.json("confusion t.csv --plot c.svg")
    assert (result["answers"], result["counts"]) == (
        ["fear", "joy", "unsure"],
        [[0, 1, 0], [0, 2, 1]],
    )
    assert (result["accuracy"], result["n"], result["left_out"]) == (0.5, 4, 1)
    assert result["precision"] == {"fear": None, "joy": approx(2 / 3)}
    assert result["interval"] == approx([0.150, 0.850], abs=1e-3)
