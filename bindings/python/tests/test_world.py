"""The engine, beside the native program."""

import copy
import json
import math
import pickle
import sys
import threading
from datetime import timedelta
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest

import camarade
from camarade import CamaradeError, World, commands, inputs, types
from conftest import CAST, PARTY, program, write

ASKS_THE_GAME = PARTY.replace("[groups.party]", '[groups.party]\ntask = "game"').replace(
    'means = "encourage"', 'means = "encourage"\noutcome = "game"'
)


def native_hash(options: str) -> Any:
    return json.loads(program(f"run {options} --quiet --json"))["hash"]


def hash_after(world: World, ms: float = 10_000) -> str:
    world.advance(ms)
    return world.hash()


@pytest.mark.parametrize("name", [*camarade.about()["bundled"], "party.toml", "asks.toml"])
def test_a_world_has_the_hash_of_the_programs_run(name: str) -> None:
    write("asks.toml", ASKS_THE_GAME)
    assert hash_after(World.load(name, seed=7)) == native_hash(f"{name} --seed 7 --for 10s")


def test_a_project_loads_with_the_files_that_it_names() -> None:
    program("new ford")
    world = World.load(Path("ford/scenario.toml"), seed=2**64 - 1)
    assert hash_after(world) == native_hash(f"ford/scenario.toml --seed {2**64 - 1} --for 10s")


def test_casts_layers_presets_and_settings_are_the_programs() -> None:
    write("shy.toml", "format = 1\nsettings.start.attraction = -20")
    options = "--cast cast.csv --layer shy.toml --preset erisa --set model.balance=off"
    expected = native_hash(f"{options} --for 130s")
    for cast in ("cast.csv", pd.read_csv("cast.csv"), pd.read_csv("cast.csv", index_col="name")):
        world = World.load(
            "perfect-circle",
            cast=cast,
            layers=["shy.toml"],
            preset="erisa",
            settings={"model.balance": "off"},
        )
        assert hash_after(world, 130_000) == expected


def test_commands_and_queries_are_functions_and_methods() -> None:
    world = World.from_toml(PARTY)
    before = world.bond("mara", "you")["attraction"]
    world.submit(commands.act("you", "share_food", to="mara", size=np.float32(1)))  # type: ignore[arg-type]
    assert world.advance(timedelta(seconds=1.5))["time_ms"] == 1_500
    assert world.bond(who="mara", towards="you")["attraction"] > before
    assert "bond" in {event["type"] for event in world.events()}
    assert world.batch([{"type": "characters"}, {"type": "time_ms"}]) == [
        ["mara", "tom", "you"],
        1_500,
    ]


def test_requests_can_be_answered_during_an_advance_or_between_its_parts() -> None:
    def answer(request: types.Request) -> None:
        if request["type"] == "options":
            world.submit(commands.options(request["id"], [{"action": "share_food"}]))

    world = World.from_toml(ASKS_THE_GAME)
    world.advance(30_000, on_request=answer)
    assert world.group_counts("party")["proposals"] > 0
    whole, world = world.hash(), World.from_toml(ASKS_THE_GAME)
    stopped = world.advance_part(30_000)
    while request := stopped["request"]:
        answer(request)
        stopped = world.advance_part(0)
    assert world.hash() == whole


def test_a_conversation_can_be_played_in_place_of_the_simulated_player() -> None:
    world = World.load("maximus", simulated_player=False)
    world.advance(20_000)
    offered = world.conversations()["options"]
    world.input(inputs.choose(offered[0]["id"]))
    assert world.conversations()["options"] != offered


@pytest.mark.parametrize("ms", [-1, math.nan, math.inf, 1e30])
def test_a_refusal_is_an_exception_and_changes_nothing(ms: float) -> None:
    world = World.from_toml(PARTY)
    before = world.hash()
    with pytest.raises(CamaradeError) as refused:
        world.advance(ms)
    assert refused.value.kind == "bad_value"
    with pytest.raises(CamaradeError, match='did you mean "mara"'):
        world.submit(commands.cancel("marra"))
    assert world.hash() == before


def test_mistakes_have_their_places_and_survive_pickling() -> None:
    write("bad.toml", "format = 1\n[charcters.mara]")
    with pytest.raises(CamaradeError, match="bad.toml") as refused:
        World.load("bad.toml")
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.kind, error.diagnostics[0]["line"]) == ("bad_scenario", 2)
    assert camarade.check("bad.toml") == {"ok": False, "diagnostics": error.diagnostics}
    assert camarade.check("party.toml")["ok"]
    with pytest.raises(CamaradeError, match="nowhere.toml"):
        World.load("nowhere.toml")
    with pytest.raises(CamaradeError, match="nor a bundled scenario: perfect-circle"):
        World.load("perfect")
    with pytest.raises(CamaradeError, match="a seed is a whole number"):
        World.load("party.toml", seed=-1)
    with pytest.raises(TypeError, match="no option 'presets'"):
        World.load("party.toml", presets="c1")  # type: ignore[call-arg]


