extends "../case.gd"
# The parts of the addon that are written by hand, against the schema and against Godot.

const Dispatcher := preload("res://addons/camarade/internal/dispatcher.gd")

var _types: Dictionary = load("res://protocol.schema.json").data["$defs"]


func test_every_kind_of_refusal_has_a_code() -> void:
	var text := JSON.stringify([_types.RefusalKind, _types.ErrorKind])
	for found in RegEx.create_from_string('"const":"(\\w+)"').search_all(text):
		expect(found.get_string(1) in CamaradeError._CODES, found.get_string(1))


func test_every_request_has_a_signal_and_every_signal_its_fields() -> void:
	var requests: Array = _types.Request.oneOf
	same(requests.size(), Dispatcher.REQUESTS.size())
	var world := add_world({})
	var counts := {}
	for declared in world.get_signal_list():
		counts[declared.name] = declared.args.size()
	var events: Array = _types.Event.oneOf + _types.ConversationEvent.oneOf
	for pair: Array in [[Dispatcher.REQUESTS, requests], [Dispatcher.EVENTS, events]]:
		for type: String in pair[0]:
			var row: Array = pair[0][type]
			var forms: Array = pair[1].filter(
				func(form: Dictionary) -> bool: return form.properties.type.const == type
			)
			expect(not forms.is_empty() and counts[row[0]] == row.size(), type)
			for form: Dictionary in forms:
				var whole: Dictionary = _types.get(form.get("$ref", "").get_file(), form)
				expect(whole.properties.has_all(row.slice(1)), type)


func test_no_method_hides_one_of_a_node_that_the_script_could_be_put_on() -> void:
	for script: Script in [CamaradeWorld, CamaradeCharacter]:
		for method in script.get_script_method_list():
			for native: String in ["CharacterBody2D", "CharacterBody3D"]:
				var is_public: bool = not method.name.begins_with("_")
				expect(
					not (is_public and ClassDB.class_has_method(native, method.name)), method.name
				)


func test_every_query_returns_its_declared_type_whether_or_not_it_is_refused() -> void:
	var examples := {TYPE_STRING: "mara", TYPE_INT: 0, TYPE_DICTIONARY: {}}
	var base: Script = CamaradeWorldBase
	for world: CamaradeWorld in [add_world(), add_world({})]:
		for method in base.get_script_method_list():
			if method.name.begins_with("get_") or method.name.begins_with("is_"):
				var arguments: Array = method.args.map(
					func(it: Dictionary) -> Variant:
						return "party" if it.name in ["group", "among"] else examples[it.type]
				)
				var answer: Variant = world.callv(method.name, arguments)
				expect(method.return.type in [TYPE_NIL, typeof(answer)], method.name)
