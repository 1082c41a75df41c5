"""Plays the papers' simulations, and writes docs/papers.md with its picture.

With the package installed: `python bindings/python/scripts/papers.py`.
"""

import argparse
import math
import random
from pathlib import Path
from statistics import NormalDist

import jinja2
import numpy as np
import pandas as pd
import published
from matplotlib.figure import Figure
from scipy import stats

import camarade

HERE = Path(__file__).resolve().parent
MODELS = {"The thesis's model": "sgd-five-factor", "Our defaults": None}
GAINS = {"`paper`": "paper", "`sign-safe` (default)": "sign-safe"}
TEN_MINUTES = 600_000


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def mean_with_interval(values: "pd.Series[float]", digits: int) -> str:
    mean, half = values.mean(), stats.t.ppf(0.975, len(values) - 1) * stats.sem(values)
    return f"{mean:.{digits}f} ({mean - half:.{digits}f} to {mean + half:.{digits}f})"


def share_with_interval(holds: "pd.Series[bool]") -> str:
    low, high = stats.binomtest(int(holds.sum()), len(holds)).proportion_ci(method="wilson")
    return f"{holds.mean():.0%} ({100 * low:.0f} to {100 * high:.0f})"


def middle(values: "pd.Series[float]") -> tuple[float, float]:
    """What at least 95% of the runs lie within."""
    return float(values.quantile(0.025, "lower")), float(values.quantile(0.975, "higher"))


