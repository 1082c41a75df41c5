@tool
extends RefCounted
# The way from a world and its characters to the engine, where a refusal becomes an error.

# Another world has taken the place of what was open. A recording is not live.
signal replaced(is_live: bool)

const NO_WORLD := "this CamaradeCharacter is not in the tree, or finds no CamaradeWorld there"

var last_error: CamaradeError
var diagnostics: Array[Dictionary] = []
var print_errors := true
# If it is not empty, every call is refused in these words.
var obstacle: String
# Goes up whenever what was open is gone.
var era := 0

# Made on first use, since a scene may be instantiated on another thread.
var _native: CamaradeNative
var _held_events := []


func _init(first_obstacle := "") -> void:
	obstacle = first_obstacle


func is_open() -> bool:
	return _is_main_thread() and _native != null and _native.is_open()


func close() -> Error:
	if _may_call():
		_native = null
		_end_era()
	return code()


# Calls a method of the extension. Gives its result, or the fallback if it has none.
func native(method: StringName, arguments: Array, fallback: Variant = null) -> Variant:
	if not _may_call():
		return fallback
	if _native == null:
		_native = CamaradeNative.new()
	var reply: Dictionary = _native.callv(method, arguments)
	if reply.has("error"):
		refuse(reply.error.kind, reply.error.message, reply.error.get("diagnostics", []))
	return fallback if reply.get("result") == null else reply.result


func send(message: Dictionary, fallback: Variant = null) -> Variant:
	var type: Variant = message.get("type")
	match type:
		"reload":
			# A reload would lose them.
			if is_open():
				_held_events = take_events()
		"open", "load", "open_recording":
			pass
		_:
			return native(&"send", [message], fallback)
	var result: Variant = native(&"send", [message])
	if result == null:
		return fallback
	_warn_of(result.get("diagnostics", []))
	if type != "reload":
		_take_up(type != "open_recording")
	return result


func load_save(save: PackedByteArray) -> Error:
	native(&"load", [save])
	if last_error == null:
		_warn_of([])
		_take_up(true)
	return code()


func order(message: Dictionary) -> Error:
	send(message)
	return code()


func submit(command: Dictionary) -> Error:
	return order({"type": "submit", "command": command})


func input(what: Dictionary) -> Error:
	return order({"type": "input", "input": what})


func query(question: Dictionary, fallback: Variant = null) -> Variant:
	return send({"type": "query", "query": question}, fallback)


# A face is drawn whether or not she is there, so her absence is no refusal.
func channels_of(key: String) -> PackedFloat32Array:
	if not is_open():
		return []
	var ids: PackedInt64Array = _native.ids([key]).get("result", [])
	return _native.expressions(ids).get("result", [])


func take_events() -> Array:
	var events: Array = _held_events + send({"type": "events"}, [])
	_held_events = []
	return events


func code() -> Error:
	return OK if last_error == null else last_error.code


func refuse(kind: String, message: String, mistakes: Array = []) -> Error:
	var error := CamaradeError.new()
	error.kind = kind
	error.message = message
	error.diagnostics.assign(mistakes)
	last_error = error
	if print_errors:
		push_error("Camarade: %s" % error)
	return error.code


static func _is_main_thread() -> bool:
	return OS.get_thread_caller_id() == OS.get_main_thread_id()


func _may_call() -> bool:
	last_error = null
	if not _is_main_thread():
		refuse("unsupported", "only the main thread may call a world; use call_deferred")
	elif not obstacle.is_empty():
		refuse("nothing_open", obstacle)
	return last_error == null


func _warn_of(found: Array) -> void:
	diagnostics = Array(found, TYPE_DICTIONARY, &"", null)
	for diagnostic in diagnostics:
		if print_errors and diagnostic.severity != "note":
			push_warning("Camarade: %s" % CamaradeError.describe(diagnostic))


func _take_up(is_live: bool) -> void:
	_end_era()
	replaced.emit(is_live)
	# What its handlers were refused is no refusal of this call.
	last_error = null


func _end_era() -> void:
	era += 1
	_held_events = []
