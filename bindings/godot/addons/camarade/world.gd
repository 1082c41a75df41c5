@tool
@icon("icons/world.svg")
class_name CamaradeWorld
extends CamaradeWorldBase
## A cast of characters who feel, remember, and work together.
##
## Give it a [member scenario_file], tell it what happens in your game, and listen to its signals.
## Characters, groups and actions go by their keys in the scenario.
## [codeblock]
## world.said.connect(func(who, text, _event): print(who, ": ", text))
## world.did("you", "share_food", "mara")
## print(world.get_bond("mara", "you").attraction)
## [/codeblock]
## [CamaradeWorldBase] lists every command and query. Signals come when time next passes, never from
## inside a command. To keep a world across scenes, save it as a scene and make that an autoload.

## A scenario, a save or a recording has been opened.
signal opened
## Anything has happened. The event's [code]type[/code] says what. The signals for particular events
## follow this one, and each ends with the same dictionary.
signal happened(event: Dictionary)
## A character has begun to speak, for the event's [code]duration_ms[/code].
signal said(who: String, text: String, event: Dictionary)
## A character feels something, with an [param intensity] from 0 to 1.
signal felt(who: String, emotion: String, intensity: float, event: Dictionary)
## Her liking for another has moved to [param attraction], which runs from -100 to 100.
signal bond_changed(who: String, towards: String, attraction: float, event: Dictionary)
## One of her gauges has crossed into one of the scenario's bands, or out of all if that is empty.
signal band_changed(who: String, gauge: String, band: String, event: Dictionary)
## Her action has entered a stage, for the event's [code]duration_ms[/code]: the cue to animate it.
signal stage_entered(who: String, action: String, stage: String, event: Dictionary)
## She has become a member.
signal joined(who: String, group: String, event: Dictionary)
## She is no longer a member.
signal left(who: String, group: String, event: Dictionary)
## She has died.
signal died(who: String, event: Dictionary)
## A line of a conversation has come from a voice that is no character's.
signal narrated(text: String, event: Dictionary)
## The player has a choice. Each option has a [code]text[/code], and an [code]id[/code] for
## [method CamaradeWorldBase.input_choose].
signal offered(options: Array, event: Dictionary)
## A conversation is over.
signal conversation_ended(conversation: String, event: Dictionary)
## The engine asks something of the game. Time stands still until the handler returns, so an answer
## from there comes at the very moment. One may also come later, up to the request's
## [code]deadline_ms[/code], when it takes its default.
signal requested(request: Dictionary)
## She asks what she could do next. Answer with [method CamaradeWorldBase.answer_options].
signal options_requested(who: String, id: int, request: Dictionary)
## Her action needs its outcome. Answer with [method CamaradeWorldBase.answer_outcome].
signal outcome_requested(who: String, id: int, request: Dictionary)
## A group's members are about to change. Answer with [method CamaradeWorldBase.answer_move].
signal move_requested(who: String, id: int, request: Dictionary)
## The time that was given to [method CamaradeWorldBase.alarm] has passed.
signal alarm_rang(tag: int, request: Dictionary)

## When time passes.
enum ProcessCallback {
	IDLE,  ## In every drawn frame.
	PHYSICS,  ## In every physics frame.
	MANUAL,  ## Only in [method advance].
}

## How many floats each character has in [method get_expressions].
const CHANNELS := 86

const _Dispatcher := preload("internal/dispatcher.gd")
const _Preview := preload("editor/preview.gd")
const _GROUP := &"_camarade_worlds"

static var _channel_names: PackedStringArray

## The scenario: a TOML file in [code]res://[/code], in [code]user://[/code] or anywhere else.
@export_file("*.toml") var scenario_file := "":
	set(value):
		scenario_file = value
		_forget_preview()
## The scenario as text, if there is no [member scenario_file]. It names files from
## [code]res://[/code].
@export_multiline var scenario_text := "":
	set(value):
		scenario_text = value
		_forget_preview()
## The luck. The same scenario, seed and commands give the same story. All 64 bits count.
@warning_ignore("shadowed_global_identifier") @export var seed := 1
## Whether to [method open] the scenario on entering the tree, before any [code]_ready[/code].
@export var autostart := true:
	set(value):
		autostart = value
		_forget_preview()
## Whether refusals and a scenario's warnings go to the debugger. Turn it off to handle them
## yourself.
@export var print_errors := true:
	set(value):
		print_errors = value
		_link.print_errors = value

@export_group("Tuning")
## Files that override single fields of the scenario, in order: patches, difficulties and mods.
@export var layers := PackedStringArray():
	set(value):
		layers = value
		_forget_preview()
