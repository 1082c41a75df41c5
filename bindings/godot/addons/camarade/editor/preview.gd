@tool
extends RefCounted
# What the editor shows of a scenario: its mistakes, and the keys of its characters.

const Link := preload("../internal/link.gd")
const MOST_SUGGESTIONS := 200

static var _presets: PackedStringArray

var warnings: PackedStringArray
var keys: PackedStringArray


func _init(opening: Dictionary) -> void:
	var link := Link.new()
	link.print_errors = false
	if link.order(opening) != OK:
		warnings = str(link.last_error).split("\n")
		return
	for diagnostic in link.diagnostics:
		if diagnostic.severity != "note":
			warnings.append(CamaradeError.describe(diagnostic))
	keys = link.query({"type": "characters"}, [])


static func presets() -> PackedStringArray:
	if _presets.is_empty():
		for preset: Dictionary in Link.new().send({"type": "about"}, {}).get("presets", []):
			_presets.append(preset.name)
	return _presets


# Gives a text property a list to pick from. Any other text can still be typed.
static func suggest(property: Dictionary, choices: PackedStringArray) -> void:
	property.hint = PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(choices.slice(0, MOST_SUGGESTIONS))
