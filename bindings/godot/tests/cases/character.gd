extends "../case.gd"

const TOM := {
	"key": "tom",
	"add_if_missing": true,
	"display_name": "Tom",
	"joins": ["party"],
	"extraversion": 90.0,
}


func test_she_finds_her_world_by_choice_or_else_by_nearness() -> void:
	var first := add_world()
	var second := add_world()
	var mara := add_character("mara", add(Node.new(), {}, second))
	same([mara.world, second.get_character("mara")], [second, mara])
	mara.reparent(self)
	same([mara.world, second.get_character("mara")], [first, null])
	mara.world = second
	mara.reparent(first)
	same([mara.world, first.get_character("mara")], [second, null])


func test_she_prefers_the_world_of_her_own_level_though_it_comes_after_her() -> void:
	add_world()
	var level := Node.new()
	var mara := add_character("mara", level)
	var world := add_world({"scenario_file": CAMP}, level)
	add(level)
	same([mara.world, mara.get_display_name()], [world, "Mara"])


func test_she_takes_up_a_world_that_arrives_later_or_replaces_hers() -> void:
	var mara := add_character("mara")
	for level in 2:
		var world := add_world()
		same([mara.world, mara.did("mock", "you")], [world, OK])
		world.free()


func test_a_new_key_takes_effect_at_once() -> void:
	var world := add_world()
	var node := add_character("mara")
	node.key = "you"
	expect(node.is_player())
	same([world.get_character("mara"), world.get_character("you")], [null, node])


func test_she_is_added_once_and_outlives_her_node() -> void:
	var world := add_world()
	var tom: CamaradeCharacter = add(CamaradeCharacter.new(), TOM)
	same([tom.get_display_name(), tom.get_personality().extraversion], ["Tom", 90.0])
	expect("tom" in world.get_members("party"))
	tom.feel("fear", 0.9)
	tom.free()
	same(add(CamaradeCharacter.new(), TOM).get_feeling().emotion, "fear")


func test_she_is_added_to_each_world_that_opens_before_it_says_so() -> void:
	var world := add_world({"scenario_file": CAMP, "autostart": false})
	add(CamaradeCharacter.new(), TOM)
	var found := []
	world.opened.connect(func() -> void: found.append(world.exists("tom")))
	world.open()
	world.open()
	same(found, [true, true])


func test_a_trait_left_alone_comes_from_her_archetype() -> void:
	add_world({"scenario_text": LEDGE + "[archetypes.brute]\npersonality.agreeableness = 5"})
	var properties := TOM.merged({"key": "ogre", "archetype": "brute"}, true)
	var traits: Dictionary = add(CamaradeCharacter.new(), properties).get_personality()
	same([traits.agreeableness, traits.extraversion], [5.0, 90.0])


func test_without_a_world_or_a_known_key_she_refuses() -> void:
	var alone := add_character("mara")
	alone._link.print_errors = false
	same([alone.did("mock"), alone.get_channels()], [ERR_UNCONFIGURED, PackedFloat32Array()])
	refused(alone, "nothing_open", "no CamaradeWorld")
	add_world()
	var stranger := add_character("marra")
	same(
		[stranger.did("mock"), stranger.get_channels()], [ERR_DOES_NOT_EXIST, PackedFloat32Array()]
	)