## Whether a layer that has a mistake is left out, with a warning, so that the rest can open.
@export var skip_bad_layers := false:
	set(value):
		skip_bad_layers = value
		_forget_preview()
## A named set of settings, over the scenario's own.
@export var preset := "":
	set(value):
		preset = value
		_forget_preview()
## Settings by their dotted names, over the preset.
@export var settings := {}:
	set(value):
		settings = value
		_forget_preview()

@export_group("Time")
## When time passes. It stands still while the node is paused.
@export var process_callback := ProcessCallback.IDLE:
	set(value):
		process_callback = value
		_set_running(_is_running)
## Simulated seconds in each second of the game. It does not apply to [method advance].
@export_range(0.0, 10.0, 0.01, "or_greater") var time_scale := 1.0:
	set(value):
		time_scale = value
		_set_running(_is_running)
## About how many of the engine's timers may fire in a frame; 0 for any number. Time that is left
## over passes in later frames, and the story is the same.
@export_range(0, 10000, 1, "or_greater") var budget := 0:
	set(value):
		budget = value
		_set_running(_is_running)

## Why the latest call on this world or its characters was refused; [code]null[/code] if it was not.
var last_error: CamaradeError:
	get:
		return _link.last_error
## The warnings and notes from the latest [method open] or [method reload]. See
## [method CamaradeError.describe].
var diagnostics: Array[Dictionary]:
	get:
		return _link.diagnostics

var _dispatcher := _wire_up()
var _is_running := false
var _preview: _Preview


# Nothing is in `_init`, `_ready` or `_process`, which a script that extends this one would hide.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(_GROUP)
			var is_due := autostart and _link.era == 0 and not Engine.is_editor_hint()
			if is_due and _has_scenario():
				open()
		NOTIFICATION_POST_ENTER_TREE:
			get_tree().call_group(CamaradeCharacter._GROUP, &"_attach_if_alone")
		NOTIFICATION_INTERNAL_PROCESS:
			_tick(get_process_delta_time())
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			_tick(get_physics_process_delta_time())
		NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_EDITOR_POST_SAVE:
			_forget_preview()
		NOTIFICATION_PREDELETE:
			if _link.is_open():
				_link.close()
			_link.obstacle = "the CamaradeWorld has been freed"


## The names of the floats in a row of [method get_expressions]: ARKit's 52 blend shapes, such as
## [code]"mouthSmileLeft"[/code], then action units, posture and gaze.
static func get_channel_names() -> PackedStringArray:
	if _channel_names.is_empty():
		_channel_names = _Link.new().send({"type": "about"}, {}).get("channels", [])
	return _channel_names.duplicate()


## Starts the scenario that the properties describe, in place of whatever was open. [param options]
## are fields of the protocol's [code]open[/code], over those: [code]{"reasons": true}[/code], or
## [code]{"scenario": {"bundled": "duel"}}[/code].
func open(options: Dictionary = {}) -> Error:
	var message := _edition("open", options)
	message.merge({"seed": seed})
	if message.seed is int:
		message.seed = String.num_uint64(message.seed)
	return _send_edition(message)


## Reads the scenario again and keeps the state, for changing a game while it runs. [param options]
## are fields of the protocol's [code]reload[/code].
func reload(options: Dictionary = {}) -> Error:
	return _send_edition(_edition("reload", options))


## Lets go of what is open. Calls are refused until something else is opened.
func close() -> Error:
	if _link.close() == OK:
		_set_running(false)
	return _link.code()


## Whether a scenario, a save or a recording is open.
func is_open() -> bool:
	return _link.is_open()


## Lets time pass, and emits the signals for all that has happened. With 0 it only emits those of
## the latest commands. It is refused inside a handler of one of those signals.
func advance(seconds: float) -> Error:
	var ms := seconds * 1000.0
	# 2.007 * 1000 is a little over 2007, and the engine would carry the rest.
	return _dispatcher.advance(roundf(ms) if roundf(ms) / 1000.0 == seconds else ms, budget)


## Reports that she has just done one of the scenario's actions. [param options] are those of
## [method CamaradeWorldBase.act].
func did(who: String, action: String, to := "", options: Dictionary = {}) -> Error:
	return act(who, action, to, options)


## Starts one of the scenario's actions, which then goes through its stages. See
## [signal stage_entered].
func start(who: String, action: String, to := "", options: Dictionary = {}) -> Error:
	return act(who, action, to, _Fields.of({"manner": "start"}, {}, options))


