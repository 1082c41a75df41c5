"""The command line of `camarade-lab`."""

import argparse
import csv
import re
from collections.abc import Sequence

from .. import __version__
from ._words import tidy

_COLUMNS = """\
A COLUMN is a header in any case, the [row] of a Google Forms grid, or a place such as #3.
A LIST has commas between its entries, or | if they have commas of their own.
A list of columns may also hold patterns (trust_*) and ranges (Q1..Q10)."""


def _list(text: str) -> list[str]:
    [entries] = csv.reader(
        [" ".join(text.splitlines())], delimiter="|" if "|" in text else ",", skipinitialspace=True
    )
    return [entry.strip() for entry in entries if entry.strip()]


def _scale(text: str) -> tuple[float, float]:
    if found := re.fullmatch(r"\s*(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)\s*", text):
        return float(found[1]), float(found[2])
    raise argparse.ArgumentTypeError("write LOW..HIGH, as in 1..7")


def _condition(text: str) -> tuple[str, list[str]]:
    column, equals, values = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write COLUMN=VALUE, as in Finished=True")
    return column, _list(values) or [""]


def _add_list(
    parser: argparse.ArgumentParser, name: str, about: str, required: bool = False
) -> None:
    parser.add_argument(
        name, type=_list, action="extend", default=[], metavar="LIST", help=about, required=required
    )


def _add_coding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scale", type=_scale, metavar="LOW..HIGH", help="refuse answers outside this"
    )
    _add_list(parser, "--order", "the labels or codes, from lowest to highest")
    _add_list(parser, "--missing", "answers that mean no answer, such as -9")


def _add_design(parser: argparse.ArgumentParser) -> None:
    design = parser.add_mutually_exclusive_group()
    design.add_argument(
        "--between", metavar="COLUMN", help="the groups, each with its own subjects"
    )
    design.add_argument("--within", metavar="COLUMN", help="the conditions that each subject met")
    design.add_argument(
        "--paired", type=_list, metavar="LIST", help="columns to compare within rows"
    )
    _add_list(parser, "--by", "what tells subjects apart (default: participant, or a batch's run)")
    parser.add_argument(
        "--average", action="store_true", help="take the mean of a subject's rows in a condition"
    )
    _add_list(parser, "--groups", "only these groups, in this order")
    about = "the correction over the pairs (default: %(default)s)"
    parser.add_argument(
        "--adjust", choices=["bonferroni", "holm", "none"], default="bonferroni", help=about
    )
    _add_coding(parser)


def _add_scales(parser: argparse.ArgumentParser) -> None:
    _add_list(parser, "--items", "the columns of one scale")
    _add_list(parser, "--reverse", "those of them that are worded the other way")
    parser.add_argument(
        "--name", type=tidy, default="score", help="that scale's name (default: %(default)s)"
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--sum", action="store_true", help="the sum of the items, not their mean")
    kind.add_argument(
        "--sus", action="store_true", help="the System Usability Scale, in its usual order"
    )
    kind.add_argument(
        "--panas", action="store_true", help="the 20 items of the PANAS, in their usual order"
    )
    kind.add_argument(
        "--key", metavar="FILE", help="scales from a table of item, scale and key (1 or -1)"
    )


def parser() -> argparse.ArgumentParser:
    about = "Statistics for studies and simulations. It says what it ran, and what it left out."
    # A shortened flag would stop working on the day that a second one began the same way.
    top = argparse.ArgumentParser("camarade-lab", description=about, allow_abbrev=False)
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        formatter = argparse.RawDescriptionHelpFormatter
        one = commands.add_parser(
            name,
            help=about,
            description=about,
            epilog=_COLUMNS,
            formatter_class=formatter,
            allow_abbrev=False,
        )
        one.add_argument("file", metavar="FILE", help="CSV, TSV, xlsx, zip, a study or a batch")
        one.add_argument("--json", action="store_true", help="print one JSON object")
        one.add_argument(
            "--where",
            type=_condition,
            action="append",
            default=[],
            metavar="COLUMN=LIST",
            help="only such rows",
        )
        return one

    command("describe", "what a file holds: its rows, columns and answers")

    compare = command("compare", "Kruskal-Wallis and Mann-Whitney, or Friedman and Wilcoxon")
    compare.add_argument("--value", metavar="COLUMN", help="what to compare")
    _add_design(compare)

    normality = command("normality", "the Shapiro-Wilk test")
    normality.add_argument("--value", metavar="COLUMN", required=True, help="what to test")
    normality.add_argument("--between", metavar="COLUMN", help="test each of these groups")
    _add_coding(normality)

    alpha = command("alpha", "Cronbach's alpha, from the rows that have every answer")
    _add_list(alpha, "--items", "the scale's columns", required=True)
    _add_list(alpha, "--reverse", "those of them that are worded the other way")
    _add_coding(alpha)

    score = command("score", "scale scores with reverse keys; the SUS; the PANAS")
    _add_scales(score)
    _add_coding(score)
    score.add_argument(
        "--out", metavar="FILE", help="write the table with the scores added, as CSV"
    )

    confusion = command("confusion", "a confusion matrix")
    confusion.add_argument(
        "--expected", metavar="COLUMN", default="expected", help="what was shown"
    )
    confusion.add_argument("--answer", metavar="COLUMN", default="answer", help="what was answered")
    for one in (compare, confusion):
        one.add_argument("--plot", dest="out", metavar="FILE", help="draw it, as svg, png or pdf")

    cast = command("cast", "a cast from item-level answers to a Big Five questionnaire")
    cast.add_argument(
        "--key", metavar="FILE", required=True, help="a table of item, trait and key (1 or -1)"
    )
    cast.add_argument(
        "--name", metavar="COLUMN", help="people's names (default: name, participant or id)"
    )
    cast.add_argument(
        "--group", metavar="COLUMN", help="their groups (default: group, if there is one)"
    )
    cast.add_argument(
        "--group-size",
        type=int,
        default=5,
        metavar="N",
        help="otherwise, groups of this many (default: 5)",
    )
    _add_coding(cast)
    cast.add_argument("--out", metavar="FILE", help="where to write it (default: standard output)")

    report = command("report", "an HTML page with plots; a study's export needs no other option")
    _add_list(report, "--value", "what to compare (default: the scales)")
    _add_design(report)
    _add_scales(report)
    report.add_argument("--out", metavar="FILE", required=True, help="where to write it")
    return top


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    # argparse would take the -3..3 of `--scale -3..3` for an option.
    joined: list[str] = []
    for argument in arguments:
        if joined and re.match(r"-\d", argument) and re.fullmatch(r"--[a-z-]+", joined[-1]):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return parser().parse_args(joined)
