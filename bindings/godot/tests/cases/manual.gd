extends "../case.gd"
# Runs each block of the manual's page, with the `world` and the `mara` of the sample.

const HEAD := "extends Node\nfunc run(world: CamaradeWorld, mara: CamaradeCharacter) -> bool:\n"

var _page := FileAccess.get_file_as_string("res://godot.md")


func test_the_page_has_the_sample_as_it_is() -> void:
	same(_blocks()[0], FileAccess.get_file_as_string("res://camp.gd"))


func test_every_other_block_runs() -> void:
	for block in _blocks().slice(1):
		var script := GDScript.new()
		script.source_code = HEAD + block.indent("\t") + "\treturn world != null and mara != null"
		same(script.reload(), OK)
		var world := add_world({"scenario_file": CAMP, "print_errors": true})
		same(add(script.new()).run(world, add_character("mara", world)), true)
		for second in 20:
			same(world.advance(1.0), OK)


func _blocks() -> PackedStringArray:
	var parts := Array(_page.split("```gdscript\n").slice(1))
	return parts.map(func(part: String) -> String: return part.get_slice("```", 0))