## Her node, if one with this key is in the tree.
func get_character(key: String) -> CamaradeCharacter:
	var nodes := _dispatcher.nodes_of(key)
	return null if nodes.is_empty() else nodes[0]


## The numbers by which [method get_expressions] knows these characters. An id lasts through a save
## and a load, and goes stale when she is removed.
func get_ids(keys: PackedStringArray) -> PackedInt64Array:
	return _link.native(&"ids", [keys], PackedInt64Array())


## The face, posture and gaze of each, as rows of [constant CHANNELS] floats. See [method get_ids]
## and [method get_channel_names]. It is empty if an id is stale.
func get_expressions(ids: PackedInt64Array) -> PackedFloat32Array:
	return _link.native(&"expressions", [ids], PackedFloat32Array())


## Everything, with its scenario, as bytes that open on any platform and in any binding.
func save_to_buffer() -> PackedByteArray:
	return _link.native(&"save", [], PackedByteArray())


## Goes on from a save, exactly as it would have, in place of whatever was open.
func load_from_buffer(save: PackedByteArray) -> Error:
	return _link.load_save(save)


## Carries out any command, such as [code]{"type": "leave", "who": "mara", "group": "party"}[/code].
func submit(command: Dictionary) -> Error:
	return _link.submit(command)


## Carries out any of a player's inputs, such as [code]{"type": "next"}[/code].
func input(what: Dictionary) -> Error:
	return _link.input(what)


## Asks any question, such as [code]{"type": "memories", "who": "mara"}[/code]. A refusal gives
## [code]null[/code].
func query(question: Dictionary) -> Variant:
	return _link.query(question)


## Makes any call of the protocol, and gives its result. A refusal gives [code]null[/code].
func send(message: Dictionary) -> Variant:
	return _link.send(message)


func _get_configuration_warnings() -> PackedStringArray:
	if _has_scenario():
		var warnings := _get_preview().warnings.duplicate()
		if scenario_file and scenario_text:
			warnings.append("Scenario Text is not used, since there is a Scenario File.")
		return warnings
	return ["Give it a Scenario File or Scenario Text, or turn off Autostart."] if autostart else []


func _validate_property(property: Dictionary) -> void:
	if property.name == "layers":
		property.hint = PROPERTY_HINT_TYPE_STRING
		property.hint_string = "%d/%d:*.toml" % [TYPE_STRING, PROPERTY_HINT_FILE]
	elif property.name == "preset" and Engine.is_editor_hint():
		_Preview.suggest(property, _Preview.presets())


func _wire_up() -> _Dispatcher:
	_link.replaced.connect(_on_replaced)
	return _Dispatcher.new(self, _link)


func _has_scenario() -> bool:
	return not (scenario_file.is_empty() and scenario_text.is_empty())


func _edition(type: String, options: Dictionary) -> Dictionary:
	var message := {"type": type, "settings": settings}
	if _has_scenario():
		var source := {"layers": layers, "skip_bad_layers": skip_bad_layers, "allow": ["res://"]}
		var text := {"toml": scenario_text, "file": "res://scenario_text"}
		message.scenario = _Fields.of(
			source, {"path": scenario_file}, {} if scenario_file else text
		)
	return _Fields.of(message, {"preset": preset}, options)


func _send_edition(message: Dictionary) -> Error:
	if not message.has("scenario"):
		return _link.refuse("bad_call", "%s has no scenario_file and no scenario_text" % name)
	return _link.order(message)


func _on_replaced(is_live: bool) -> void:
	_set_running(is_live)
	if is_live:
		for character: CamaradeCharacter in _dispatcher.all_nodes():
			character._add_to_world()
	opened.emit()


func _set_running(is_running: bool) -> void:
	_is_running = is_running and not Engine.is_editor_hint()
	set_process_internal(_is_running and process_callback == ProcessCallback.IDLE)
	set_physics_process_internal(_is_running and process_callback == ProcessCallback.PHYSICS)


func _tick(delta: float) -> void:
	# Whatever was refused would be refused again in every frame, until a property changes.
	if advance(delta * maxf(time_scale, 0.0)) != OK and is_instance_valid(self):
		set_process_internal(false)
		set_physics_process_internal(false)


func _get_preview() -> _Preview:
	if _preview == null:
		_preview = _Preview.new(_edition("open", {}))
	return _preview


func _forget_preview() -> void:
	_preview = null
	if Engine.is_editor_hint() and is_inside_tree():
		update_configuration_warnings()
		get_tree().call_group(CamaradeCharacter._GROUP, &"update_configuration_warnings")
