"""Fuzzes what `camarade-lab` reads. It needs the Python package, and `pip install atheris`.

    python fuzz/lab.py SECONDS
    python fuzz/lab.py FILE        to see a finding again

A refusal is a good result. The first other exception, hang or 1 GB of memory ends the run, and
its input goes in target/fuzz/findings. An input's first byte picks the reader, and its second what
is then asked of the table.
"""

import contextlib
import io
import json
import os
import sys
import warnings
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import atheris
import pandas as pd

with atheris.instrument_imports(include=["camarade"]):
    from camarade import lab
    from camarade.lab import _answers, _cli, _display, _reports

Reader = Callable[[bytes, int], None]

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "target/fuzz/lab"
SHEET = "xl/worksheets/sheet1.xml"
STUDY = ("codebook.json", "responses.csv", "trials.csv")

PLAIN = b"id,g,a,b\n1,x,3,5\n2,x,2,4\n3,y,4,NA\n4,y,5,1\n5,y,1,2\n"
KEY = b"item,trait,key\n#3,O,1\n#3,C,-1\n#3,E,1\n#4,E,-1\n#4,A,+\n#4,stability,r\n"
TABLES = [
    PLAIN,
    "Pilot\n\nid;g;a;b\n1;Zoë;1,5;50%\n2;Bo;2e1;5 %\nTotal;;3;\n".encode("utf-16"),
    b'Timestamp,g,"So [a]",So [b]\nt,x,Agree,1 - Low\nt,y,Stronlgy agree,High (5)\n',
    b"sep=|\ncast|group|simulation|seed|character\n|x|0|1|'=a\n|y|1|1|b\n",
    b"StartDate,Status,Q1,Q2,ResponseId,Finished\nStart Date,Type,First,Second,Response ID,F\n"
    b'"{""ImportId"":""d""}",{},"{""ImportId"":""QID1""}",{},{},{}\n'
    b"d,0,1,-99,R1,1\nd,1,2,3,R2,0\nd,0,6,2,R3,1\nd,4,2,4,R4,False\n",
]
CODEBOOK = {
    "format": 1,
    "study": "s",
    "design": "latin_square",
    "conditions": ["x", "y"],
    "items": [{"id": "a", "type": "rating", "per": "visit"}, {"id": "c", "type": "choice"}],
    "scales": [{"id": "t", "items": ["b"], "reverse": ["b"], "score": "mean", "low": 1, "high": 7}],
    "measures": [],
    "counts": {"finished": 1},
}
EXPORT = [
    json.dumps(CODEBOOK).encode(),
    b"participant,status,visit,condition,failed_checks,a,b,c\n"
    b"p,finished,1,x,0,1,2,u\np,finished,1,y,1,1,5,v\nq,expired,1,x,0,,,\n",
    b"participant,status,visit,condition,page,expected,answer\np,finished,1,x,f,fear,anger\n",
]
LINES = [
    "describe t --where g=x,y --json",
    "compare t --value a --between #2 --groups y|x --adjust holm --missing -9",
    "alpha t --items a..b --reverse b* --scale -1..7",
    "score t --items a,b --sum --name s --order 1,2,3,4,5 --out o",
    "cast t --key k --scale 1..5 --group-size 2 --name id",
    "confusion t --expected a --answer b",
]
WORDS = ["1e999", "1,234", "true", "null", "Infinity", "NaN", "[]", "{}", "\\ud800", "=", "--sus"]

QUESTIONS: list[Callable[[lab.Table], _display.Result]] = [
    lab.describe,
    lambda table: lab.score(table, lab.Scale("s", "#3")),
    lambda table: lab.score(table, lab.Scale("s", "#4"), coding=lab.Coding(scale=(1, 5))),
    lambda table: lab.alpha(table, "#3..#4", reverse="#4"),
    lambda table: lab.compare(table, "#3", between="#2"),
    lambda table: lab.compare(table, "#3", within="#2", by="#1", average=True),
    lambda table: lab.confusion(table, expected="#3", answer="#4"),
]


def zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def parts_of_a_workbook() -> dict[str, bytes]:
    pd.read_csv(io.BytesIO(PLAIN)).to_excel(data := io.BytesIO(), index=False)
    with zipfile.ZipFile(data) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "theme" not in name}


