//! Saves that meet an edited scenario, and saves that are damaged.

use super::{Desk, SCENE};

fn saved() -> Desk {
    let desk = Desk::new().with("scene.toml", SCENE);
    desk.text("run scene.toml --for 4.8s --save camp.save");
    desk
}

#[test]
fn a_save_moves_onto_an_edited_scenario_and_says_what_it_dropped() {
    let edited = "format = 1
        characters = { ida = {}, john = { was = 'jon' }, you = { player = true }, kit = {} }
        groups.camp.members = ['ida', 'john', 'you', 'kit']
        bonds = [{ from = 'ida', to = 'john', attraction = -20 }]";
    let (desk, line) = (saved().with("v2.toml", edited), "run v2.toml --resume camp.save --for 0s");
    assert!(desk.ending(line, 0).1.contains("dropped the action \"lend_a_blanket\""));
    let members = &desk.summary(line)["groups"][0]["members"];
    let attraction =
        |seat: usize, to: &str| members[seat]["bonds"][to]["attraction"].as_f64().unwrap();
    assert_eq!((attraction(0, "john").round(), attraction(2, "you")), (-20.0, 0.0));
    assert!(attraction(1, "you") > 1.0, "John remembers the blanket");
}

#[test]
fn a_damaged_or_newer_save_is_refused_by_name_and_replaces_nothing() {
    let save = std::fs::read(saved().path("camp.save")).unwrap();
    let flipped = |places: &[usize]| {
        let mut bytes = save.clone();
        places.iter().for_each(|place| bytes[*place] ^= 2);
        bytes
    };
    for (bytes, cause) in [
        (save[..100].to_vec(), "is truncated"),
        (flipped(&[200]), "is corrupt"),
        (flipped(&[8, 24]), "has format 3, from a newer release"),
    ] {
        let desk = Desk::new().with("bad.save", &bytes);
        desk.assert_refuses(
            "run --resume bad.save --save bad.save",
            &format!("bad.save: the save {cause}"),
        );
        assert_eq!(std::fs::read(desk.path("bad.save")).unwrap(), bytes);
    }
}