def test_a_warning_points_at_the_caller() -> None:
    write("gap.csv", CAST.replace("62", ""))
    with pytest.warns(camarade.CamaradeWarning, match="gap.csv") as warned:
        World.load("perfect-circle", cast="gap.csv")
    assert warned[0].filename == __file__


def test_a_pickle_a_copy_and_a_save_go_on_as_the_original_does() -> None:
    world = World.load("perfect-circle", seed=3)
    world.advance(4_000)
    program("run --seed 3 --for 4s --quiet --save native.save")
    twins = [pickle.loads(pickle.dumps(world)), copy.deepcopy(world), World.restore("native.save")]
    assert [hash_after(twin) for twin in twins] == [hash_after(world)] * 3
    with pytest.raises(CamaradeError) as refused:
        World.restore(world.save()[:-9])
    assert refused.value.kind == "bad_save"


def test_a_reload_keeps_the_state() -> None:
    world = World.load("party.toml")
    world.advance(5_000)
    world.events()
    write("party.toml", PARTY + "[actions.wave]\n")
    world.reload("party.toml")
    world.submit(commands.act("you", "wave"))
    assert world.time_ms() == 5_000


def test_a_closed_world_refuses_every_call() -> None:
    with World.load("duel") as world:
        world.advance(1)
    world.close()
    for use in (world.hash, world.save, lambda: pickle.dumps(world)):
        with pytest.raises(CamaradeError, match="closed"):
            use()
    assert "closed" in repr(world)


def test_a_recording_is_sought_replayed_and_asked_why() -> None:
    program("run party.toml --for 10s --quiet --record party.rec")
    past = World.from_recording("party.rec")
    past.seek(1_000)
    assert past.bond("tom", "you")["attraction"] == 0
    assert past.replay()["divergence"] is None
    native = json.loads(program("why party.rec --of tom --towards you --json"))
    assert past.why(of="tom", towards="you")["value"] == native["value"] > 0


def test_watching_gives_data_frames_and_changes_no_story() -> None:
    watched, plain = World.load("party.toml"), World.load("party.toml")
    timeline = watched.watch(5_500, every=timedelta(seconds=2))
    assert watched.hash() == hash_after(plain, 5_500)
    pd.testing.assert_frame_equal(timeline.events, camarade.frame(plain.events()))
    bond = timeline.bonds.query("who == 'tom' and towards == 'you'").set_index("time_ms")[
        "attraction"
    ]
    assert list(bond.index) == [0, 2_000, 4_000, 5_500]
    assert bond[0] == 0 < bond[5_500] == plain.bond("tom", "you")["attraction"]
    assert len(timeline.feelings) == 12
    assert list(timeline.members.groupby("time_ms")["position"].sum()) == pytest.approx([100] * 4)
    assert watched.watch(0).events.query("type == 'felt'").empty


def test_other_threads_run_while_the_engine_does() -> None:
    """With no forced switches, this thread can only go on if the other lets the GIL go."""
    world, order = World.load("perfect-circle"), list[str]()

    def play() -> None:
        while not order and world.advance_part(60_000)["time_ms"] < 3_600_000:
            pass
        order.append("engine")

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1_000)
    try:
        (thread := threading.Thread(target=play)).start()
        order.append("python")
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert order == ["python", "engine"]


CAMP = Path(__file__).parents[2] / "camp.toml"


def test_many_expressions_come_in_one_array() -> None:
    world = World.load(CAMP)
    world.submit(commands.act("you", "share_food", to="mara"))
    world.advance(1_000)
    rows, channels = world.expressions(["you", "mara"]), camarade.about()["channels"]
    smile = world.expression("mara")["blendshapes"]["mouthSmileLeft"]
    assert rows.shape == (2, len(channels)) and smile > 0
    assert rows[1, channels.index("mouthSmileLeft")] == pytest.approx(smile)
    assert world.expressions([]).shape == (0, len(channels))
    with pytest.raises(CamaradeError, match="did you mean"):
        world.expressions(["marra"])


def test_a_translation_changes_the_words_and_not_the_story(tmp_path: Path) -> None:
    table = tmp_path / "fr.csv"
    table.write_text("id;translation\n" + "".join(f"hurt.{one};Très drôle.\n" for one in "abc"))
    world, plain = World.load(CAMP), World.load(CAMP)
    warnings = world.translate("fr", path=str(table))
    for each in (world, plain):
        each.submit(commands.act("you", "mock", to="mara"))
        each.advance(2_000)
    said = [event["text"] for event in world.events() if event["type"] == "said"]
    assert said == ["Très drôle."] and world.hash() == plain.hash()
    assert any("thanks.a" in warning["message"] for warning in warnings)
    with pytest.raises(CamaradeError, match="original's words"):
        world.record(True)


def test_a_panic_loses_that_world_alone() -> None:
    world, other = World.load(CAMP), World.load(CAMP)
    for call in (lambda: world.call({"type": "poison"}), world.hash, world.save):
        with pytest.raises(CamaradeError) as refusal:
            call()
        assert refusal.value.kind == "poisoned"
    assert other.advance(16)["time_ms"] == 16
