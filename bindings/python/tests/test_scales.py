"""Scores, alpha, and casts from items."""

import json
from pathlib import Path

import pandas as pd
from pytest import approx

from camarade import lab
from conftest import Lab, program, write


def test_items_that_cancel_out_get_a_message_about_keying(cli: Lab) -> None:
    write("t.csv", "A,B\n1,5\n2,4\n3,3\n4,2\n5,1\n")
    assert "reverse keying" in cli.refusal("alpha t.csv --items A,B")
    keyed = cli.json("alpha t.csv --items A,B --reverse B --scale 1..5")
    assert (keyed["alpha"], keyed["n"]) == (1, 5)


def test_alpha_comes_from_complete_rows(cli: Lab) -> None:
    write("t.csv", "A,B,C\n-2,-1,2\n-1,-1,1\n0,1,1\n2,1,-2\n1,,0\n")
    result = cli.json("alpha t.csv --items A,B,C --reverse C --scale -3..3")
    assert (result["alpha"], result["n"]) == (approx(1.5 * (1 - 21.75 / 56.75)), 4)
    assert "(row 6)" in result["notes"]
    unkeyed = cli.json("alpha t.csv --items A,B,C")
    assert unkeyed["alpha"] < 0 and "reverse keying" in unkeyed["notes"]


def test_a_constant_item_is_named_and_constant_answers_are_refused(cli: Lab) -> None:
    write("t.csv", "A,B,C,D\n1,1,4,2\n2,2,4,2\n3,3,4,2\n")
    result = cli.json("alpha t.csv --items A..C")
    assert result["alpha"] == approx(0.75) and 'one answer to "C"' in result["notes"]
    assert "same answers" in cli.refusal("alpha t.csv --items C,D")
    assert "two items" in cli.refusal("alpha t.csv --items A")
    assert "not one of the items" in cli.refusal("alpha t.csv --items A,B --reverse C")
    assert "outside 1..3" in cli.refusal("alpha t.csv --items A,C --scale 1..3")


def test_a_mean_needs_half_of_the_answers_and_a_sum_all(cli: Lab) -> None:
    write("t.csv", "who,q1,q2,q3\n=1+1,7,1,4\nb,,2,4\nc,,,4\n")
    line = "score t.csv --items q* --reverse q2 --name trust"
    assert "--scale" in cli.refusal(line)
    result = cli.json(f"{line} --scale 1..7 --out out.csv")
    assert result["scores"] == [{"trust": 6}, {"trust": 5}, {"trust": None}]
    assert "too few answers (row 4)" in result["notes"]
    assert Path("out.csv").read_text("utf-8-sig").splitlines()[1] == "'=1+1,7,1,4,6"
    sums = cli.json(f"{line} --scale 1..7 --sum")["scores"]
    assert [row["trust"] for row in sums] == [18, None, None]


def test_the_sus_finds_its_ten_items_and_reverses_the_even_ones(cli: Lab) -> None:
    rows = [[5, 1] * 5, [1, 5] * 5, [3] * 10, [4, 3] * 5]
    pd.DataFrame(rows, index=pd.Index([1, 2, 3, 4], name="id")).add_prefix("q").to_csv("t.csv")
    assert [row["sus"] for row in cli.json("score t.csv --sus")["scores"]] == [100, 0, 50, 62.5]
    pd.read_csv("t.csv").iloc[:, ::-1].to_csv("t.csv", index=False)
    assert cli.json("score t.csv --sus")["scores"][0]["sus"] == 100
    assert "10 items, not 9" in cli.refusal("score t.csv --sus --items q0..q8")


def test_the_sus_is_keyed_by_its_headers_words_and_a_stray_answer_is_placed(cli: Lab) -> None:
    header = "complex,support,inconsistent,awkward,a lot of,a,b,c,d,e\n"
    best = "1,1,1,1,1,5,5,5,5,5\n"
    assert cli.json(f"score {write('t.csv', header + best)} --sus")["scores"] == [{"sus": 100}]
    write("t.csv", header + best * 9 + best.replace("1", "?", 1))
    assert 'row 11, column "complex"' in cli.refusal("score t.csv --sus")


def test_the_panas_splits_its_twenty_items_by_their_places() -> None:
    signs = "+-+-+---++-+-+-++-+-"
    row = ["Extremely" if sign == "+" else "A little" for sign in signs]
    frame = pd.DataFrame([row]).add_prefix("p")
    scores = lab.score(frame, lab.panas(list(frame.columns))).scores
    assert scores.to_dict("records") == [{"panas_positive": 50, "panas_negative": 20}]


def test_items_become_a_cast_that_the_program_reads(cli: Lab) -> None:
    keys = "o1,O,1\no2,O,-1\nc,cons,1\ne,Extroversion,-1\na,agree,+\ns,Emotional stability,1"
    write("key.csv", f"item,trait,key\n{keys}\n")
    rows = ["Ana,5,2,1,1,3,5", "Bo,,1,2,5,,1", "Cy,3,3,3,3,3,3", "nobody,,,,,,"]
    write("t.csv", "\n".join(["id,o1,o2,c,e,a,s", *rows]))
    assert "--scale" in cli.refusal("cast t.csv --key key.csv")
    notes = cli.json("cast t.csv --key key.csv --scale 1..5 --group-size 2 --out people.csv")[
        "notes"
    ]
    assert "no trait to score (row 5)" in notes and "1 trait empty" in notes

    [group] = json.loads(program("check people.csv --json"))["groups"]
    traits = {one["name"]: list(one["traits"].values()) for one in group["members"]}
    assert traits == {"Ana": [87.5, 0, 100, 50, 0], "Bo": [100, 25, 0, 50, 100], "Cy": [50] * 5}


def test_a_cast_as_text_is_its_table() -> None:
    traits = "OCEAN"
    frame = pd.DataFrame({"id": ["a", "b"]} | {trait: [1, 5] for trait in traits})
    cast = lab.cast(frame, [lab.Scale(trait, trait, range=(1, 5)) for trait in traits])
    assert lab.as_text(cast).endswith("\n0,b,100.0,100.0,100.0,100.0,100.0")
