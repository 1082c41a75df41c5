"""Holds the program to docs/limits.md.

Usage: limits.py PROGRAM [NAME...]

Past a limit, it must refuse clearly and quickly. Below one, ten times the input must cost about ten
times as much. PROGRAM is a release build. With names, only the cases that contain one are run.
"""

import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

MIB = 1 << 20
MEMORY_CAP = 10**9
REFUSAL_SECONDS = 1.0
MOST_GROWTH = 15
# Shorter times are mostly noise.
LEAST_SECONDS = 0.02
CROWD_OF_65 = [f"c_{n}" for n in range(1, 66)]
TRAITS = "openness,conscientiousness,extraversion,agreeableness,neuroticism"


@dataclass
class Job:
    """A command line, and the files in its folder. The file `calls` is its standard input."""

    command: str
    files: dict[str, str]


def each(count: int, pattern: str, between: str = "\n") -> str:
    """The pattern, with `@` as each number from 0, and `^` as the next."""
    return between.join(pattern.replace("@", str(n)).replace("^", str(n + 1)) for n in range(count))


def scenario(text: str, files: dict[str, str] | None = None) -> Job:
    return Job("run s.toml --for 0s --quiet", {"s.toml": f"format = 1\n{text}", **(files or {})})


def yarn(body: str) -> Job:
    cast = "characters = { bo = {}, you = { player = true } }\n"
    talk = "conversations.talk = { who = 'bo', file = 't.yarn' }"
    return scenario(cast + talk, {"t.yarn": f"title: Start\n---\n{body}\n===\n"})


def cast(rows: str, more_columns: str = "") -> Job:
    return Job("check c.csv", {"c.csv": f"group,name,{TRAITS}{more_columns}\n{rows}"})


def calls(*lines: object) -> Job:
    texts = [line if isinstance(line, str) else json.dumps(line) for line in lines]
    return Job("pipe duel", {"calls": "\n".join(texts) + "\n"})


def commands(count: int, pattern: str) -> Job:
    return calls(each(count, f'{{"type":"submit","command":{pattern}}}'))


def batch(count: int) -> Job:
    return calls({"type": "batch", "queries": [{"type": "characters"}] * count})


def pair(name: str) -> str:
    return f"g,{name},10,20,30,40,50\ng,b,50,40,30,20,10"


def history(rows: int) -> Job:
    text = "".join(f"s{n // 25},2024-05-{n % 25 + 1:02},0.{n % 10}\n" for n in range(rows))
    return Job("coach h.csv", {"h.csv": f"student,date,performance\n{text}"})


def groups(count: int) -> Job:
    return cast("".join(f"g{n // 5},p{n},{n % 99},20,30,40,50\n" for n in range(5 * count)))


