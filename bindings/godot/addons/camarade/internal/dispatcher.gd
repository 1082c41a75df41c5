@tool
extends RefCounted
# Lets time pass, and turns what comes of it into the signals of a world and its characters.
#
# A handler may free any node or open another world, so this is no node, and looks before each
# signal.

const Link := preload("link.gd")

# For each type, its signal and the fields that go before the whole. A character's signal lacks
# `who`.
const EVENTS := {
	"said": [&"said", "who", "text"],
	"felt": [&"felt", "who", "emotion", "intensity"],
	"bond": [&"bond_changed", "who", "towards", "attraction"],
	"band": [&"band_changed", "who", "gauge", "band"],
	"stage": [&"stage_entered", "who", "action", "stage"],
	"joined": [&"joined", "who", "group"],
	"left": [&"left", "who", "group"],
	"died": [&"died", "who"],
	"narrated": [&"narrated", "text"],
	"offered": [&"offered", "options"],
	"conversation_ended": [&"conversation_ended", "conversation"],
}
const REQUESTS := {
	"options": [&"options_requested", "who", "id"],
	"outcome": [&"outcome_requested", "who", "id"],
	"move": [&"move_requested", "who", "id"],
	"alarm": [&"alarm_rang", "tag"],
}

var _world: Node
var _link: Link
# The nodes of each key. An array is replaced and never changed, since a loop may be reading it.
var _characters := {}
var _is_advancing := false
var _era := 0


func _init(world: Node, link: Link) -> void:
	_world = world
	_link = link


func add(key: String, character: Node) -> void:
	_characters[key] = nodes_of(key) + [character]


func remove(key: String, character: Node) -> void:
	var others := nodes_of(key).duplicate()
	others.erase(character)
	_characters[key] = others
	if others.is_empty():
		_characters.erase(key)


func nodes_of(key: Variant) -> Array:
	return _characters.get(key, [])


func all_nodes() -> Array:
	var all := []
	for nodes: Array in _characters.values():
		all.append_array(nodes)
	return all


func advance(ms: float, budget: int) -> Error:
	if _is_advancing:
		return _link.refuse("not_now", "time cannot pass inside one of the world's own signals")
	_is_advancing = true
	_era = _link.era
	var code := _play({"type": "advance", "ms": ms, "budget": budget if budget > 0 else null})
	_is_advancing = false
	if code == OK:
		_link.last_error = null
	return code


func _play(step: Dictionary) -> Error:
	while _link.era == _era:
		var stop: Variant = _link.send(step)
		if stop == null:
			return _link.code()
		for event: Dictionary in _link.take_events():
			_announce(event, &"happened", EVENTS.get(event.type, []))
		if stop.request == null:
			break
		_announce(stop.request, &"requested", REQUESTS.get(stop.request.type, []))
		step.ms = 0
	return OK


func _announce(what: Dictionary, general: StringName, particular: Array) -> void:
	var arguments := particular.slice(0, 1)
	for field: String in particular.slice(1):
		arguments.append("" if what[field] == null else what[field])
	arguments.append(what)
	_emit(_world, [general, what])
	if particular:
		_emit(_world, arguments)
	for character: Variant in nodes_of(what.get("who")):
		_emit(character, [general, what])
		if "who" in particular:
			_emit(character, arguments.slice(0, 1) + arguments.slice(2))


# The node is a Variant, since a freed one could not be passed as a Node.
func _emit(node: Variant, name_and_arguments: Array) -> void:
	if _link.era == _era and is_instance_valid(node):
		node.callv(&"emit_signal", name_and_arguments)
