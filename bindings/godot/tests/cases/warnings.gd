extends "../case.gd"
# What the editor shows beside a node.


func test_a_world_shows_the_mistakes_of_its_scenario() -> void:
	var world := add_world({})
	expect("Scenario File" in world._get_configuration_warnings()[0])
	world.scenario_text = "format = 1\n[charcters.mara]"
	var warning := world._get_configuration_warnings()[0]
	expect(":2:2: " in warning and 'did you mean "characters"?' in warning, warning)
	world.scenario_file = CAMP
	expect("not used" in world._get_configuration_warnings()[0])
	world.scenario_text = ""
	same(world._get_configuration_warnings(), PackedStringArray())
	expect(not world.is_open())


func test_a_character_shows_that_the_scenario_lacks_her() -> void:
	var character := add_character("", add_world())
	expect("Key" in character._get_configuration_warnings()[0])
	character.key = "marra"
	expect('no character "marra"' in character._get_configuration_warnings()[0])
	character.add_if_missing = true
	same(character._get_configuration_warnings(), PackedStringArray())
