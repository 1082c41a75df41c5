"""Sweeps, here and on a cluster."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pandas as pd
import pytest
from distributed import Client, LocalCluster

from camarade import CamaradeError, Sweep
from conftest import program


def small(simulations: int = 2) -> Sweep:
    vary = {"start.attraction": [0, -60]}
    return Sweep(cast="cast.csv", vary=vary, simulations=simulations, seed=5, ms=30_000)


def test_a_sweep_gives_the_table_of_the_programs_batch_on_any_number_of_threads() -> None:
    results = small().run()
    assert len(small()) == 8 and len(results) == 2 * 2 * 5
    pd.testing.assert_frame_equal(results, small().run(threads=1), check_exact=True)

    options = "--cast cast.csv --vary start.attraction=0,-60 --simulations 2 --seed 5 --for 30s"
    program(f"batch {options} --out out")
    pd.testing.assert_frame_equal(results, Sweep.from_manifest("out").run(), check_exact=True)
    written = pd.read_csv("out/results.csv", dtype={"hash": str})
    assert list(written.columns) == list(results.columns)
    assert list(written["hash"].str.lstrip("'")) == list(results["hash"])


def test_a_mistake_shows_before_anything_is_played() -> None:
    with pytest.raises(CamaradeError, match="model.group"):
        Sweep(vary={"model.grup": ["classic", "none"]})
    with pytest.raises(CamaradeError, match="at least one simulation"):
        Sweep(simulations=0)
    with pytest.raises(CamaradeError, match="seed is -1"):
        Sweep(seed=-1)
    with pytest.raises(CamaradeError, match="cannot read nobody.csv"):
        Sweep(cast="nobody.csv")
    with pytest.raises(CamaradeError, match="not a batch's manifest"):
        Sweep.from_manifest("cast.csv")


def test_an_argument_of_the_wrong_kind_says_what_it_should_be() -> None:
    mistakes: dict[str, dict[str, Any]] = {
        "milliseconds": {"ms": "10m"},
        "scale of a `cast`": {"scale": "1..5"},
        "list of values": {"vary": {"start.attraction": 5}},
        "in a dictionary": {"cast": [pd.read_csv("cast.csv")]},
    }
    for advice, arguments in mistakes.items():
        with pytest.raises(TypeError, match=advice):
            Sweep(**arguments)


def test_settings_are_compared_on_paired_seeds() -> None:
    results = small(simulations=3).run()
    comparison = Sweep.compare(results, "attraction_given", "start.attraction")
    [pair] = comparison.pairs
    assert (comparison.test, comparison.n, pair.a, pair.b) == ("wilcoxon", 6, "0", "-60")
    means = results.pivot_table("attraction_given", ["group", "seed"], "start.attraction")
    assert pair.difference == pytest.approx((means[0] - means[-60]).mean())
    assert pair.interval and 50 < pair.interval[0] < pair.difference < pair.interval[1] < 70


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def cluster() -> Iterator[Any]:
    """A scheduler, and two workers that nothing restarts."""
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=0, scheduler_port=0, **settings) as cluster,  # type: ignore[no-untyped-call]
        Client(cluster) as client,  # type: ignore[no-untyped-call]
    ):
        options = "--host 127.0.0.1 --dashboard-address 127.0.0.1:0 --no-dashboard"
        options += " --nthreads 1 --no-nanny"
        line = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        workers = [subprocess.Popen([*line, *options.split()]) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=300)
            yield client
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_that_loses_a_worker_gives_the_identical_table(cluster: Any) -> None:
    sweep, scheduler = small(simulations=10), cluster.cluster.scheduler
    pids = cluster.run(os.getpid)

    def runs(state: str) -> list[Any]:
        tasks = list(scheduler.tasks.values())
        return [task for task in tasks if "play" in task.key and task.state == state]

    with ThreadPoolExecutor(1) as background:
        on_cluster = background.submit(sweep.run, cluster)
        until(lambda: runs("memory") or on_cluster.done())
        # One that holds a finished run, which is lost with it, while others are still to play.
        [victim] = runs("memory")[0].who_has
        os.kill(pids[victim.address], signal.SIGKILL)
        assert len(runs("memory")) < len(sweep)
        results = on_cluster.result(timeout=300)
    assert len(scheduler.workers) == 1
    pd.testing.assert_frame_equal(results, sweep.run(), check_exact=True)
