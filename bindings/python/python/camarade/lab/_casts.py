"""From people's answers to a Big Five questionnaire, to a cast that plays."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from ._answers import AS_WRITTEN, Coding
from ._data import Data, read
from ._scales import Scale, scored
from ._table import Table
from ._words import LabError, counted, fold, listed, quoted

TRAITS = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")
_ALIASES = {
    "extroversion": "extraversion",
    "intellect": "openness",
    "imagination": "openness",
    "openness to experience": "openness",
    "open-mindedness": "openness",
    "negative emotionality": "neuroticism",
}
_STABILITY = ("emotional stability", "stability")
_LARGEST_GROUP = 200


@dataclass(frozen=True, kw_only=True)
class Cast:
    """The columns `group`, `name` and the five traits, from 0 to 100."""

    members: pd.DataFrame = field(compare=False)
    notes: list[str]


def cast(
    data: Data,
    key: Sequence[Scale],
    *,
    coding: Coding = AS_WRITTEN,
    name: str | None = None,
    group: str | None = None,
    group_size: int = 5,
) -> Cast:
    """Each trait is the mean of the keyed items that were answered, stretched to 0..100.

    Without a `group` column, people are put in groups of `group_size` in the order of the rows.
    """
    table = read(data)
    notes: list[str] = []
    traits = pd.DataFrame(index=table.cells.index)
    for scale in key:
        is_stability = fold(scale.name).replace("_", " ") in _STABILITY
        trait = "neuroticism" if is_stability else _trait(scale.name)
        if trait in traits:
            raise LabError(f"the key has two scales for {trait}")
        means, answers = scored(replace(scale, method="mean"), table, coding, least=1)
        if not answers.scale:
            raise LabError("give the range of the answers, as in --scale 1..5")
        low, high = answers.scale
        share = (high - means if is_stability else means - low) / (high - low)
        traits[trait] = (100 * share).round(10)
        notes += answers.notes + ["Neuroticism is emotional stability upside down."] * is_stability
    if lacking := [trait for trait in TRAITS if trait not in traits]:
        raise LabError(f"the key has no items for {listed(lacking)}")

    table = table._without(traits.isna().all(axis=1), "with no trait to score")
    members = traits.loc[table.cells.index, list(TRAITS)]
    if empty := int(members.isna().to_numpy().sum()):
        notes.append(f"Left {counted(empty, 'trait')} empty, which Camarade reads as 50.")
    members.insert(0, "name", _names(table, name, notes))
    members.insert(0, "group", _groups(table, group, group_size, notes))
    for row, who in members.loc[members.duplicated(["group", "name"]), "name"].items():
        raise LabError(f"{table.name}, row {row}: {quoted(who)} is in that group already")
    notes = list(dict.fromkeys([*table.notes, *notes]))
    return Cast(members=members.reset_index(drop=True), notes=notes)


def _trait(name: str) -> str:
    word = fold(name).replace("_", " ")
    word = _ALIASES.get(word, word)
    if found := [trait for trait in TRAITS if trait.startswith(word)]:
        return found[0]
    raise LabError(f"the key's {quoted(name)} is none of {listed(TRAITS)}")


def _filled(table: Table, name: str) -> "pd.Series[str]":
    column = table.column(name)
    if (table.cells[column] == "").any():
        raise LabError(f"{table._place(column, '')}: it is empty, and everyone needs one")
    return table.cells[column]


def _names(table: Table, name: str | None, notes: list[str]) -> "pd.Series[str]":
    if column := name or table._identity:
        return _filled(table, column)
    notes.append("People are named after their rows. Give a column of names with --name.")
    return table.cells.index.to_series().map("row {}".format)


def _groups(table: Table, group: str | None, size: int, notes: list[str]) -> "pd.Series[str]":
    count = len(table.cells)
    if count < 2 or not 2 <= size < _LARGEST_GROUP:
        raise LabError(f"a cast takes two people or more, in groups of 2 to {_LARGEST_GROUP - 1}")
    if column := group or table._find("group"):
        groups = _filled(table, column)
        for name, members in groups.value_counts().items():
            if not 2 <= members <= _LARGEST_GROUP:
                has = f"the group {quoted(str(name))} has {counted(members, 'member')}"
                raise LabError(f"{has}, and a group takes 2 to {_LARGEST_GROUP}")
        return groups
    # One who would be alone joins the group before.
    places = np.minimum(np.arange(count), count - 2) // size
    notes.append(
        f"Made {counted(places[-1] + 1, 'group')} of about {size}, in the order of the rows."
    )
    return pd.Series(places.astype(str), table.cells.index)