def drawn_people(groups: int) -> pd.DataFrame:
    """Python's own generator, since NumPy's may change its stream between releases."""
    luck = random.Random(1)
    normals = [[NormalDist().inv_cdf(luck.random()) for _ in range(5)] for _ in range(5 * groups)]
    related = np.array(normals) @ np.linalg.cholesky(published.CORRELATIONS).T
    traits = (published.MEANS + related * published.DEVIATIONS).round().clip(0, 100)
    people = pd.DataFrame(traits, columns=list("OCEAN"))
    return people.assign(group=people.index // 5, name=[f"p{row}" for row in people.index])


def group_performance(groups: int) -> dict[str, object]:
    """Table 6.6. As there, a group's figures are its means over two simulations."""
    measures = ["time_s", "proposals", "actions"]
    found, unfinished = {"thesis": pd.DataFrame(published.TABLE_6_6, columns=measures)}, {}
    for model, preset in MODELS.items():
        results = camarade.Sweep(cast=drawn_people(groups), preset=preset, simulations=2).run()
        found[model] = results.groupby("group")[measures].mean()
        unfinished[model] = int((~results.groupby(["group", "seed"])["finished"].all()).sum())
    for one in found.values():
        one["share"] = one["actions"] / one["proposals"]
        one["performance"] = 3600 / one["time_s"] + 5 * one["share"]

    rows, differences = [], {model: list[str]() for model in MODELS}
    labels = {"time_s": ("Seconds", 0), "proposals": ("Proposals", 0), "actions": ("Actions", 0)}
    labels |= {"share": ("Actions for each proposal", 2), "performance": ("Performance", 2)}
    for column, (label, digits) in labels.items():
        low, high = found["thesis"][column].min(), found["thesis"][column].max()
        ours = [mean_with_interval(found[model][column], digits) for model in MODELS]
        rows.append([label, f"{low:.{digits}f} to {high:.{digits}f}", *ours])
        for model in MODELS:
            if not low <= (mean := found[model][column].mean()) <= high:
                differences[model].append(
                    f"{label.lower()} ({'higher' if mean > high else 'lower'})"
                )
    spreads = [f"{found[model]['performance'].std():.2f}" for model in MODELS]
    mean, deviation = published.PERFORMANCE
    means = [f"{found[model]['performance'].mean():.2f}" for model in MODELS]
    rows.append(["Performance over all groups: mean", f"{mean:.2f}", *means])
    rows.append(["The same: standard deviation", f"{deviation:.2f}", *spreads])
    header = ["In one simulation", "Thesis", *MODELS]
    return {"table": table(header, rows), "differences": differences, "unfinished": unfinished}


def interactions(test: published.Test, runs: int) -> dict[str, object]:
    """Table 6.8 or 6.10, and what the thesis concludes from it."""
    theirs = pd.DataFrame.from_dict(test.counts, "index", columns=published.KINDS)
    cast = pd.DataFrame.from_dict(test.cast, "index", columns=list("EACNO")).rename_axis("name")
    tables, differences, outside, rare, claims = {}, {}, {}, {}, []
    for model, preset in MODELS.items():
        results = camarade.Sweep(cast=cast, preset=preset, simulations=runs, ms=TEN_MINUTES).run()
        rows = [
            counts_row(name, theirs.loc[[name]], results[results["character"] == name])
            for name in test.cast
        ]
        outside[model] = sum(cell.startswith("**") for row in rows for cell in row)
        rows.append(counts_row("All five", theirs, results))
        tables[model] = table(["", *map(str.capitalize, published.KINDS)], rows)
        totals = results.groupby("seed")[published.KINDS].sum()
        differences[model] = [
            f"{kind} ({'more' if totals[kind].mean() > theirs[kind].sum() else 'fewer'})"
            for kind, cell in zip(published.KINDS, rows[-1][1:], strict=True)
            if cell.startswith("**")
        ]
        by_seed = [run.set_index("character") for _, run in results.groupby("seed")]
        holds = {claim.text: pd.Series([*map(claim.holds, by_seed)]) for claim in test.claims}
        claims.append([*map(share_with_interval, holds.values())])
        rare[model] = [text for text, each in holds.items() if each.mean() < 0.5]
    rows = [
        [claim.text, "yes" if claim.is_tuned else "no", *shares]
        for claim, *shares in zip(test.claims, *claims, strict=True)
    ]
    claimed = table(["The thesis finds", "Tuned to", *MODELS], rows)
    found = {"tables": tables, "differences": differences, "outside": outside}
    return {**found, "claims": claimed, "rare": rare}


def counts_row(name: str, theirs: pd.DataFrame, results: pd.DataFrame) -> list[str]:
    cells, totals = [name], results.groupby("seed")[published.KINDS].sum()
    for kind in published.KINDS:
        count, (low, high) = theirs[kind].sum(), middle(totals[kind])
        mark = "" if low <= count <= high else "**"
        cells.append(f"{mark}{count}{mark} / {totals[kind].mean():.1f} ({low:.0f}–{high:.0f})")
    return cells


def smile_world(gain: str, seed: int = 1) -> camarade.World:
    return camarade.World.load("smile-simulation", seed, settings={"model.gain": gain})


def smiles(runs: int) -> dict[str, object]:
    """When each smile first comes, in seconds."""
    columns, orders = [], []
    for gain in GAINS.values():
        firsts: list[dict[tuple[str, str], float]] = []
        for seed in range(1, runs + 1):
            (world := smile_world(gain, seed)).advance(60_000)
            shown = [event for event in reversed(world.events()) if event["type"] == "smiled"]
            firsts.append({(one["who"], one["level"]): one["time_ms"] / 1000 for one in shown})
        times = pd.DataFrame(
            [[run.get(key, math.nan) for key in published.SMILES] for run in firsts]
        )
        columns.append([smile_times(times[place]) for place in times.columns])
        small, lost, spike, spike_lost = (times[place] for place in times.columns)
        orders.append(
            share_with_interval((small < lost) & spike.between(25, 41) & spike_lost.isna())
        )
    rows = [
        [*texts, *ours] for texts, *ours in zip(published.SMILES.values(), *columns, strict=True)
    ]
    rows.append(["Runs with the paper's order", "", *orders])
    return {"table": table(["", "Paper", *GAINS], rows)}


def smile_times(times: "pd.Series[float]") -> str:
    if times.isna().all():
        return "never"
    low, high = middle(times.dropna())
    share = "" if times.notna().all() else f", in {times.notna().mean():.0%} of runs"
    return f"{times.mean():.1f} s ({low:.1f}–{high:.1f}){share}"


def draw_urges(path: Path) -> None:
    figure = Figure((9, 3.2), layout="constrained")
    for axes, gain in zip(figure.subplots(1, 2), GAINS.values(), strict=True):
        world, seconds, urges = smile_world(gain), np.arange(0, 60, 0.1), []
        for _ in seconds:
            urges.append([world.urge(who, "smile") for who in ("Poppy", "Spike")])
            world.advance(100)
        for start, end in published.STRIKES:
            axes.axvspan(start, end, color="#f2efe7")
        for band in world.urge_bands("smile"):
            axes.axhline(band["level"], color="#5d636c", linewidth=0.8, linestyle="--")
            axes.text(
                0.5, band["level"], f"{band['band']} smile", va="bottom", color="#5d636c", size=9
            )
        axes.set_prop_cycle(color=["#1769aa", "#c24a12"])
        axes.plot(seconds, urges, label=["Poppy", "Spike"])
        axes.set(
            title=f"model.gain = {gain}",
            xlabel="Seconds",
            ylabel="Urge to smile",
            xlim=(0, 60),
            ylim=(0, None),
        )
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper left")
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path, dpi=110, pil_kwargs={"lossless": True})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="of each ten-minute test and scene")
    parser.add_argument("--groups", type=int, default=60, help="for table 6.6")
    parser.add_argument("--out", type=Path, default=HERE.parents[2] / "docs", help="a folder")
    options = parser.parse_args()
    if min(options.runs, options.groups) < 2 or not options.out.is_dir():
        parser.error(
            "an interval takes two runs and two groups or more, and --out must be a folder"
        )
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    page = environment.from_string((HERE / "papers.md.jinja").read_text("utf-8")).render(
        options=options,
        about=camarade.about(),
        performance=group_performance(options.groups),
        extremes=interactions(published.EXTREMES, options.runs),
        real_group=interactions(published.REAL_GROUP, options.runs),
        smiles=smiles(options.runs),
    )
    draw_urges(options.out / "images/smile-urges.webp")
    (options.out / "papers.md").write_bytes(page.encode())


if __name__ == "__main__":
    main()
