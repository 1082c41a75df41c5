"""Figures. They are made without pyplot, so they need no display and leave no state behind."""

from __future__ import annotations

import io
import textwrap
import warnings
from typing import TYPE_CHECKING, Any

import numpy as np

from ._confusions import Confusion
from ._display import brief
from ._ranks import Comparison

# Matplotlib is slow to import, so each function does that for itself.
if TYPE_CHECKING:
    from matplotlib.figure import Figure

_INK, _SOFT, _RULE = "#22252a", "#5d636c", "#e3e0d8"
_COLOURS = ("#1769aa", "#c24a12", "#147d5b", "#9b3d8f", "#8a6a00", "#3d434c")
_STYLE: dict[Any, object] = {
    "text.parse_math": False,
    "font.family": "sans-serif",
    "font.size": 10,
    "text.color": _INK,
    "axes.labelcolor": _SOFT,
    "axes.edgecolor": _RULE,
    "xtick.color": _SOFT,
    "ytick.color": _INK,
    "svg.fonttype": "none",
    "svg.hashsalt": "camarade",
}
_MOST_DOTS = 400


def plot(result: Comparison | Confusion) -> Figure:
    """Each group's values over its box plot, or a confusion matrix as a heat map."""
    import matplotlib as mpl
    from matplotlib.figure import Figure

    with mpl.rc_context(_STYLE):
        figure = Figure(layout="constrained")
        if isinstance(result, Comparison):
            _boxes(figure, result)
        else:
            _heat_map(figure, result)
    return figure


def render(result: Comparison | Confusion, kind: str) -> bytes:
    """As the bytes of an `svg`, `png` or `pdf` file, the same each time."""
    import matplotlib as mpl

    out = io.BytesIO()
    undated = {"svg": {"Date": None, "Creator": None}, "pdf": {"CreationDate": None}}.get(kind)
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        if kind == "svg":
            # Its text is drawn by the browser, which has more fonts.
            warnings.filterwarnings("ignore", "Glyph .* missing|.* does not support .* natively")
        plot(result).savefig(out, format=kind, dpi=160, metadata=undated, transparent=kind == "svg")
    return out.getvalue()


def _boxes(figure: Figure, result: Comparison) -> None:
    count = len(result.samples)
    figure.set_size_inches(7, 0.8 + 0.62 * count)
    axes = figure.subplots()
    luck = np.random.default_rng(0)
    for place, sample in enumerate(result.samples.values()):
        colour = _COLOURS[place % len(_COLOURS)]
        line = {"color": colour, "linewidth": 1}
        axes.boxplot(
            sample,
            positions=[place],
            widths=0.62,
            orientation="horizontal",
            patch_artist=True,
            showfliers=len(sample) > _MOST_DOTS,
            showcaps=False,
            boxprops={"facecolor": f"{colour}1a", "edgecolor": colour},
            whiskerprops=line,
            medianprops=line | {"linewidth": 2.5, "solid_capstyle": "butt"},
            flierprops={"marker": ".", "markeredgecolor": colour},
        )
        if len(sample) <= _MOST_DOTS:
            heights = place + luck.uniform(-0.24, 0.24, len(sample))
            axes.scatter(np.sort(sample), heights, 14, colour, alpha=0.5, linewidths=0, zorder=3)
    names = [f"{textwrap.fill(brief(one.name), 24)}\nn = {one.n}" for one in result.groups]
    axes.set_yticks(range(count), names)
    axes.set_ylim(count - 0.5, -0.5)
    axes.set_xlabel(brief(result.value))
    axes.grid(axis="x", color=_RULE)
    axes.set_axisbelow(True)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def _heat_map(figure: Figure, result: Confusion) -> None:
    from matplotlib.colors import LinearSegmentedColormap

    counts = np.array(result.counts)
    shares = counts / counts.sum(axis=1, keepdims=True)
    height, width = counts.shape
    figure.set_size_inches(max(7, 1.8 + 0.55 * width), 1.3 + 0.42 * height)
    axes = figure.subplots()
    blues = LinearSegmentedColormap.from_list("blues", ["#f2efe7", "#0f4c7d"])
    axes.pcolormesh(shares, cmap=blues, vmin=0, vmax=1, edgecolors="white", linewidth=1.5)
    for row, column in np.argwhere(counts):
        share = shares[row, column]
        text = f"{share:.0%}" if share >= 0.005 else "<1%"
        colour = "white" if share > 0.55 else _INK
        axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color=colour)
    answers = [brief(label) for label in result.answers]
    axes.set_xticks(
        np.arange(width) + 0.5, answers, rotation=30, ha="right", rotation_mode="anchor"
    )
    axes.set_yticks(np.arange(height) + 0.5, [brief(label) for label in result.expected])
    axes.set(xlabel="Answer, as a share of its row", ylabel="Shown", ylim=(height, 0))
    axes.tick_params(length=0, labelcolor=_INK)
    axes.spines[:].set_visible(False)
