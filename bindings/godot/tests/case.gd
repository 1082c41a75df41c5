extends Node
# What every test has. Its nodes are freed with it.

const CAMP := "res://camp.toml"
# Tom's leap asks the game for its outcome, three seconds in.
const LEDGE := """format = 1
characters = { tom = {}, mara = {} }
groups.party.members = ["mara", "tom"]
[actions.leap]
means = "facilitate_problem"
odds = 0.0
stakes = { win = 0.5, lose = 0.9 }
stages = { intend = "2s", commit = "1s", recover = "500ms" }
outcome = "game"
"""

var checks := 0
var failures := 0


func expect(holds: bool, what := "it does not hold") -> void:
	checks += 1
	if not holds:
		failures += 1
		push_error(what)


# Unlike `==`, it tells 1 from 1.0.
func same(got: Variant, wanted: Variant) -> void:
	expect(typeof(got) == typeof(wanted) and got == wanted, "got %s, and not %s" % [got, wanted])


func refused(node: Node, kind: String, words := "") -> void:
	var error: CamaradeError = node.last_error
	var fits := error != null and error.kind == kind and (words.is_empty() or words in str(error))
	expect(fits, "no refusal of the kind %s with '%s', but: %s" % [kind, words, error])


# It is quiet, and its time passes only by hand.
func add_world(
	properties: Dictionary = {"scenario_file": CAMP}, parent: Node = self
) -> CamaradeWorld:
	var all := {"process_callback": CamaradeWorld.ProcessCallback.MANUAL, "print_errors": false}
	all.merge(properties, true)
	return add(CamaradeWorld.new(), all, parent)


func add_character(key: String, parent: Node = self) -> CamaradeCharacter:
	return add(CamaradeCharacter.new(), {"key": key}, parent)


func add(node: Node, properties: Dictionary = {}, parent: Node = self) -> Node:
	for property: String in properties:
		node.set(property, properties[property])
	parent.add_child(node)
	return node


# The array gets the arguments of each emission.
func heard(what: Signal) -> Array:
	var emissions := []
	what.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


func write(path: String, text: String) -> String:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path
