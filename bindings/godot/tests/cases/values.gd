extends "../case.gd"


func test_numbers_cross_exactly_and_keep_their_type() -> void:
	var world := add_world({"scenario_text": "format = 1\nfacts.x = 0.0"})
	for number: float in [0.1 + 0.2, 1.0 / 3.0, -7.0, 1e-300]:
		world.set_fact("x", number)
		same(world.get_fact("x"), number)
	var alarms := heard(world.alarm_rang)
	world.alarm("1s", 4_000_000_000)
	world.advance(2.0)
	same(alarms[0][0], 4_000_000_000)
	same(world.query({"type": "time_ms"}), 2000)
	var parsed: Dictionary = JSON.parse_string('{"type": "alarm", "after": "1s", "tag": 3}')
	same(world.submit(parsed), OK)


func test_a_seed_has_64_bits() -> void:
	var world := add_world({"scenario_file": CAMP, "seed": -1})
	same(world.get_seed(), "18446744073709551615")
	world.open({"seed": (1 << 60) + 1})
	same(world.get_seed(), "1152921504606846977")
	same(CamaradeNative.from_json("18446744073709551615").result, "18446744073709551615")


func test_text_stays_text() -> void:
	var world := add_world()
	for text: String in ['Bo "the \\ Ladle"', "Zoë 🌊", '"},{"type":"poison"}', "[b]%s{who}"]:
		same(world.add_character(text.md5_text(), {"name": text}), OK)
		same(world.get_display_name(text.md5_text()), text)
	var odd: String = CamaradeNative.from_json('"\\ufeffa\\u0000b"').result
	same(odd.to_utf32_buffer().to_int32_array(), PackedInt32Array([0xFEFF, 97, 0xFFFD, 98]))


func test_every_kind_of_array_dictionary_and_name_is_taken() -> void:
	var names: Array[StringName] = [&"a"]
	var typed: Dictionary[StringName, float] = {&"b": 0.5}
	var packed := [
		PackedStringArray(["c"]),
		PackedByteArray([1]),
		PackedInt32Array([2]),
		PackedInt64Array([3]),
		PackedFloat32Array([0.25]),
		PackedFloat64Array([4.5]),
	]
	var json: String = CamaradeNative.to_json([names, typed, packed, null, true]).result
	same(json, '[["a"],{"b":0.5},[["c"],[1],[2],[3],[0.25],[4.5]],null,true]')
	same(add_world().submit({type = &"set_reach", who = &"mara", others = [&"you"]}), OK)


func test_a_value_that_json_lacks_is_refused_with_its_place() -> void:
	var world := add_world()
	var before := world.get_hash()
	var freed := Node.new()
	var values := [NAN, INF, -INF, Vector2.ONE, self, add_world, {1: 2}, freed]
	freed.free()
	for value: Variant in values:
		same(world.did("you", "mock", "mara", {"with": ["you", value]}), ERR_INVALID_PARAMETER)
		refused(world, "bad_call", "command.with[1]: ")
	same(world.get_hash(), before)


func test_a_null_or_a_wrong_type_is_refused() -> void:
	var world := add_world()
	for message: Dictionary in [
		{}, {"type": null}, {"type": 7}, {"type": "submit", "command": null}
	]:
		same(world.send(message), null)
		refused(world, "bad_call")
	world.submit({"type": "cancel", "who": null})
	refused(world, "bad_call", "command.who")


func test_a_value_that_holds_itself_or_is_too_deep_is_refused() -> void:
	var world := add_world()
	var circle := {"type": "cancel"}
	circle.who = [circle, circle]
	world.submit(circle)
	refused(world, "bad_call", "holds itself")
	circle.clear()
	var deep := []
	for level in 500:
		deep = [deep]
	world.submit({"type": "cancel", "who": deep})
	refused(world, "bad_call", "127 levels")


func test_arrays_that_share_each_other_cannot_fill_the_memory() -> void:
	var world := add_world()
	var wide: Array = ["x".repeat(1 << 20)]
	for level in 40:
		wide = [wide, wide]
	world.submit({"type": "cancel", "who": wide})
	refused(world, "limit")