WORKBOOK = parts_of_a_workbook()


def saved(name: str, data: bytes) -> str:
    Path(name).write_bytes(data)
    return name


def show(result: _display.Result) -> None:
    json.dumps(_display.as_json(result), allow_nan=False)
    lab.as_text(result).encode()


def file(data: bytes, question: int) -> None:
    show(QUESTIONS[question % len(QUESTIONS)](lab.read(saved("t", data))))


def sheet(data: bytes, question: int) -> None:
    """Packed here, since a changed zip seldom gets past its checksum."""
    file(zipped(WORKBOOK | {SHEET: data}), question)


def study(data: bytes, question: int) -> None:
    export = saved("t", zipped(dict(zip(STUDY, data.split(b"\0"), strict=False))))
    found = lab.read_study(export)
    if question % 2:
        report = _reports.study_report(found)
        # Without the plots, which take a hundred times as long.
        rest = [one for one in report.sections if not isinstance(one.result, _display.Result)]
        _reports.Report(report.title, report.about, rest, report.notes).html().encode()


def key(data: bytes, _: int) -> None:
    scales = lab.read_key(saved("k", data))
    lab.cast(saved("t", PLAIN), scales, coding=lab.Coding(scale=(1, 5)))


def labels(data: bytes, _: int) -> None:
    order, *cells = data.decode(errors="replace").split("\n")
    table = lab.read(pd.DataFrame({"q": cells}))
    _answers.numbers(table, ["q"], lab.Coding(order=order.split("|") if order else ()))


def options(data: bytes, _: int) -> None:
    # No command line has a NUL, and a slash could lead out of this folder.
    if b"\0" in data or b"/" in data:
        return
    saved("t", PLAIN)
    saved("k", KEY)
    out = io.TextIOWrapper(io.BytesIO())
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try:
            _cli.main(os.fsdecode(data).split(" "))
        except SystemExit as refusal:
            assert refusal.code in (0, 2)


READERS: list[Reader] = [file, sheet, study, key, labels, options]


def seeds() -> Iterator[tuple[Reader, int, bytes]]:
    own = [ROOT / "examples/ships-crew/crew.csv", ROOT / "fuzz/seeds/history.csv"]
    packed = [zipped({"t.csv": PLAIN}), zipped(dict(zip(STUDY, EXPORT, strict=True)))]
    for question in range(len(QUESTIONS)):
        yield from ((file, question, table) for table in TABLES)
    for data in [*map(Path.read_bytes, own), *packed, zipped(WORKBOOK)]:
        yield file, 0, data
    yield sheet, 0, WORKBOOK[SHEET]
    yield from ((study, question, b"\0".join(EXPORT)) for question in (0, 1))
    yield key, 0, KEY
    for cells in (b"\nAgree\nneutral", b"\n1 - Low\n2,5\nHigh (7)", b"Seldom|Usually\nUsualy\nNA"):
        yield labels, 0, cells
    yield from ((options, 0, line.encode()) for line in LINES)


def attempt(data: bytes) -> None:
    if len(data) >= 2:
        with contextlib.suppress(lab.LabError):
            READERS[data[0] % len(READERS)](data[2:], data[1])


def prepare(seconds: int) -> list[str]:
    """Writes the seeds and the dictionary, and gives libFuzzer's arguments."""
    corpus, findings, words = WORK / "corpus", WORK.parent / "findings", WORK / "words"
    corpus.mkdir(exist_ok=True)
    findings.mkdir(exist_ok=True)
    for number, (reader, question, data) in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(bytes([READERS.index(reader), question]) + data)
    words.write_text("".join(f"{json.dumps(word)}\n" for word in WORDS))
    limits = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=1024", "-max_len=8192"]
    return [str(corpus), f"-dict={words}", f"-artifact_prefix={findings}/lab-", *limits]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    (desk := WORK / "desk").mkdir(parents=True, exist_ok=True)
    wanted = sys.argv[1]
    arguments = prepare(int(wanted)) if wanted.isdigit() else [os.path.abspath(wanted)]
    os.chdir(desk)
    # A warning from NumPy or SciPy is how a NaN usually begins.
    warnings.simplefilter("error", RuntimeWarning)
    atheris.Setup([sys.argv[0], *arguments], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
