// The world in which the examples of control.md run.
{
    let scenario = camarade_author::scenario::read("party.toml", r#"
        format = 1
        values = ["cunning"]
        bond_tags = ["spouse"]
        urges.stress = {}
        modifiers.jilted = { gauge = "attraction", amount = -15 }
        actions.insult = { means = "discourage" }
        characters = { you = { player = true }, mara = {}, tom = {}, wren = {} }
        groups.colony.members = ["you", "mara", "tom", "wren"]
    "#).unwrap();
    let world = camarade::World::new(&scenario, 1).unwrap();
    let ids = ["you", "mara", "tom", "wren"].map(|key| world.character(key).unwrap());
    (world, ids)
}
