extends "../case.gd"

const IDLE := CamaradeWorld.ProcessCallback.IDLE
const PHYSICS := CamaradeWorld.ProcessCallback.PHYSICS


func test_a_refusal_is_a_code_or_an_empty_value_until_the_next_call() -> void:
	var world := add_world()
	same(world.did("you", "mock", "marra"), ERR_DOES_NOT_EXIST)
	refused(world, "unknown_name", 'did you mean "mara"?')
	same(world.get_bond("mara", "nobody"), {})
	same(world.get_memories("nobody"), [])
	same(world.query({"type": "name", "who": "nobody"}), null)
	same(world.get_display_name("mara"), "Mara")
	same(world.last_error, null)


func test_the_preset_and_the_settings_apply() -> void:
	var plain := add_world().get_settings()
	expect(add_world({"scenario_file": CAMP, "preset": "c1"}).get_settings() != plain)
	expect(
		add_world({"scenario_file": CAMP, "settings": {"reply.depth": 2}}).get_settings() != plain
	)
	refused(add_world({"scenario_file": CAMP, "preset": "c9"}), "unknown_name", "c9")


func test_nothing_opens_without_autostart_or_a_scenario() -> void:
	expect(not add_world({"scenario_file": CAMP, "autostart": false}).is_open())
	var world := add_world({})
	same(world.open(), ERR_INVALID_PARAMETER)
	same(world.open({"scenario": {"bundled": "duel"}}), OK)
	expect(world.exists("Gorm"))


func test_time_passes_in_the_chosen_frames_at_the_chosen_scale() -> void:
	var idle := add_world({"scenario_file": CAMP, "process_callback": IDLE})
	var physics := add_world({"scenario_file": CAMP, "process_callback": PHYSICS})
	var manual := add_world()
	idle.time_scale = 3.0
	await frames(2)
	var before := [idle.get_time_ms(), physics.get_time_ms()]
	await frames(60)
	expect(absi(idle.get_time_ms() - before[0] - 3000) <= 1)
	expect(absi(physics.get_time_ms() - before[1] - 1000) <= 17)
	same(manual.get_time_ms(), 0)


func test_time_goes_on_once_a_refused_scale_is_mended() -> void:
	var world := add_world({"scenario_file": CAMP, "process_callback": IDLE, "time_scale": 1e12})
	await frames(3)
	refused(world, "bad_value")
	world.time_scale = 1.0
	await frames(3)
	expect(world.get_time_ms() > 0)


func test_time_stands_still_while_the_node_is_paused_or_out_of_the_tree() -> void:
	var world := add_world({"scenario_file": CAMP, "process_callback": IDLE})
	world.advance(1.0)
	world.process_mode = Node.PROCESS_MODE_DISABLED
	await frames(3)
	remove_child(world)
	world.process_mode = Node.PROCESS_MODE_INHERIT
	await frames(3)
	add_child(world)
	same(world.get_time_ms(), 1000)
	await frames(3)
	expect(world.get_time_ms() > 1000)


func test_a_script_that_extends_the_world_needs_no_super() -> void:
	var script := GDScript.new()
	script.source_code = "extends CamaradeWorld\n"
	for method: String in ["_init()", "_enter_tree()", "_ready()", "_process(_delta: float)"]:
		script.source_code += "func %s -> void:\n\tpass\n" % method
	script.reload()
	var world: CamaradeWorld = add(script.new(), {"scenario_file": CAMP})
	await frames(3)
	expect(world.get_time_ms() > 0)


func test_a_bad_time_is_refused() -> void:
	var world := add_world()
	for seconds: float in [-1.0, NAN, INF, 1e12]:
		same(world.advance(seconds), ERR_INVALID_PARAMETER)
	same(world.get_time_ms(), 0)


func test_a_budget_spreads_the_same_story_over_more_frames() -> void:
	var worlds := [add_world(), add_world({"scenario_file": CAMP, "budget": 1})]
	for world: CamaradeWorld in worlds:
		world.did("you", "mock", "mara")
		world.advance(10.0)
	expect(worlds[1].get_time_ms() < 10000)
	for frame in 100:
		worlds[1].advance(0.0)
	same(worlds[1].get_hash(), worlds[0].get_hash())


