"""Checks BML blocks and an EmotionML document: by schema, then for what the schemas let through.

Usage: expression_formats.py DATA_DIR BML_DIR EMOTIONML_FILE

DATA_DIR holds bml/bml-1.0.xsd and emotionml/emotionml.xsd. Needs xmllint.
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

BML = "{http://www.bml-initiative.org/bml/bml-1.0}"
EMOTIONML = "{http://www.w3.org/2009/10/emotionml}"
FILES_PER_CALL = 500

# The sync points of each behaviour that Camarade writes, in the order in which they must come.
SYNC_POINTS = {
    "speech": ["start", "end"],
    "gaze": ["start", "ready", "relax", "end"],
    "faceLexeme": ["start", "attackPeak", "relax", "end"],
    "gesture": ["start", "ready", "strokeStart", "stroke", "strokeEnd", "relax", "end"],
}
NUMBER = r"\d+(?:\.\d+)?"
SYNC_REFERENCE = re.compile(rf"(\w+):(\w+)\s*([+-]{NUMBER})?")


def schema_problems(schema: Path, files: list[Path]) -> Iterator[str]:
    for first in range(0, len(files), FILES_PER_CALL):
        batch = [str(path.resolve()) for path in files[first : first + FILES_PER_CALL]]
        command = ["xmllint", "--nonet", "--noout", "--schema", str(schema), *batch]
        result = subprocess.run(command, capture_output=True, errors="replace", check=False)
        if result.returncode != 0:
            yield f"xmllint ended with status {result.returncode}"
            yield from (s for s in result.stderr.splitlines() if not s.endswith(" validates"))


def face_lexemes(schema: Path) -> set[str]:
    """The schema lists them in a note, and does not enforce them."""
    listed = re.search(r"One of \[(OBLIQUE_BROWS[^]]*)]", schema.read_text(encoding="utf-8"))
    if listed is None:
        sys.exit(f"{schema} does not list the face lexemes")
    return set(re.findall(r"\w+", listed[1]))


def is_share(text: str) -> bool:
    return 0 <= float(text) <= 1


def timing_problems(behaviour: Element, kind: str, kinds: dict[str, str]) -> Iterator[str]:
    # Two times can be compared if they count from the same point; "" is the block's start.
    offsets: dict[str, list[float]] = {}
    for point in SYNC_POINTS[kind]:
        time = behaviour.get(point)
        if time is None:
            continue
        if re.fullmatch(NUMBER, time):
            offsets.setdefault("", []).append(float(time))
        elif (found := SYNC_REFERENCE.fullmatch(time)) is None:
            yield f"{point}={time!r} is neither seconds nor a sync reference"
        elif found[2] not in SYNC_POINTS.get(kinds.get(found[1], ""), []):
            yield f"{point}={time!r} refers to nothing"
        else:
            offsets.setdefault(f"{found[1]}:{found[2]}", []).append(float(found[3] or 0))
    if any(a > b for times in offsets.values() for a, b in pairwise(times)):
        yield "its sync points are out of order"


def behaviour_problems(behaviour: Element, kind: str, lexemes: set[str]) -> Iterator[str]:
    lexeme = behaviour.get("lexeme")
    if not re.fullmatch(r"[A-Za-z_]\w*", behaviour.get("id", "")):
        yield "its id cannot be used in a sync reference"
    if kind == "faceLexeme" and lexeme not in lexemes:
        yield f"{lexeme!r} is not a face lexeme"
    if kind == "gesture" and lexeme != "BEAT":
        yield f"{lexeme!r} is not a gesture lexeme that every realizer knows"
    if not is_share(behaviour.get("amount", "0.5")):
        yield "its amount is outside 0 to 1"
    if kind == "gaze" and not behaviour.get("target"):
        yield "it has no target"
    if kind == "gaze" and behaviour.get("influence", "HEAD") not in {"EYES", "HEAD"}:
        yield "its influence is neither EYES nor HEAD"
    if kind == "speech" and not "".join(behaviour.itertext()).strip():
        yield "it has no words"


def block_problems(block: Element, lexemes: set[str]) -> Iterator[str]:
    if block.get("id") == "bml":
        yield "the id 'bml' is reserved"
    if not block.get("characterId"):
        yield "it names no character"
    if block.get("composition", "MERGE") not in {"MERGE", "APPEND", "REPLACE"}:
        yield "its composition is not one of the standard's"
    kinds = {child.get("id", ""): child.tag.removeprefix(BML) for child in block}
    if len(kinds) < len(block):
        yield "two behaviours share an id"
    for child in block:
        kind = child.tag.removeprefix(BML)
        if kind in SYNC_POINTS:
            found = [
                *behaviour_problems(child, kind, lexemes),
                *timing_problems(child, kind, kinds),
            ]
            yield from (f"{kind} {child.get('id')!r}: {problem}" for problem in found)
        else:
            yield f"this check does not know what <{kind}> means"


def bml_problems(files: list[Path], lexemes: set[str]) -> Iterator[str]:
    ids: Counter[str] = Counter()
    behaviours = 0
    for path in files:
        block = ElementTree.parse(path).getroot()
        ids[block.get("id", "")] += 1
        behaviours += len(block)
        yield from (f"{path}: {problem}" for problem in block_problems(block, lexemes))
    yield from (f"{count} blocks have the id {name!r}" for name, count in ids.items() if count > 1)
    if behaviours == 0:
        yield "no BML block holds a behaviour"


def emotion_problems(emotion: Element, words: set[str] | None, ids: set[str]) -> Iterator[str]:
    for category in emotion.findall(f"{EMOTIONML}category"):
        if words is None:
            yield "its category-set is not a vocabulary that the document declares"
        elif category.get("name") not in words:
            yield f"{category.get('name')!r} is not in the vocabulary"
        if not is_share(category.get("value", "nan")):
            yield "it has no intensity from 0 to 1"
    if "start" in emotion.attrib or "end" in emotion.attrib:
        yield "start and end count from 1970, and simulated time does not"
    if emotion.get("time-ref-uri") not in ids:
        yield "its time-ref-uri refers to nothing"
    if int(emotion.get("offset-to-start", "-1")) < 0:
        yield "it has no time within the story"
    if emotion.find(f"{EMOTIONML}reference[@role='experiencedBy']") is None:
        yield "it does not say who felt it"


def emotionml_problems(path: Path) -> Iterator[str]:
    root = ElementTree.parse(path).getroot()
    ids = {f"#{element.get('id')}" for element in root.iterfind(".//*[@id]")}
    vocabularies = {
        f"#{vocabulary.get('id')}": {item.get("name", "") for item in vocabulary}
        for vocabulary in root.findall(f"{EMOTIONML}vocabulary[@type='category']")
    }
    emotions = root.findall(f"{EMOTIONML}emotion")
    if not emotions:
        yield f"{path} holds no emotion"
    for number, emotion in enumerate(emotions, start=1):
        words = vocabularies.get(emotion.get("category-set", root.get("category-set", "")))
        for problem in emotion_problems(emotion, words, ids):
            yield f"{path}: emotion {number}: {problem}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data_dir", "bml_dir", "emotionml_file"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    bml_schema = arguments.data_dir / "bml" / "bml-1.0.xsd"
    emotionml_schema = arguments.data_dir / "emotionml" / "emotionml.xsd"
    for needed in (bml_schema, emotionml_schema, arguments.bml_dir, arguments.emotionml_file):
        if not needed.exists():
            parser.error(f"{needed} does not exist")
    if shutil.which("xmllint") is None:
        parser.error("xmllint is not installed")

    blocks = sorted(arguments.bml_dir.glob("*.xml"))
    # Meanings are read only from files whose form is sound.
    problems = [
        *schema_problems(bml_schema, blocks),
        *schema_problems(emotionml_schema, [arguments.emotionml_file]),
    ] or [
        *bml_problems(blocks, face_lexemes(bml_schema)),
        *emotionml_problems(arguments.emotionml_file),
    ]
    for problem in problems:
        print(problem, file=sys.stderr)
    print(f"{len(blocks)} BML blocks and 1 EmotionML document: {len(problems)} problems")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
