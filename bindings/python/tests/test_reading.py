"""Files as people bring them."""

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from camarade import lab
from conftest import Lab, write

CLEAN = "group,score\nZoë,1.5\nZoë,2.25\nBo,3\nBo,4.5\n"
COMPARE = "compare t.csv --value score --between group"
QUALTRICS = """\
StartDate,Status,Finished,ResponseId,Q1,Q2
Start Date,Response Type,Finished,Response ID,"First,
on two lines",Second
"{""ImportId"":""startDate""}","{""ImportId"":""status""}",{},{},"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"
"""


def zipped(name: str, text: str, method: int = zipfile.ZIP_STORED) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        archive.writestr(name, text)
    return data.getvalue()


def workbook(text: str) -> bytes:
    pd.read_csv(io.StringIO(text)).to_excel(
        data := io.BytesIO(), index=False, startrow=2, startcol=1
    )
    return data.getvalue()


def with_cells(*places: str) -> bytes:
    book = openpyxl.Workbook()
    for place in places:
        book.active[place] = 1
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_entry(data: bytes, at: int, value: bytes) -> bytes:
    """A zip with other bytes in its directory's first entry."""
    at += data.index(b"PK\x01\x02")
    return data[:at] + value + data[at + len(value) :]


ZIP = zipped("t.csv", CLEAN)
SAVED = {
    "decimal commas": CLEAN.replace(",", ";").replace(".", ",").encode(),
    "tabs in utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "a mark and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows-1252": CLEAN.encode("cp1252"),
    "a title": f"Pilot study\n\n{CLEAN}".encode(),
    "sep=": f"sep=;\n{CLEAN.replace(',', ';')}".encode(),
    "empty rows and columns": ("," + CLEAN.replace("\n", ",\n,,,\n,")).encode(),
    "spaces and capitals": CLEAN.replace("group,score", "GROUP,Score").replace(",", " , ").encode(),
    "totals": f"{CLEAN}Total,11.25\n".encode(),
    "an index": pd.read_csv(io.StringIO(CLEAN)).to_csv().encode(),
    "zip": zipped("Form responses.csv", CLEAN),
    "xlsx": workbook(CLEAN),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(cli: Lab, way: str) -> None:
    Path("t.csv").write_bytes(SAVED[way])
    groups = cli.json(COMPARE)["groups"]
    assert [(one["name"], one["mean"]) for one in groups] == [("Bo", 3.75), ("Zoë", 1.875)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"group,score\n", "no rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a table"),
        (b"PK\x03\x04 torn", "cannot unpack"),
        (ZIP[:40] + ZIP[50:], "cannot unpack"),
        (with_entry(ZIP, 6, b"\x5c"), "zip file version 9.2"),
        (with_entry(ZIP, 24, b"\x05"), "Bad CRC"),
        (with_entry(ZIP, 27, b"\x10"), "limit of 256 MiB"),
        (zipped("t.csv", CLEAN, zipfile.ZIP_BZIP2), "Unpack it first"),
        (with_cells("XFD1", *(f"A{row}" for row in range(2, 700))), "10,000,000 cells"),
        (with_cells(*(f"XFD{row}" for row in range(1, 700))), "10,000,000 cells"),
        (b"a," * 4000 + b"\n" + b"1,2\n" * 4000, "10,000,000 cells"),
        (b"group,score\na," + b"1" * 100_000 + b"x\n", "is no number"),
        (b"group,score\na," + b"'" * 100_000 + b"x\n", "is no number"),
        (b"group;score\na;1,204.5\nb;1,204\n", "decimals or thousands"),
        (b"group;score\na;1.204,5\nb;1.204\n", "decimals or thousands"),
        (zipped("xl/workbook.xml", "torn"), "cannot read the workbook"),
        (b'group,score\na,1\n"b,2\nb,3\n', "row 3: a quotation mark is never closed"),
        (b"group,score\na,1\nb,2,5\nb,3\n", "row 3: 3 cells under a header of 2"),
        (b'group,score\na,"1,234"\nb,2\n', "decimals or thousands"),
        (b"group,score\na,50%\nb,0.4\n", "percentage among"),
        (b"group,scores\na,1\n", 'Did you mean "scores"?'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_message(cli: Lab, data: bytes, message: str) -> None:
    Path("t.csv").write_bytes(data)
    assert message in cli.refusal(COMPARE)


def test_a_file_past_the_limit_is_refused(cli: Lab) -> None:
    os.truncate(write("t.csv", CLEAN), (256 << 20) + 1)
    assert "limit of 256 MiB" in cli.refusal(COMPARE)


@pytest.mark.parametrize("text", ["1,204.5", "1.204,5", "1\u202f204,5", "1'204.50"])
def test_thousands_are_read_where_decimals_follow(text: str) -> None:
    result = lab.score(pd.DataFrame({"q": [text, "3"]}), lab.Scale("s", "q"))
    assert list(result.scores["s"]) == [1204.5, 3]


def test_a_data_frame_may_hold_anything() -> None:
    frame = pd.DataFrame({"q": ["odd\0", "1"], "with": [["a", "b"], None]})
    assert [one.n for one in lab.describe(frame).columns] == [2, 1]
    with pytest.raises(lab.LabError, match="not a number"):
        lab.score(frame, lab.Scale("s", "q"))


def test_options_may_hold_anything(cli: Lab) -> None:
    write("t.csv", f"{'a' * 200},[b]?\n1,2\n")
    assert "has no column" in cli.refusal(f"score t.csv --items {'*a' * 30}*b")
    assert "cannot read" in cli.refusal(f"describe {'x' * 300}")
    for name in ("self", "\udcff"):
        cli.text(f"score t.csv --items [b]* --name {name} --out o.csv")


@pytest.mark.parametrize("first", ["Wave\nWave\n\n", "Start Date\nStart Date\n{}\n"])
def test_qualtrics_is_known_whatever_its_first_column(first: str) -> None:
    rest = ["Q1", "First", '"{""ImportId"":""QID1""}"', "4"]
    write("t.csv", "\n".join(map(",".join, zip(first.split("\n"), rest, strict=True))))
    assert list(lab.read("t.csv").cells["Q1"]) == ["4"]


def test_qualtrics_loses_its_extra_headers_and_previews_and_keeps_a_misspelt_label(
    cli: Lab,
) -> None:
    rows = [
        "d,Survey Preview,True,R_0,Agree,Agree",
        "d,IP Address,True,R_1,Stronlgy disagree,Neutral",
        "d,IP Address,True,R_2,agree,Strongly agree",
        "d,IP Address,False,R_3,Agree,-99",
    ]
    write("t.csv", QUALTRICS + "\n".join(rows))
    assert lab.read("t.csv").cells.shape == (3, 6)
    assert "misspelt" in cli.json("describe t.csv")["notes"]
    result = cli.json("compare t.csv --paired Q1,Q2")
    assert [group["mean"] for group in result["groups"]] == [2.5, 4]
    for said in ["preview", "1 unfinished", "-99", '"Stronlgy disagree" looks misspelt']:
        assert said in result["notes"]


def test_codes_with_a_gap_are_refused_until_their_order_is_given(cli: Lab) -> None:
    write("t.csv", QUALTRICS + "d,0,1,R,6,4\nd,0,1,R,1,3\nd,0,1,R,6,2\n" * 5)
    line = "compare t.csv --paired Q1,Q2"
    assert "out of order" in cli.refusal(line)
    assert '"6" is outside 1..5' in cli.refusal(f"{line} --scale 1..5")
    assert cli.json(f"{line} --order 1,6,2,3,4")["effect"] == -1


def test_a_google_forms_grid_goes_by_its_rows_and_its_sentences_by_a_given_order(cli: Lab) -> None:
    write(
        "t.csv",
        'Timestamp,"So, do you [Trust]","So, do you [Like]"\nt,"No, never",Often\nt,Often,Often\n',
    )
    line = "compare t.csv --paired trust,like"
    assert "--order" in cli.refusal(line)
    assert '"No, never" is not in the order' in cli.refusal(f"{line} --order 'Rarely|Often'")
    result = cli.json(f"{line} --order 'No, never|Rarely|Often'")
    assert [group["mean"] for group in result["groups"]] == [2, 3]


@pytest.mark.parametrize(
    ("labels", "scores"),
    [
        (["Strongly disagree", "Somewhat agree", "Agree"], [1, 5, 6]),
        (["1 - Not at all", "2", "Very much (7)"], [1, 2, 7]),
        (["True", "false"], [1, 0]),
    ],
)
def test_usual_labels_need_no_order(labels: list[str], scores: list[int]) -> None:
    result = lab.score(pd.DataFrame({"q": labels}), lab.Scale("s", "q"))
    assert list(result.scores["s"]) == scores


@pytest.mark.parametrize("label", ["Very unlikely", "Atypical", "Level 2"])
def test_another_word_is_not_taken_for_a_slip(label: str) -> None:
    coding = lab.Coding(order=["Level 1", "Typical", "Very likely"])
    with pytest.raises(lab.LabError, match="not in the order"):
        lab.score(pd.DataFrame({"q": [label]}), lab.Scale("s", "q"), coding=coding)


def test_an_input_is_never_overwritten(cli: Lab) -> None:
    write("t.csv", CLEAN)
    assert "being read" in cli.refusal("score t.csv --items score --out ./t.csv")
    assert "no such folder" in cli.refusal("score t.csv --items score --out nowhere/t.csv")
    assert Path("t.csv").read_text("utf-8") == CLEAN


def test_the_installed_program_is_quiet_on_a_closed_pipe_and_prints_no_escapes(cli: Lab) -> None:
    write("t.csv", CLEAN.replace("Bo", "\x1b[31mBo"))
    assert "\x1b" not in cli.text(COMPARE)
    reader, writer = os.pipe()
    os.close(reader)
    installed = Path(sys.executable).with_name("camarade-lab")
    ran = subprocess.run([installed, *COMPARE.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ran.returncode == 0 and b"Error" not in ran.stderr
