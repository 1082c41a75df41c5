extends SceneTree
# Runs each `test_` method of the files in `cases`, or of those that are named after `--`.

const Case := preload("case.gd")
const CASES := "res://tests/cases"


func _initialize() -> void:
	await process_frame
	var names := Array(OS.get_cmdline_user_args())
	if names.is_empty():
		names = Array(DirAccess.get_files_at(CASES))
		names = names.filter(func(file: String) -> bool: return file.ends_with(".gd"))
	var count := 0
	var failed := 0
	for file: String in names:
		var script: GDScript = load(CASES.path_join(file))
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				count += 1
				failed += int(not await _passes(script.new(), method.name))
	print("%d tests, of which %d failed" % [count, failed])
	quit(int(failed > 0 or count == 0))


func _passes(case: Case, method: String) -> bool:
	root.add_child(case)
	await case.call(method)
	var passes := case.checks > 0 and case.failures == 0
	if not passes:
		printerr("FAILED: ", method)
	case.free()
	return passes