def padding(size: int, comment: str = "#") -> str:
    return f"{comment:<1023}\n" * (size // 1024 + 1)


def layers(count: int, text: str) -> Job:
    files = {f"{n}.toml": f"format = 1\n{text}" for n in range(count)}
    return scenario(f"builds_on = {list(files)}", files)


def chain(depth: int) -> Job:
    files = {f"{n}.toml": f"format = 1\nbuilds_on = ['{n + 1}.toml']" for n in range(depth)}
    return scenario("builds_on = ['0.toml']", {**files, f"{depth}.toml": "format = 1"})


# Each case, and what its refusal must say.
PAST: dict[str, tuple[Callable[[], Job], str]] = {
    "members": (lambda: scenario("crowds.c = { count = 201, group_size = 201 }"), "200"),
    "memberships": (
        lambda: scenario("characters.a = {}\n" + each(33, "groups.g@.members = ['a']")),
        "32",
    ),
    "key": (lambda: scenario(f"characters.{'a' * 1025} = {{}}"), "1024"),
    "fact": (lambda: scenario("facts.a = 2e12"), "1000000000000"),
    "action size": (lambda: scenario("actions.a.size = 101"), "100"),
    "task steps": (
        lambda: scenario("actions.a = {}\ntasks.t.steps = [" + "'a'," * 10_001 + "]"),
        "10000",
    ),
    "names": (
        lambda: scenario(each(20_000, "axes.a@ = { bands = { a@ = 0, b@ = 1, c@ = 2, d@ = 3 } }")),
        "65535",
    ),
    "values": (lambda: scenario("[actions]\n" + each(700_000, "a@={}")), "500000"),
    "values in tables": (lambda: scenario(each(17_000, "a@" + ".b" * 30 + "=1")), "500000"),
    "values in layers": (lambda: layers(10, "tags = [" + "1," * (3 * MIB) + "]"), "500000"),
    "definitions": (lambda: scenario("[lines]\n" + each(100_001, "a@={}")), "100000"),
    "definitions of a kind": (lambda: scenario(each(20_001, "actions.a@ = {}")), "20000"),
    "other keys": (lambda: scenario(f"actions.{'a' * 1025} = {{}}"), "1024"),
    "text": (lambda: scenario(f"title = '{'a' * 10_001}'"), "10000"),
    "comparisons": (lambda: scenario("rules.r.when = [" + "'mood > 0'," * 101 + "]"), "100"),
    "skills": (lambda: scenario(each(501, "characters.a.skills.s@ = 1")), "500"),
    "modifiers": (lambda: scenario(each(2001, "modifiers.m@.gauge = 'mood'")), "2000"),
    "stacks": (lambda: scenario("modifiers.m = { gauge = 'mood', stacks = 101 }"), "100"),
    "bands": (lambda: scenario(each(101, "bands.attraction.b@ = 0.@1")), "100"),
    "pins": (lambda: commands(257, '{"type":"pin","who":"Gorm","memory":"m@"}'), "256"),
    "tastes": (lambda: scenario(each(501, "audiences.a.tastes.t@ = 1")), "500"),
    "performers": (
        lambda: scenario(f"crowds.c.count = 65\naudiences.a.favours = {CROWD_OF_65}"),
        "64",
    ),
    "audiences": (lambda: scenario(each(65, "audiences.a@.size = 5")), "64"),
    "spectators": (
        lambda: scenario("characters.b = {}\naudiences.a = { size = 1000001, favours = ['b'] }"),
        "1000000",
    ),
    "scenario file": (lambda: scenario(padding(8 * MIB)), "8 MiB"),
    "scenario files": (lambda: layers(4097, ""), "4096"),
    "scenario bytes": (lambda: layers(10, padding(7 * MIB)), "64 MiB"),
    "scenario chain": (lambda: chain(17), "16"),
    "archetypes": (
        lambda: scenario(each(17, "archetypes.a@.archetype = 'a^'") + "\narchetypes.a17 = {}"),
        "16",
    ),
    "nesting": (lambda: scenario("title = " + "[" * 100_000), "32"),
    "crowds": (lambda: scenario("crowds.c.count = 1000001"), "1000000"),
    "yarn file": (lambda: yarn(padding(4 * MIB, "//")), "4 MiB"),
    "yarn lines in all": (lambda: yarn("Bo: Hi\n" * 100_000), "100000"),
    "yarn declarations": (lambda: yarn(each(2001, "<<declare $v@ = 0>>")), "2000"),
    "yarn line": (lambda: yarn("Bo: " + "a" * 4001), "4000"),
    "yarn nesting": (lambda: yarn("<<if true>>\n" * 25 + "<<endif>>\n" * 25), "24"),
    "yarn operators": (lambda: yarn("Bo: {1" + " + 1" * 41 + "}"), "40"),
    "yarn brackets": (lambda: yarn("Bo: {" + "(" * 7 + "1" + ")" * 7 + "}"), "6"),
    "table file": (lambda: cast(padding(16 * MIB)), "16 MiB"),
    "table cells": (lambda: cast("1,1,1,1,1,1,1\n" * 290_000), "2000000"),
    "table header": (
        lambda: Job("check c.csv", {"c.csv": "x\n" * 200 + cast(pair("a")).files["c.csv"]}),
        "200",
    ),
    "cast members": (lambda: cast(each(201, "g,p@,10,20,30,40,50")), "200"),
    "cast name": (lambda: cast(pair("a" * 101)), "100"),
    "cast skills": (lambda: cast(pair("a"), each(101, ",skill_s@", "")), "100"),
    "run length": (lambda: Job("run --for 366d", {}), "365"),
    "batch runs": (lambda: Job("batch --simulations 1000001 --out o", {}), "1000000"),
    "batch conditions": (
        lambda: Job("batch --out o --vary time.pace=" + each(1001, "1.@1", ","), {}),
        "1000",
    ),
    "log": (lambda: Job("learn log", {"log": padding(64 * MIB)}), "64 MiB"),
    "strategies": (
        lambda: Job(
            "coach h.csv --strategies t.toml", {**history(1).files, "t.toml": padding(MIB // 4)}
        ),
        "256 KiB",
    ),
    "study file": (lambda: Job("study s.toml", {"s.toml": padding(MIB)}), "1 MiB"),
    "call size": (lambda: calls('{"id":"' + "a" * 64 * MIB + '"}'), "64 MiB"),
    "call values": (lambda: calls('{"id":[' + '{"a":1},' * (7 * MIB) + "1]}"), "1000000"),
    "call nesting": (lambda: calls('{"type":"submit","command":' + "[" * 100_000), "127"),
    "call batch": (lambda: batch(100_001), "100000"),
    "call advance": (lambda: calls({"type": "advance", "ms": 366 * 86_400_000}), "31536000000"),
}

# Each case, and the smaller of its two sizes.
BELOW: dict[str, tuple[Callable[[int], Job], int]] = {
    "characters": (lambda n: scenario(each(n, "characters.c@.name = 'C'")), 5_000),
    "crowd": (lambda n: scenario(f"crowds.c = {{ count = {n}, group_size = 5 }}"), 5_000),
    "actions": (lambda n: scenario(each(n, "actions.a@.means = 'encourage'")), 2_000),
    "lines": (lambda n: scenario(each(n, "lines.l@ = { on = 'start', text = 'Hi @' }")), 5_000),
    "rules": (
        lambda n: scenario(
            "characters.b = {}\nactions.a = {}\n"
            + each(n, "rules.r@ = { on = 'start', does = 'a' }")
        ),
        5_000,
    ),
    "bonds": (
        lambda n: scenario(
            f"crowds.c.count = {n + 1}\ncharacters.c_0 = {{}}\n"
            + each(n, "[[bonds]]\nfrom = 'c_@'\nto = 'c_^'")
        ),
        3_000,
    ),
    "layers": (lambda n: layers(n, "characters.a.name = 'A'"), 400),
    "yarn lines": (lambda n: yarn(each(n, "Bo: This is line @.")), 500),
    "yarn nodes": (lambda n: yarn(each(n, "Bo: Hi\n===\ntitle: N@\n---") + "\nBo: Hi"), 1_500),
    "yarn variables": (
        lambda n: yarn(each(n, "<<declare $v@ = 0>>\nBo: {$v@}\n===\ntitle: N@\n---") + "\nBo: Hi"),
        100,
    ),
    "cast rows": (groups, 2_000),
    "history rows": (history, 10_000),
    "queries": (batch, 10_000),
    "commands": (
        partial(commands, pattern='{"type":"add_character","key":"c@","character":{}}'),
        10_000,
    ),
}


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def run(program: Path, job: Job) -> tuple[str | None, float]:
    """The refusal, if there is one, and the seconds of CPU time. A crash raises an error."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryDirectory() as folder:
        for name, text in job.files.items():
            Path(folder, name).write_text(text)
        before = spent()
        done = subprocess.run(
            [program, *job.command.split()],
            cwd=folder,
            input=job.files.get("calls", ""),
            capture_output=True,
            text=True,
            preexec_fn=cap_memory,
            check=False,
        )
    if done.returncode not in (0, 2):
        raise RuntimeError(f"status {done.returncode}: {done.stderr[:300]}")
    refused = (line for line in done.stdout.splitlines() if '"error":{' in line[:100])
    return done.stderr if done.returncode == 2 else next(refused, None), spent() - before


def sentences(refusal: str) -> list[str]:
    """Those of its first mistake, without the excerpt from the file."""
    first, *rest = refusal.split("\n\n")[0].splitlines()
    return [first, *(line for line in rest if "= help:" in line)]


def past(program: Path, make: Callable[[], Job], words: str) -> str:
    refusal, seconds = run(program, make())
    if refusal is None or not any(words in line.replace(",", "") for line in sentences(refusal)):
        raise RuntimeError(f"no refusal names {words}: {(refusal or '')[:300]}")
    if seconds > REFUSAL_SECONDS:
        raise RuntimeError(f"the refusal took {seconds:.2f} s")
    return f"refused in {seconds:.2f} s"


def below(program: Path, make: Callable[[int], Job], size: int) -> str:
    (refusal, short), (later_refusal, long) = (
        run(program, make(size)),
        run(program, make(10 * size)),
    )
    if reason := refusal or later_refusal:
        raise RuntimeError(f"refused: {reason[:300]}")
    figures = f"{size:,} take {short:.2f} s, and ten times as many {long:.2f} s"
    if long > MOST_GROWTH * max(short, LEAST_SECONDS):
        raise RuntimeError(figures)
    return figures


def main(program: Path, wanted: list[str]) -> bool:
    checks = {name: partial(past, program, *case) for name, case in PAST.items()}
    checks |= {name: partial(below, program, *case) for name, case in BELOW.items()}
    is_sound = True
    for name, check in checks.items():
        if not wanted or any(part in name for part in wanted):
            try:
                print(f"{name}: {check()}", flush=True)
            except RuntimeError as failure:
                print(f"{name}: FAILED: {failure}", flush=True)
                is_sound = False
    return is_sound


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(not main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
