extends "../case.gd"


func test_an_event_reaches_the_world_and_the_character_concerned() -> void:
	var world := add_world()
	var mara := add_character("mara")
	var all := heard(world.happened)
	var said := [heard(world.said), heard(mara.said), heard(add_character("you").said)]
	var bonds := heard(mara.bond_changed)
	var felt := heard(mara.felt)
	world.did("you", "share_food", "mara")
	same(all, [])
	world.advance(5.0)
	var event: Dictionary = said[0][0][2]
	same(said, [[["mara", event.text, event]], [[event.text, event]], []])
	expect([event] in all)
	expect(bonds[0][0] == "you" and bonds[0][1] > 0)
	same(felt.back()[0], "happiness")


func test_membership_bands_and_death_have_their_signals() -> void:
	var world := add_world()
	var mara := add_character("mara")
	var emissions := [mara.left, mara.joined, mara.band_changed, mara.died].map(heard)
	mara.leave("party")
	mara.join("party")
	world.adjust({"who": "mara", "towards": "you", "name": "attraction"}, {"set": 50})
	world.advance(1.0)
	mara.die()
	world.advance(0.0)
	var firsts := emissions.map(func(all: Array) -> Array: return all.back().slice(0, -1))
	same(firsts, [["party"], ["party"], ["attraction", "fond"], []])


func test_a_conversation_is_played_from_its_signals() -> void:
	var world := add_world({"scenario_file": "res://tests/story/voyage.toml"})
	var narrated := heard(world.narrated)
	var ended := heard(world.conversation_ended)
	world.offered.connect(
		func(options: Array, _event: Dictionary) -> void: world.input_choose(options[0].id)
	)
	world.input_begin("supper")
	for second in 20:
		world.advance(1.0)
	same([narrated[0][0], ended[0][0]], ["The pot is empty.", "supper"])
	expect(world.get_bond("mara", "you").attraction > 0)


func test_a_request_is_answered_at_its_moment_after_the_events_before_it() -> void:
	var world := add_world({"scenario_text": LEDGE})
	var tom := add_character("tom")
	var stages := heard(tom.stage_entered)
	var then := []
	tom.outcome_requested.connect(
		func(id: int, _request: Dictionary) -> void:
			then.append_array([world.get_time_ms(), stages.size(), world.answer_outcome(id, true)])
	)
	tom.start("leap")
	world.advance(60.0)
	same(then, [3000, 2, OK])
	same([stages[2][1], stages[2][2].success, world.get_time_ms()], ["outcome", true, 60000])


func test_a_request_that_nobody_answers_takes_its_default() -> void:
	var world := add_world({"scenario_text": LEDGE})
	var stages := heard(world.stage_entered)
	world.start("tom", "leap")
	world.advance(120.0)
	same([stages[2][2], stages[2][3].success], ["outcome", false])


func test_a_group_works_on_the_options_that_a_handler_gives() -> void:
	var world := add_world({"scenario_text": LEDGE})
	world.options_requested.connect(
		func(_who: String, id: int, _request: Dictionary) -> void:
			world.answer_options(id, [{"action": "leap"}])
	)
	var all := heard(world.happened)
	world.set_task("party", "game")
	world.advance(60.0)
	expect(all.any(func(it: Array) -> bool: return it[0].type == "proposed"))


func test_a_handler_cannot_let_time_pass() -> void:
	var world := add_world()
	var codes := []
	world.happened.connect(func(_event: Dictionary) -> void: codes.append(world.advance(1.0)))
	world.did("you", "mock", "mara")
	same([world.advance(5.0), codes[0], world.get_time_ms()], [OK, ERR_BUSY, 5000])


func test_after_a_handler_replaces_the_world_no_more_of_the_old_one_is_heard() -> void:
	var save := add_world().save_to_buffer()
	for call_name: String in ["close", "open", "load_from_buffer"]:
		var world := add_world()
		var all := heard(world.happened)
		var arguments := [save] if call_name == "load_from_buffer" else []
		world.happened.connect(func(_event: Dictionary) -> void: world.callv(call_name, arguments))
		world.did("you", "mock", "mara")
		same([world.advance(5.0), all.size()], [OK, 1])


func test_a_handler_may_free_the_character() -> void:
	var world := add_world()
	var mara := add_character("mara")
	var said := heard(world.said)
	world.happened.connect(func(_event: Dictionary) -> void: mara.free(), CONNECT_ONE_SHOT)
	world.did("you", "mock", "mara")
	world.advance(5.0)
	same([said.size(), world.get_character("mara")], [1, null])


func test_a_handler_may_end_the_level_while_the_world_runs_by_itself() -> void:
	var level := add(Node.new())
	var world := add(CamaradeWorld.new(), {"scenario_file": CAMP, "time_scale": 100.0}, level)
	var mara := add_character("mara", level)
	mara.happened.connect(func(_event: Dictionary) -> void: level.queue_free())
	world.did("you", "mock", "mara")
	await frames(5)
	expect(not is_instance_valid(world))


func test_a_handler_may_free_the_scene_that_holds_the_world() -> void:
	var level := add(Node.new())
	var world := add_world({"scenario_file": CAMP}, level)
	var mara := add_character("mara")
	var hers := heard(mara.happened)
	mara.happened.connect(func(_event: Dictionary) -> void: level.free())
	world.did("you", "mock", "mara")
	world.advance(5.0)
	same([is_instance_valid(level), hers.size()], [false, 1])
	same(mara.cancel(), ERR_UNCONFIGURED)
	refused(mara, "nothing_open", "freed")
