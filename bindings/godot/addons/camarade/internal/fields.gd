@tool
extends RefCounted
# Helpers of the generated methods.


# A message: its required fields, the optional texts that are not empty, and the caller's options.
static func of(required: Dictionary, texts: Dictionary, options: Dictionary = {}) -> Dictionary:
	for field: String in texts:
		if texts[field]:
			required[field] = texts[field]
	required.merge(options, true)
	return required


static func rows(dictionaries: Array) -> Array[Dictionary]:
	return Array(dictionaries, TYPE_DICTIONARY, &"", null)
