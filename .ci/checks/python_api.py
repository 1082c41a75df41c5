"""Lists the Python package's public API from its source, for `cargo xtask api`."""

import argparse
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import griffe

SOURCE = Path(__file__).parents[2] / "bindings/python/python"
MODULES = ["camarade", "camarade.commands", "camarade.inputs", "camarade.lab"]
# Their keys are the keyword arguments behind `**options`.
KEYWORDS = ["camarade._sources.Options", "camarade._sources.Tuning"]
BY_NAME = griffe.ParameterKind.keyword_only


def function(path: str, found: griffe.Function) -> Iterator[str]:
    """An optional argument has its own line, with its place if it has one, so more can follow."""
    needed = []
    for place, parameter in enumerate(found.parameters):
        if parameter.name.startswith("_"):
            continue
        text = parameter.name + (f": {parameter.annotation}" if parameter.annotation else "")
        if parameter.required:
            needed.append(f"{text} (by name)" if parameter.kind is BY_NAME else text)
        else:
            where = "by name" if parameter.kind is BY_NAME else f"at {place}"
            yield f"{path}(... {text} = {parameter.default}, {where})"
    yield f"{path}({', '.join(needed)}) -> {found.returns}"


def makes_a_result(member: griffe.Object | griffe.Alias) -> bool:
    """The constructor of a keyword-only dataclass, which only the package calls."""
    if member.name != "__init__" or not member.parent or "dataclass" not in member.parent.labels:
        return False
    given = list(member.parameters)[1:] if isinstance(member, griffe.Function) else []
    return all(it.kind is BY_NAME for it in given) and any(it.required for it in given)


def describe(path: str, found: griffe.Object | griffe.Alias) -> Iterator[str]:
    target = found.final_target if isinstance(found, griffe.Alias) else found
    if isinstance(target, griffe.Function):
        for form in target.overloads or [target]:
            yield from function(path, form)
    elif isinstance(target, griffe.Class):
        bases = [str(base) for base in target.bases if not str(base).startswith("_")]
        yield f"{path}: class({', '.join(bases)})"
        for name, member in target.all_members.items():
            is_public = not name.startswith("_") or name.endswith("__")
            if is_public and not makes_a_result(member):
                yield from describe(f"{path}.{name}", member)
    elif isinstance(target, griffe.Attribute) and target.annotation:
        yield f"{path}: {target.annotation}"
    else:
        yield f"{path}: {target.kind.value}"


def options(parser: argparse.ArgumentParser) -> Iterator[str]:
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from options(command)
            continue
        name = f"{parser.prog} {' '.join(action.option_strings) or action.metavar}"
        yield f"{name}, required" if action.required else f"{name} = {action.default}"
        yield from (f"{name} {choice}" for choice in action.choices or [])


def lab_parser() -> argparse.ArgumentParser:
    """Under empty packages, since the real ones need pandas and the compiled engine."""
    for name in ["camarade", "camarade.lab"]:
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(
            __path__=[str(SOURCE / name.replace(".", "/"))], __version__=""
        )
    parser: argparse.ArgumentParser = importlib.import_module("camarade.lab._options").parser()
    return parser


def main() -> None:
    package = griffe.load("camarade", search_paths=[SOURCE], allow_inspection=False)
    for path in MODULES:
        for name, member in package.modules_collection[path].members.items():
            if member.is_public:
                print(*describe(f"{path}.{name}", member), sep="\n")
    for path in ["camarade.__version__", *KEYWORDS]:
        print(*describe(path, package.modules_collection[path]), sep="\n")
    print(*options(lab_parser()), sep="\n")
    # The protocol's snapshot has their fields.
    for name, member in package["types"].members.items():
        if member.is_public:
            print(f"camarade.types.{name}")


if __name__ == "__main__":
    main()
