@tool
class_name CamaradeError
extends RefCounted
## Why Camarade refused a call.
##
## A refusal changes nothing. The latest is in [member CamaradeWorld.last_error].

const _CODES := {
	"bad_call": ERR_INVALID_PARAMETER,
	"bad_value": ERR_INVALID_PARAMETER,
	"unknown_name": ERR_DOES_NOT_EXIST,
	"stale_id": ERR_DOES_NOT_EXIST,
	"not_member": ERR_DOES_NOT_EXIST,
	"duplicate": ERR_ALREADY_EXISTS,
	"too_late": ERR_BUSY,
	"not_now": ERR_BUSY,
	"limit": ERR_PARAMETER_RANGE_ERROR,
	"nothing_open": ERR_UNCONFIGURED,
	"unsupported": ERR_UNAVAILABLE,
	"bad_scenario": ERR_PARSE_ERROR,
	"bad_cast": ERR_PARSE_ERROR,
	"bad_save": ERR_FILE_CORRUPT,
	"bad_recording": ERR_FILE_CORRUPT,
	"newer_save": ERR_FILE_UNRECOGNIZED,
	"poisoned": ERR_BUG,
}

## The protocol's name for it, such as [code]"unknown_name"[/code] or [code]"too_late"[/code].
var kind: String
## The nearest of Godot's own codes, which is what the refused method returned.
var code: Error:
	get:
		return _CODES.get(kind, FAILED)
## The cause, for people to read.
var message: String
## Each mistake, where a file was refused: its [code]severity[/code], [code]message[/code],
## [code]file[/code], [code]line[/code], [code]column[/code] and [code]help[/code].
var diagnostics: Array[Dictionary] = []


## One diagnostic on a line, as in [code]res://camp.toml:3:1: what is wrong[/code].
static func describe(diagnostic: Dictionary) -> String:
	var place := ""
	for part: String in ["file", "line", "column"]:
		if diagnostic.get(part) != null:
			place += "%s:" % diagnostic[part]
	var help := "" if diagnostic.get("help") == null else " (%s)" % diagnostic.help
	return ("%s %s%s" % [place, diagnostic.get("message", ""), help]).strip_edges()


func _to_string() -> String:
	return message if diagnostics.is_empty() else "\n".join(diagnostics.map(describe))
