use super::*;

const GIFT: &str = "title: Start
---
<<declare $rolls = 0>>
<<did you thank bo>>
<<set $rolls += dice(100)>>
Bo: I rolled {$rolls}.
<<wait 1>>
<<jump Offer>>
===
title: Offer
---
-> Again
    <<jump Start>>
-> Enough
    Bo: Goodbye.
===
title: Hello
---
Bo: Hello?
===
";

impl Game {
    /// Saved, and loaded under this script.
    fn reloaded(&mut self, script: &Script) -> (Self, Vec<String>) {
        let saved = serde_json::to_string(self.pass(0).talk.state()).unwrap();
        let mut world = World::load(&self.world.save().unwrap()).unwrap();
        let state = serde_json::from_str(&saved).unwrap();
        let (talk, dropped) = Conversations::resume(script, state, &mut world);
        let dropped = dropped.iter().map(|lost| format!("{} {}", lost.what, lost.key)).collect();
        (Self { world, talk, log: self.log.clone() }, dropped)
    }
}

#[test]
fn a_save_at_any_moment_goes_on_exactly() {
    let fields =
        "at = '0'\nagain = '1s'\nsilence = '2s'\non_silence = 'Hello'\nsimulated.silence = 1";
    let mut unbroken = Game::new(GIFT, fields);
    unbroken.talk.simulate(&mut unbroken.world, true);
    let (mut broken, script) = (unbroken.clone(), unbroken.talk.script().clone());
    for _ in 0..200 {
        broken = broken.pass(300).reloaded(&script).0;
    }
    unbroken.pass(60_000);
    assert!(unbroken.heard().len() > 10);
    assert_eq!((&broken.log, broken.talk.state()), (&unbroken.log, unbroken.talk.state()));
    assert_eq!(broken.world.hash(), unbroken.world.hash());
}

#[test]
fn a_save_follows_its_line_through_an_edit_and_applies_nothing_twice() {
    let mut game = Game::begun(GIFT, "");
    let edited =
        GIFT.replace("<<did", "Bo: New, above.\n<<did").replace("<<wait 1>>", "Bo: New, below.");
    let (mut moved, dropped) = game.reloaded(&compile(&edited, "").unwrap());
    assert!(dropped.is_empty());
    assert_eq!(moved.pass(9_000).heard()[1..], ["New, below."]);
    assert_eq!(moved.liking(), game.liking());
}

#[test]
fn a_save_whose_node_is_deleted_says_so_and_begins_anew() {
    let mut game = Game::begun(GIFT, "");
    let (mut moved, dropped) =
        game.pass(9_000).reloaded(&compile(&node("Bo: Afresh.\n-> Good"), "").unwrap());
    assert_eq!(dropped, ["variable $rolls", "node Offer"]);
    assert_eq!(moved.pass(9_000).heard()[1..], ["Afresh."]);
    assert_eq!(moved.options(), ["Good"]);
}

#[test]
fn a_recorded_choice_is_the_same_after_an_option_is_put_above_it() {
    let enough = Game::begun(GIFT, "").pass(9_000).talk.options()[1].id.clone();
    let mut game = Game::begun(&GIFT.replace("-> Again", "-> Wait\n    Bo: What?\n-> Again"), "");
    game.pass(9_000);
    game.talk.choose(&mut game.world, &enough).unwrap();
    assert_eq!(game.pass(9_000).heard()[1..], ["Goodbye."]);
}

#[test]
fn an_option_that_an_edit_removes_is_no_longer_offered() {
    let script = compile(&GIFT.replace("-> Again\n    <<jump Start>>\n", ""), "").unwrap();
    let (mut moved, _) = Game::begun(GIFT, "").pass(9_000).reloaded(&script);
    assert_eq!(moved.options(), ["Enough"]);
    assert_eq!(moved.say("Enough").pass(9_000).heard()[1..], ["Goodbye."]);
}

const PARTS: &str = "title: A\ntags: hello  warm\n---\n<<set $x to 7>>\nBo: One.\nBo: Two, {$x}.\n===\n\
    title: B\n---\nBo: Three.\n===\ntitle: C\n---\nBo: Four.\n<<stop>>\n===\n";

fn through(nodes: &[&str]) -> Game {
    let (mut game, nodes) =
        (Game::new(PARTS, ""), Vec::from_iter(nodes.iter().map(|it| it.to_string())));
    game.talk.begin_through(&mut game.world, "talk", &nodes).unwrap();
    game
}

#[test]
fn a_game_plays_nodes_of_its_own_choice_until_one_stops() {
    let mut game = through(&["B", "C", "A"]);
    assert_eq!(game.talk.script().tags("A"), ["hello", "warm"]);
    assert_eq!(game.pass(60_000).heard(), ["Three.", "Four."]);
    assert!(game.talk.begin_through(&mut game.world, "talk", &["D".into()]).is_err());
}

#[test]
fn a_bookmark_goes_on_in_a_new_world_or_else_at_the_next_node() {
    let bookmark = through(&["A", "B"]).talk.bookmark().unwrap();
    let reworded = PARTS.replace("One.", "First.");
    for (yarn, heard) in [(PARTS, &["One.", "Two, 7.", "Three."][..]), (&reworded, &["Three."])] {
        let mut game = Game::new(yarn, "");
        game.talk.take_up(&mut game.world, bookmark.clone()).unwrap();
        assert_eq!(game.pass(60_000).heard(), heard);
    }
}
