@tool
@icon("icons/character.svg")
class_name CamaradeCharacter
extends CamaradeCharacterBase
## One of a [CamaradeWorld]'s characters.
##
## Put it in her scene and give it her [member key]. It has the world's signals about her, and every
## command and query about her, without the [code]who[/code]. See [CamaradeCharacterBase].
## [codeblock]
## mara.said.connect(func(text, _event): balloon.text = text)
## print(mara.get_bond("you").attraction)
## [/codeblock]
## She does not depend on the node: when it is freed, she stays in the world with all she remembers.

## Anything has happened of which she is the [code]who[/code]. See [signal CamaradeWorld.happened].
signal happened(event: Dictionary)
## She has begun to speak, for the event's [code]duration_ms[/code].
signal said(text: String, event: Dictionary)
## She feels something, with an [param intensity] from 0 to 1.
signal felt(emotion: String, intensity: float, event: Dictionary)
## Her liking for another has moved to [param attraction], which runs from -100 to 100.
signal bond_changed(towards: String, attraction: float, event: Dictionary)
## One of her gauges has crossed into one of the scenario's bands, or out of all if that is empty.
signal band_changed(gauge: String, band: String, event: Dictionary)
## Her action has entered a stage, for the event's [code]duration_ms[/code]: the cue to animate it.
signal stage_entered(action: String, stage: String, event: Dictionary)
## She has become a member.
signal joined(group: String, event: Dictionary)
## She is no longer a member.
signal left(group: String, event: Dictionary)
## She has died.
signal died(event: Dictionary)
## The engine asks something about her. See [signal CamaradeWorld.requested].
signal requested(request: Dictionary)
## She asks what she could do next. Answer with [method CamaradeWorldBase.answer_options].
signal options_requested(id: int, request: Dictionary)
## Her action needs its outcome. Answer with [method CamaradeWorldBase.answer_outcome].
signal outcome_requested(id: int, request: Dictionary)
## She is about to change a group's members. Answer with [method CamaradeWorldBase.answer_move].
signal move_requested(id: int, request: Dictionary)

const _Dispatcher := preload("internal/dispatcher.gd")
const _Preview := preload("editor/preview.gd")
const _GROUP := &"_camarade_characters"
const _TRAITS := ["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"]

## Her key in the scenario.
@export var key := "":
	set(value):
		key = value
		_who = value
		_attach()
## Her world. If it is left empty, this becomes the nearest in the tree: an ancestor, one in her own
## level, or an autoload.
@export var world: CamaradeWorld:
	set(value):
		world = value
		_has_found_world = false
		_attach()
## Whether to add her, as described below, to a world that has nobody with her key.
@export var add_if_missing := false:
	set(value):
		add_if_missing = value
		notify_property_list_changed()
		_attach()

@export_group("When Added")
## The name that people see; her key if it is empty.
@export var display_name := ""
## One of the scenario's archetypes, from which she takes all that is not given here.
@export var archetype := ""
## Whether she acts only when the game says so.
@export var player := false
## The keys of the groups that she joins.
@export var joins := PackedStringArray()
## From set in her ways to curious. A trait that is left at 50 comes from her archetype, if she has
## one.
@export_range(0, 100) var openness := 50.0
## From careless to dutiful.
@export_range(0, 100) var conscientiousness := 50.0
## From reserved to outgoing.
@export_range(0, 100) var extraversion := 50.0
## From harsh to kind.
@export_range(0, 100) var agreeableness := 50.0
## From calm to easily upset.
@export_range(0, 100) var neuroticism := 50.0

## Why the latest call on her world was refused; [code]null[/code] if it was not.
var last_error: CamaradeError:
	get:
		return _link.last_error

var _dispatcher: _Dispatcher
var _attached_key := ""
var _has_found_world := false
var _is_in_tree := false


func _notification(what: int) -> void:
	# By then her whole scene is in the tree, and neither her `_ready` nor her parent's has run.
	if what == NOTIFICATION_POST_ENTER_TREE:
		_is_in_tree = true
		add_to_group(_GROUP)
		_attach()
	elif what == NOTIFICATION_EXIT_TREE:
		_is_in_tree = false
		_detach()
		if _has_found_world:
			world = null


## Reports that she has just done one of the scenario's actions. [param options] are those of
## [method CamaradeCharacterBase.act].
func did(action: String, to := "", options: Dictionary = {}) -> Error:
	return act(action, to, options)


## Starts one of the scenario's actions, which then goes through its stages. See
## [signal stage_entered].
func start(action: String, to := "", options: Dictionary = {}) -> Error:
	return act(action, to, _Fields.of({"manner": "start"}, {}, options))


## Her row of [method CamaradeWorld.get_expressions]. It is empty, with no error, while she is not
## in an open world.
func get_channels() -> PackedFloat32Array:
	return _link.channels_of(key)


func _get_configuration_warnings() -> PackedStringArray:
	if key.is_empty():
		return ["Give her a Key, by which the scenario and your scripts know her."]
	var preview := _get_preview()
	if add_if_missing or preview == null or preview.keys.is_empty() or key in preview.keys:
		return []
	return ['The scenario has no character "%s". Correct the Key, or turn on Add If Missing.' % key]


func _validate_property(property: Dictionary) -> void:
	if property.name == "key" and Engine.is_editor_hint() and _get_preview() != null:
		_Preview.suggest(property, _get_preview().keys)
	elif property.name in ["display_name", "archetype", "player", "joins"] + _TRAITS:
		if not add_if_missing:
			property.usage &= ~PROPERTY_USAGE_EDITOR


func _get_preview() -> _Preview:
	var found := _find_world()
	return found._get_preview() if found != null and found._has_scenario() else null


func _find_world() -> CamaradeWorld:
	if is_instance_valid(world):
		return world
	var ancestor := get_parent() if is_inside_tree() else null
	while ancestor != null:
		for other in get_tree().get_nodes_in_group(CamaradeWorld._GROUP):
			if other == ancestor or ancestor.is_ancestor_of(other):
				return other
		ancestor = ancestor.get_parent()
	return null


func _attach_if_alone() -> void:
	if not is_instance_valid(world):
		_attach()


func _attach() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
		return
	_detach()
	var found := _find_world() if _is_in_tree else null
	if found == null:
		return
	if not is_instance_valid(world):
		# Its setter comes back here.
		world = found
		_has_found_world = true
		return
	_link = world._link
	_dispatcher = world._dispatcher
	_attached_key = key
	_dispatcher.add(key, self)
	_add_to_world()


func _detach() -> void:
	if _dispatcher != null:
		_dispatcher.remove(_attached_key, self)
		_dispatcher = null
		_link = _Link.new(_Link.NO_WORLD)


func _add_to_world() -> void:
	if not add_if_missing or key.is_empty() or not _link.is_open() or exists():
		return
	var personality := {}
	for name_of_trait: String in _TRAITS:
		if get(name_of_trait) != 50.0:
			personality[name_of_trait] = get(name_of_trait)
	var texts := {"name": display_name, "archetype": archetype}
	var her := _Fields.of({"personality": personality}, texts, {"player": true} if player else {})
	if world.add_character(key, her) == OK:
		for group in joins:
			join(group)
