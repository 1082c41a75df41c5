"""How C# spells names, comments and blocks."""

import html
import re
import textwrap
from collections.abc import Iterable

WIDTH = 120
RESERVED = re.compile(
    "as|base|bool|break|case|checked|class|default|do|else|event|fixed|for|if|in|is|lock|new|null"
    "|object|operator|out|params|ref|return|string|switch|this|while"
)


def pascal(key: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in key.split("_"))


def camel(key: str) -> str:
    name = key[0] + pascal(key)[1:]
    return f"@{name}" if RESERVED.fullmatch(name) else name


def comment(text: str, element: str = "summary") -> list[str]:
    """The schema's Markdown as an XML comment, with Rust's paths as C# has them."""
    if not text:
        return []
    text = html.escape(" ".join(text.split()), quote=False)
    text = re.sub(r"::(\w+)", lambda path: "." + pascal(path[1]), text)
    text = re.sub(r"`([^`]*)`", r"<c>\1</c>", text)
    whole = f"<{element}>{text}</{element.split()[0]}>"
    lines = textwrap.wrap(whole, WIDTH - 12, break_long_words=False, break_on_hyphens=False)
    return [f"/// {line}" for line in lines]


def indented(lines: Iterable[str]) -> list[str]:
    return [line and f"    {line}" for line in lines]


def block(head: str, body: Iterable[str], end: str = "}") -> list[str]:
    return [*head.split("\n"), "{", *indented(body), end]


def spaced(members: Iterable[list[str]]) -> list[str]:
    """With an empty line between each and the next."""
    return [line for member in members for line in ["", *member]][1:]


def signature(start: str, parameters: list[str]) -> str:
    line = f"{start}({', '.join(parameters)})"
    return line if len(line) <= WIDTH - 8 else f"{start}(\n    " + ",\n    ".join(parameters) + ")"
