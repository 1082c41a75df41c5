"""One HTML page, with its plots inside it."""

import base64
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import jinja2
import pandas as pd
import scipy

from . import _display, _plots
from ._codebook import Variable
from ._comparing import compare, normality
from ._confusions import Confusion, confusion
from ._display import Grid, Result, Shown
from ._ranks import Adjustment, Comparison
from ._scales import Scale
from ._scoring import score
from ._study import Study
from ._table import Table
from ._words import LabError, counted, p_value, plain, short, tidy


@dataclass(frozen=True)
class Section:
    """A result, or why there is none."""

    title: str
    result: Result | Shown | LabError
    about: str = ""


@dataclass(frozen=True)
class Report:
    title: str
    about: str
    sections: Sequence[Section]
    notes: Sequence[str] = field(default_factory=tuple)
    """What holds for every section."""

    def html(self) -> str:
        loader = jinja2.PackageLoader("camarade.lab", "")
        environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True)
        return environment.get_template("report.html").render(
            report=self,
            sections=[self._view(section) for section in self.sections],
            overview=self._overview(),
            scipy=scipy.__version__,
        )

    def _view(self, section: Section) -> dict[str, object]:
        result, view = section.result, dict[str, object](title=section.title, about=section.about)
        if isinstance(result, LabError):
            return view | {"shown": Shown(f"Not analysed: {str(result).rstrip('.')}.")}
        if isinstance(result, Shown):
            return view | {"shown": result}
        if isinstance(result, Comparison | Confusion):
            view["plot"] = base64.b64encode(_plots.render(result, "svg")).decode()
        notes = [note for note in result.notes if note not in self.notes]
        return view | {"shown": _display.shown(result), "notes": notes}

    def _overview(self) -> list[list[object]]:
        rows: list[list[object]] = []
        for place, section in enumerate(self.sections, 1):
            if isinstance(one := section.result, Comparison):
                medians = ", ".join(
                    f"{_display.brief(g.name)}: {plain(g.median)}" for g in one.groups
                )
                effect = f"{one.effect:.2f}"
                rows.append(
                    [
                        place,
                        section.title,
                        short(medians, 90),
                        one.n,
                        p_value(one.p),
                        effect,
                        one.effect_name,
                    ]
                )
        return rows


def attempt(title: str, work: Callable[[], Result], about: str = "") -> Section:
    """One outcome that cannot be tested should not cost the report its others."""
    try:
        return Section(title, work(), about)
    except LabError as error:
        return Section(title, error, about)


def table_report(table: Table, sections: Sequence[Section]) -> Report:
    about = f"{counted(len(table.cells), 'row')} of {tidy(Path(table.name).name)}."
    return Report(tidy(Path(table.name).stem), about, sections, table.notes)


def study_report(study: Study, adjust: Adjustment = "bonferroni") -> Report:
    """Every outcome by condition, for each visit apart."""
    table = study.responses
    people = table.cells["participant"].nunique()
    design = "each in every condition" if study.is_within else "each in one condition"
    about = (
        f"{counted(people, 'participant')} who finished, {design}: {', '.join(study.conditions)}."
    )
    counts = {status.replace("_", " ").capitalize(): str(n) for status, n in study.counts.items()}
    grid = Grid(list(counts), [list(counts.values())], words=len(counts))
    sections = [Section("Who took part", Shown("", [grid]))]
    visits = sorted(set(table.cells["visit"]), key=lambda visit: visit.zfill(9))
    for visit in visits:
        for section in _visit(study, visit, adjust):
            suffix = f", visit {visit}" if len(visits) > 1 else ""
            sections.append(replace(section, title=section.title + suffix))
    return Report(study.name, about, sections, table.notes)


def _only(table: Table, column: str, value: str) -> Table:
    return replace(table, cells=table.cells[table.cells[column] == value])


def _visit(study: Study, visit: str, adjust: Adjustment) -> Iterator[Section]:
    rounds = _only(study.responses, "visit", visit)
    people = replace(rounds, cells=rounds.cells.drop_duplicates("participant"))
    conditions = [one for one in study.conditions if one in set(rounds._categories("condition"))]
    by_condition = partial(compare, groups=conditions, adjust=adjust)

    def is_asked(variable: Variable) -> bool:
        return bool(rounds.cells[rounds.column(variable.name)].any())

    scales = {scale.name: scale for scale in study.scales}
    for outcome in filter(is_asked, study.outcomes):
        name, rows = outcome.name, rounds if outcome.is_per_round else people
        work: Callable[[], Result]
        if len(conditions) < 2 or (study.is_within and not outcome.is_per_round):
            work = partial(normality, rows, name)
        elif study.is_within:
            work = partial(by_condition, rows, name, within="condition", by="participant")
        else:
            work = partial(by_condition, rows, name, between="condition")
        about = outcome.text
        if scale := scales.get(name):
            about = _about_scale(rows, scale)
        yield attempt(name, work, about)

    for choice in filter(is_asked, study.choices):
        is_split = choice.is_per_round or not study.is_within
        cells = (rounds if choice.is_per_round else people).cells
        columns = cells["condition"] if is_split else pd.Series("Participants", cells.index)
        counts = pd.crosstab(cells[rounds.column(choice.name)].replace("", "(no answer)"), columns)
        lines = [list(map(str, row)) for row in counts.itertuples()]
        yield Section(
            choice.name, Shown("", [Grid(["Answer", *counts.columns], lines)]), choice.text
        )

    if study.trials:
        trials = _only(study.trials, "visit", visit)
        trials = replace(
            trials,
            cells=trials.cells[trials.cells["participant"].isin(people.cells["participant"])],
            notes=(),
        )
        for (page, condition), cells in trials.cells.groupby(["page", "condition"], sort=False):
            title = f"{page}: {condition}" if len(conditions) > 1 else str(page)
            yield attempt(title, partial(confusion, replace(trials, cells=cells)))


def _about_scale(rows: Table, scale: Scale) -> str:
    try:
        scores = score(replace(rows, cells=rows.cells.drop(columns=scale.name), notes=()), scale)
    except LabError as error:
        return f"{error}."
    [summary] = scores.scales
    made = "The SUS score" if scale.method == "sus" else f"The {scale.method}"
    about = f"{made} of {counted(len(summary.items), 'item')}, {len(scale.reverse)} reversed."
    if summary.alpha is not None:
        about += f" Cronbach's alpha = {summary.alpha:.2f}, on {counted(summary.alpha_n, 'row')}."
    return " ".join([about, *scores.notes])
