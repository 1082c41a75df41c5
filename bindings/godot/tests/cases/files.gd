extends "../case.gd"
# These run again from an exported pack.

const VOYAGE := "res://tests/story/voyage.toml"


func test_a_scenario_opens_with_its_cast_its_yarn_and_what_it_builds_on() -> void:
	var world := add_world({"scenario_file": VOYAGE})
	same(world.get_personality("zoë").openness, 90.0)
	var said := heard(world.said)
	same(world.input_begin("supper"), OK)
	world.advance(10.0)
	same(said[0].slice(0, 2), ["mara", "How was the soup?"])


func test_a_layer_brings_the_files_that_it_names() -> void:
	var world := add_world(
		{"scenario_file": VOYAGE, "layers": ["res://tests/story/breakfast.toml"]}
	)
	var said := heard(world.said)
	world.input_begin("breakfast")
	world.advance(1.0)
	same(said[0][1], "Porridge again.")


func test_a_text_in_a_scene_names_files_from_the_project_root() -> void:
	var world: CamaradeWorld = add(load("res://tests/story/hold.tscn").instantiate())
	same(world.get_personality("stowaway").openness, 10.0)


func test_a_mod_in_the_players_folder_builds_on_the_game() -> void:
	write("user://mods/dog/dog.csv", "name,o,c,e,a,n\nRex,50,50,99,99,10\nFly,9,9,50,9,50")
	var text := "format = 1\nbuilds_on = ['res://camp.toml']\ncast.file = 'dog.csv'"
	var world := add_world({"scenario_file": write("user://mods/dog/mod.toml", text)})
	expect(world.exists("rex") and world.exists("mara"))


func test_a_mod_cannot_reach_out_of_its_folder_even_by_a_link() -> void:
	var private := write(
		"user://private.csv", "name,o,c,e,a,n\nRex,50,50,99,99,10\nFly,9,9,50,9,50"
	)
	for named: String in ["../../private.csv", private, "link.csv"]:
		var mod := write("user://mods/nosy/mod.toml", "format = 1\ncast.file = '%s'" % named)
		if named == "link.csv":
			DirAccess.open("user://mods/nosy").create_link(
				ProjectSettings.globalize_path(private), named
			)
			expect(FileAccess.file_exists("user://mods/nosy/link.csv"))
		refused(add_world({"scenario_file": mod}), "bad_scenario", "outside")


func test_a_bad_layer_is_refused_or_skipped() -> void:
	var layer := write("user://bad.toml", "format = 1\n\n[charcters.tom]")
	var world := add_world({"scenario_file": CAMP, "layers": [layer]})
	refused(world, "bad_scenario", "user://bad.toml:3:2: ")
	same(world.last_error.diagnostics[0].line, 3)
	world.skip_bad_layers = true
	same(world.open(), OK)
	expect("is skipped" in world.diagnostics[0].message)


func test_a_missing_file_and_a_folder_are_refused() -> void:
	for path: String in ["res://nowhere.toml", "res://tests", "user://"]:
		refused(add_world({"scenario_file": path}), "bad_scenario", "there is no file")


func test_a_file_that_is_not_utf_8_is_refused() -> void:
	FileAccess.open("user://noise.toml", FileAccess.WRITE).store_buffer([0xC3, 0x28, 0, 0xFF])
	refused(add_world({"scenario_file": "user://noise.toml"}), "bad_scenario")


func test_a_kept_string_table_translates_lines() -> void:
	var world := add_world({"scenario_file": VOYAGE})
	world.translate_lines("fr", "res://tests/story/fr.csv")
	var offered := heard(world.offered)
	world.input_begin("supper")
	world.advance(10.0)
	same(offered[0][0][1].text, "Mouillée.")


func test_a_pack_leaves_out_what_is_excluded_or_is_no_scenario() -> void:
	var is_packed := not FileAccess.file_exists("res://export_presets.cfg")
	for path: String in ["res://tests/story/cut/ending.toml", "res://tests/story/other.toml"]:
		same(FileAccess.file_exists(path), not is_packed)