func test_a_save_goes_on_as_it_would_have_and_a_bad_one_changes_nothing() -> void:
	var world := add_world()
	world.did("you", "mock", "mara")
	var save := world.save_to_buffer()
	var other := add_world({})
	var opened := heard(other.opened)
	same(other.load_from_buffer(save), OK)
	for bad: PackedByteArray in [PackedByteArray(), save.slice(0, 40)]:
		same(other.load_from_buffer(bad), ERR_FILE_CORRUPT)
	world.advance(5.0)
	other.advance(5.0)
	same(other.get_hash(), world.get_hash())
	same(opened.size(), 1)


func test_a_reload_keeps_the_state_and_the_unread_events() -> void:
	var world := add_world({"scenario_text": LEDGE})
	var felt := heard(world.felt)
	world.feel("mara", "anger", 0.75)
	world.scenario_text += "[actions.wave]"
	same(world.reload(), OK)
	same(world.get_feeling("mara").emotion, "anger")
	world.advance(0.0)
	same(felt[0].slice(0, 3), ["mara", "anger", 0.75])
	same(world.did("tom", "wave"), OK)


func test_a_recording_is_sought_and_does_not_run_by_itself() -> void:
	var world := add_world()
	world.record(true)
	world.did("you", "mock", "mara")
	world.advance(5.0)
	world.record(false)
	var past := add_world({"process_callback": IDLE})
	same(past.open_recording(world.take_recording()).end_ms, 5000)
	past.seek(5000)
	await frames(3)
	same(past.get_hash(), world.get_hash())


func test_all_expressions_come_in_one_call_and_a_stale_id_gives_none() -> void:
	var world := add_world()
	world.feel("mara", "happiness", 1.0)
	world.advance(0.5)
	var ids := world.get_ids(["you", "mara"])
	var rows := world.get_expressions(ids)
	var names := CamaradeWorld.get_channel_names()
	same([rows.size(), names.size()], [2 * CamaradeWorld.CHANNELS, CamaradeWorld.CHANNELS])
	var smile := rows[CamaradeWorld.CHANNELS + names.find("mouthSmileLeft")]
	expect(smile > 0.3)
	expect(is_equal_approx(smile, world.get_expression("mara").blendshapes.mouthSmileLeft))
	same(world.get_expressions([]), PackedFloat32Array())
	world.remove_character("mara")
	for stale: int in [ids[1], 0, -1]:
		same(world.get_expressions([ids[0], stale]), PackedFloat32Array())
		refused(world, "stale_id")


func test_a_closed_world_refuses_and_can_open_again() -> void:
	var world := add_world()
	var ids := world.get_ids(["mara"])
	world.close()
	same([world.advance(1.0), world.cancel("mara")], [ERR_UNCONFIGURED, ERR_UNCONFIGURED])
	same(world.save_to_buffer(), PackedByteArray())
	same(world.get_expressions(ids), PackedFloat32Array())
	refused(world, "nothing_open")
	same([world.close(), world.open(), world.advance(1.0)], [OK, OK, OK])


func test_a_panic_costs_one_world_until_it_loads_a_save() -> void:
	var world := add_world({"scenario_file": CAMP, "process_callback": IDLE})
	var other := add_world()
	var save := world.save_to_buffer()
	world.send({"type": "poison"})
	await frames(2)
	refused(world, "poisoned")
	same([world.did("you", "mock"), other.did("you", "mock")], [ERR_BUG, OK])
	same(world.load_from_buffer(save), OK)
	await frames(2)
	expect(world.get_time_ms() > 0)


func test_another_thread_may_make_a_world_but_not_call_one() -> void:
	var world := add_world()
	var thread := Thread.new()
	thread.start(
		func() -> Array: return [world.advance(1.0), load("res://camp.tscn").instantiate()]
	)
	var results: Array = thread.wait_to_finish()
	same([results[0], world.get_time_ms()], [ERR_UNAVAILABLE, 0])
	expect(add(results[1]).world.is_open())
