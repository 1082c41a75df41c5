extends "../case.gd"

var _world: CamaradeWorld


func test_shapes_follow_their_channels_however_they_are_spelt() -> void:
	var names := ["mouthSmileLeft", "blendShape1.mouthSmile_L", "Mouth_Smile.L", "Grin", "Beard"]
	var head := _add_head(names)
	head.set_blend_shape_value(4, 0.25)
	add(CamaradeFace.new(), {"strength": 0.5, "channels": {"Grin": "mouthSmileLeft"}}, head)
	await frames(2)
	var smile: float = _world.get_expression("mara").blendshapes.mouthSmileLeft
	expect(smile > 0.3)
	for shape in 4:
		expect(is_equal_approx(head.get_blend_shape_value(shape), smile / 2), names[shape])
	same(head.get_blend_shape_value(4), 0.25)


func test_every_channel_is_found_behind_a_prefix_and_none_goes_past_one() -> void:
	var names := Array(CamaradeWorld.get_channel_names())
	var head := _add_head(names.map(func(channel: String) -> String: return "A38_" + channel))
	add(CamaradeFace.new(), {"strength": 100.0}, head).update()
	var row := _world.get_character("mara").get_channels()
	for channel in names.size():
		var wanted := clampf(row[channel] * 100.0, -1.0, 1.0)
		expect(is_equal_approx(head.get_blend_shape_value(channel), wanted), names[channel])
	same(head.get_blend_shape_value(names.find("mouthSmileLeft")), 1.0)


func test_it_copes_with_a_new_mesh_and_with_all_that_can_go_missing() -> void:
	var head := _add_head(["Beard", "mouthSmileLeft"])
	var driver: CamaradeFace = add(CamaradeFace.new(), {"mesh_instance": head})
	driver.update()
	for mesh: Mesh in [null, BoxMesh.new(), _mesh_with(["mouthSmileRight"])]:
		head.mesh = mesh
		driver.update()
	var smile := head.get_blend_shape_value(0)
	expect(smile > 0.3)
	_world.remove_character("mara")
	driver.update()
	_world.get_character("mara").free()
	driver.update()
	same(head.get_blend_shape_value(0), smile)
	head.free()
	driver.update()


func test_it_warns_of_a_mesh_or_a_channel_that_it_cannot_use() -> void:
	var driver := add(CamaradeFace.new(), {}, _add_head(["Grin"]))
	expect("ARKit" in driver._get_configuration_warnings()[0])
	driver.channels = {"Grin": "AU99"}
	expect('no channel "AU99"' in driver._get_configuration_warnings()[1])
	driver.channels = {"Grin": "AU12"}
	same(driver._get_configuration_warnings(), PackedStringArray())


func _add_head(shapes: Array) -> MeshInstance3D:
	_world = add_world()
	add_character("mara").feel("happiness", 1.0)
	_world.advance(0.5)
	return add(MeshInstance3D.new(), {"mesh": _mesh_with(shapes)})


func _mesh_with(shapes: Array) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	var triangle := []
	triangle.resize(Mesh.ARRAY_MAX)
	triangle[Mesh.ARRAY_VERTEX] = PackedVector3Array([Vector3.UP, Vector3.LEFT, Vector3.RIGHT])
	for shape: String in shapes:
		mesh.add_blend_shape(shape)
	var targets := shapes.map(func(_shape: String) -> Array: return triangle)
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, triangle, targets)
	return mesh
