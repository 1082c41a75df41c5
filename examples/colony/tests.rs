use super::*;

fn chronicle(seed: u64, speed: u32) -> (String, u64) {
    let mut colony = Colony::new(seed, Vec::new()).unwrap();
    while colony.frame(FRAME * speed).unwrap() {}
    (String::from_utf8(colony.out).unwrap(), colony.world.hash())
}

#[test]
fn the_story_is_the_same_at_every_speed() {
    let [slow, middling, fast] = SPEEDS.map(|speed| chronicle(1, speed));
    assert_eq!(slow, middling);
    assert_eq!(slow, fast);
}

#[test]
fn on_any_seed_colonists_arrive_feud_marry_break_and_die() {
    for seed in 2..6 {
        let (told, _) = chronicle(seed, SPEEDS[2]);
        for news in ["A boat lands", "starts a feud", " marry.", " breaks, ", " dies", "[stress "] {
            assert!(told.contains(news), "seed {seed} has no {news:?}:\n{told}");
        }
    }
}
