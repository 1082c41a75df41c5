@tool
extends EditorPlugin
# The extension starts this, so there is nothing to enable in the project's settings.

var _exporter := preload("exporter.gd").new()


func _enter_tree() -> void:
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)
