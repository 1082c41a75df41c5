"""The lab's one error, and small pieces of wording."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class LabError(ValueError):
    """The data cannot give what was asked. The message names the cause, and what to do."""


def tidy(text: str) -> str:
    """On one line, with single spaces, and safe to print."""
    return " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split())


def fold(text: str) -> str:
    """What is left to compare once case, width and spacing are set aside."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().replace("\u2019", "'")


def label_key(label: object) -> str:
    """As `fold`, and the same for 1 and for the 1.0 that pandas writes in a column with blanks."""
    return re.sub(r"\.0*$", "", fold(str(label)))


def short(text: str, most: int = 60) -> str:
    """It keeps both ends, since the questions of a grid differ only in their last words."""
    half = most // 2
    return text if len(text) <= most else f"{text[: half - 1]}…{text[-half:]}"


def quoted(text: str) -> str:
    return f'"{short(tidy(text), 80)}"'


def listed(words: Iterable[object], most: int = 8) -> str:
    shown = [str(word) for word in words]
    more = f" and {len(shown) - most} more" if len(shown) > most else ""
    return ", ".join(shown[:most]) + more


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def rows_at(numbers: Iterable[object]) -> str:
    numbers = list(numbers)
    return f"row{'' if len(numbers) == 1 else 's'} {listed(numbers)}"


def suggestion(word: str, known: Iterable[str]) -> str:
    # The time to compare two texts grows with the square of their length.
    by_fold = {short(fold(one), 200): one for one in known}
    near = difflib.get_close_matches(short(fold(word), 200), by_fold, n=1, cutoff=0.7)
    return f" Did you mean {quoted(by_fold[near[0]])}?" if near else ""


def p_value(p: float) -> str:
    if p == 0:
        return "< 1e-300"
    return f"{p:.3f}" if p >= 0.001 else f"{p:.1e}"


def figure(number: float | None) -> str:
    """Enough digits to read. JSON has them all."""
    if number is None:
        return "n/a"
    return f"{number + 0.0:.3f}" if number == 0 or 0.01 <= abs(number) < 1e9 else f"{number:.2e}"


def plain(number: float) -> str:
    """A value that is often whole, such as a median or a sum of ranks."""
    text = figure(number)
    return text if "e" in text else text.rstrip("0").rstrip(".")
