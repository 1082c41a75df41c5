extends Control
# Mara comes to like or resent you. Press the buttons, or run: godot --headless -- share_food

@onready var world: CamaradeWorld = $World
@onready var you: CamaradeCharacter = $World/You
@onready var mara: CamaradeCharacter = $World/Mara


func _ready() -> void:
	%Share.pressed.connect(you.did.bind("share_food", "mara"))
	%Mock.pressed.connect(you.did.bind("mock", "mara"))
	mara.said.connect(_on_mara_said)

	for action in OS.get_cmdline_user_args():
		for time in 6:
			you.did(action, "mara")
			world.advance(10.0)
		print(opinion())
		get_tree().quit()


func _process(_delta: float) -> void:
	%Opinion.text = opinion()


func opinion() -> String:
	var attraction: float = mara.get_bond("you").attraction
	return "Mara %s you (%+.0f)." % ["resents" if attraction < 0 else "likes", attraction]


func _on_mara_said(text: String, _event: Dictionary) -> void:
	%Line.text = "“%s”" % text
	print("Mara: ", text)
