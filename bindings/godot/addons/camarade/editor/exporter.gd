@tool
extends EditorExportPlugin
# Adds scenarios, layers and the files that they name to an export, which would leave them out.
#
# They go in as they are, so that a mod can still build on them.

# Every scenario and layer has this line, and little other TOML does.
var _format := RegEx.create_from_string("(?m)^\\W*format\\W*=\\s*\\d")
var _excluded: PackedStringArray


func _get_name() -> String:
	return "Camarade"


func _export_begin(
	_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int
) -> void:
	# Before Godot 4.4, a plugin cannot see the preset.
	if has_method(&"get_export_preset"):
		_excluded = call(&"get_export_preset").get_exclude_filter().split(",", false)
	var wanted := {}
	_search("res://", wanted)
	for path: String in wanted:
		if path.begins_with("res://") and FileAccess.file_exists(path) and not _is_excluded(path):
			add_file(path, FileAccess.get_file_as_bytes(path), false)


func _search(folder: String, wanted: Dictionary) -> void:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		if not _is_excluded(folder.path_join(file)):
			for path in _needed_for(folder.path_join(file)):
				wanted[path] = true
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			_search(folder.path_join(inner), wanted)


func _needed_for(path: String) -> PackedStringArray:
	match path.get_extension().to_lower():
		"toml":
			var text := FileAccess.get_file_as_string(path)
			if _format.search(text):
				return PackedStringArray([path]) + CamaradeNative.files_named_by(path, text)
		"tscn":
			if "scenario_text" in FileAccess.get_file_as_string(path):
				return _named_in(load(path))
		"scn":
			return _named_in(load(path))
	return []


func _named_in(scene: PackedScene) -> PackedStringArray:
	var named: PackedStringArray = []
	var state: SceneState = null if scene == null else scene.get_state()
	for node in 0 if state == null else state.get_node_count():
		for property in state.get_node_property_count(node):
			if state.get_node_property_name(node, property) == &"scenario_text":
				var text := str(state.get_node_property_value(node, property))
				named += CamaradeNative.files_named_by("res://scenario_text", text)
	return named


func _is_excluded(path: String) -> bool:
	for filter in _excluded:
		var pattern := filter.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false
