extends SceneTree
# The driver of `cargo xtask conformance`. It goes through a world's typed methods and its signals.

const METHODS := {
	"hide": "hide_feelings",
	"options": "answer_options",
	"outcome": "answer_outcome",
	"permit": "answer_move",
}

var _world := CamaradeWorld.new()
var _parameters := {}
var _answers := {}
var _out: FileAccess
var _is_timing := false


func _initialize() -> void:
	_world.process_callback = CamaradeWorld.ProcessCallback.MANUAL
	_world.print_errors = false
	_world.happened.connect(_on_happened)
	_world.requested.connect(_on_requested)
	root.add_child(_world)
	for method in _world.get_method_list():
		_parameters[method.name] = method.args.map(func(it: Dictionary) -> String: return it.name)

	var paths := OS.get_cmdline_user_args()
	_out = FileAccess.open(paths[1], FileAccess.WRITE)
	for line in FileAccess.get_file_as_string(paths[0]).split("\n", false):
		var step := line.get_slice(" ", 0)
		_obey(step, line.substr(step.length() + 1))
	_out.close()
	quit()


func _obey(step: String, rest: String) -> void:
	var first := rest.get_slice(" ", 0)
	var second := rest.substr(first.length() + 1)
	match step:
		"open":
			_world.scenario_file = second
			# `to_int` stops at 63 bits, while arithmetic wraps.
			_world.seed = first.left(-1).to_int() * 10 + first.right(1).to_int()
			_report(_world.open())
		"load":
			_report(_world.load_from_buffer(FileAccess.get_file_as_bytes(rest)))
		"save":
			FileAccess.open(rest, FileAccess.WRITE).store_buffer(_world.save_to_buffer())
		"submit":
			_submit(_parse(rest))
		"input":
			var input := _parse(rest)
			_report(_call_typed("input_" + input.type, input))
		"answer":
			_answers[first] = _parse(second)
		"advance":
			_report(_world.advance(rest.to_float() / 1000.0))
		"query":
			var question := _parse(rest)
			var prefix := "" if question.type in _parameters else "get_"
			_write_result("answer", _call_typed(prefix + question.type, question))
		"expressions":
			_write_result("rows", _world.get_expressions(_world.get_ids(rest.split(" "))))
		"hash":
			_write_result("hash", _world.get_hash())
		"time":
			_write("frame_us", _time(rest.to_int()))
		_:
			push_error("there is no step %s" % step)


func _submit(command: Dictionary) -> void:
	_report(_call_typed(METHODS.get(command.type, command.type), command))


func _call_typed(method: String, fields: Dictionary) -> Variant:
	var options := fields.duplicate()
	options.erase("type")
	var arguments := []
	for parameter: String in _parameters[method]:
		arguments.append(options if parameter == "options" else options.get(parameter, ""))
		options.erase(parameter)
	return _world.callv(method, arguments)


func _time(frames: int) -> float:
	var cast := _world.get_ids(_world.get_characters())
	_is_timing = true
	var start := Time.get_ticks_usec()
	for frame in frames:
		_world.advance(0.016)
		_world.get_expressions(cast)
	_is_timing = false
	return float(Time.get_ticks_usec() - start) / frames


func _on_happened(event: Dictionary) -> void:
	if not _is_timing:
		_write("event", event)


func _on_requested(request: Dictionary) -> void:
	_write("request", request)
	if request.type in _answers:
		var answer: Dictionary = _answers[request.type].duplicate()
		answer.request = request.id
		_submit(answer)


func _parse(json: String) -> Dictionary:
	return CamaradeNative.from_json(json).result


func _report(code: Error) -> void:
	if code != OK:
		_write("refused", _world.last_error.kind)


func _write_result(kind: String, result: Variant) -> void:
	if _world.last_error == null:
		_write(kind, result)
	else:
		_write("refused", _world.last_error.kind)


func _write(kind: String, value: Variant) -> void:
	_out.store_line(CamaradeNative.to_json({kind: value}).result)
