@tool
@icon("icons/face.svg")
class_name CamaradeFace
extends Node
## Shows a character's face on a mesh.
##
## In every frame it sets each blend shape that has the name of one of
## [method CamaradeWorld.get_channel_names], and leaves the others alone. Case, punctuation and a
## prefix make no difference, and [code]_L[/code] counts as [code]Left[/code]: so
## [code]blendShape1.mouthSmile_L[/code] follows [code]mouthSmileLeft[/code].

## Whose face it is. If it is left empty: the nearest ancestor that is a character, or has one as a
## child.
@export var character: CamaradeCharacter:
	set(value):
		character = value
		update_configuration_warnings()
## The mesh. If it is left empty: this node's parent.
@export var mesh_instance: MeshInstance3D:
	set(value):
		mesh_instance = value
		update_configuration_warnings()
## What every weight is multiplied by. None goes past 1.
@export_range(0.0, 2.0, 0.01) var strength := 1.0
## The channel for each blend shape that has a name of its own, as in [code]{"Grin": "AU12"}[/code].
## An empty name leaves that shape alone. To change it while running, assign a new dictionary.
@export var channels := {}:
	set(value):
		channels = value
		_matched_mesh = null
		update_configuration_warnings()

var _found_character: CamaradeCharacter
var _matched_mesh: Mesh
# The index of each blend shape that is driven, and of its channel.
var _matches: Array[Vector2i] = []


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_found_character = null
			# In the editor, the weights would be saved with the scene.
			set_process_internal(not Engine.is_editor_hint())
		NOTIFICATION_INTERNAL_PROCESS:
			update()


## Sets the blend shapes now, as happens in every frame.
func update() -> void:
	var instance := _get_instance()
	var whose := _get_character()
	if instance == null or instance.mesh == null or whose == null:
		return
	var row := whose.get_channels()
	if row.is_empty():
		return
	if instance.mesh != _matched_mesh:
		_matched_mesh = instance.mesh
		_matches = _match(instance)
	for pair in _matches:
		instance.set_blend_shape_value(pair.x, clampf(row[pair.y] * strength, -1.0, 1.0))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if _get_character() == null:
		warnings.append("Give it a Character, or put it beside or under a CamaradeCharacter.")
	if _get_instance() == null:
		warnings.append("Give it a Mesh Instance, or put it under a MeshInstance3D.")
	elif _match(_get_instance()).is_empty():
		warnings.append("No blend shape has one of ARKit's names. Pair them up in Channels.")
	for channel: Variant in channels.values():
		if channel and str(channel) not in CamaradeWorld.get_channel_names():
			warnings.append('There is no channel "%s".' % [channel])
	return warnings


func _get_instance() -> MeshInstance3D:
	return mesh_instance if is_instance_valid(mesh_instance) else get_parent() as MeshInstance3D


# The search ends at the root of this node's own scene, so that it never takes a neighbour's face.
func _get_character() -> CamaradeCharacter:
	if is_instance_valid(character):
		return character
	if is_instance_valid(_found_character) and not Engine.is_editor_hint():
		return _found_character
	_found_character = null
	var ancestor := get_parent()
	while ancestor != null and _found_character == null:
		for node: Node in [ancestor] + ancestor.get_children():
			if node is CamaradeCharacter:
				_found_character = node
				break
		ancestor = null if ancestor == owner else ancestor.get_parent()
	return _found_character


func _match(instance: MeshInstance3D) -> Array[Vector2i]:
	var names := CamaradeWorld.get_channel_names()
	var plain_names := Array(names).map(_plain)
	var found: Array[Vector2i] = []
	var mesh := instance.mesh as ArrayMesh
	for shape in 0 if mesh == null else mesh.get_blend_shape_count():
		var shape_name := String(mesh.get_blend_shape_name(shape))
		var channel := _find_ending(plain_names, _plain(shape_name))
		if channels.has(shape_name):
			channel = names.find(str(channels[shape_name]))
		if channel >= 0:
			found.append(Vector2i(shape, channel))
	return found


# No channel's name ends with another's.
static func _find_ending(names: Array, shape_name: String) -> int:
	for channel in names.size():
		if shape_name.ends_with(names[channel]):
			return channel
	return -1


static func _plain(shape_name: String) -> String:
	var words := shape_name.to_lower().replace(".", "_").replace(" ", "_").replace("-", "_")
	if words.ends_with("_l"):
		words += "eft"
	elif words.ends_with("_r"):
		words += "ight"
	return words.replace("_", "")
