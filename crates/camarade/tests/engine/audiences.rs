//! Audiences take sides, have tastes, grow bored and call out wishes.

use camarade::query::{Audience, Spectator};
use camarade::scenario::AudienceDef;
use camarade::{Command, Emotion, ErrorKind, EventKind, Random, Topic, World};

use crate::scene::*;

fn show(edit: impl FnOnce(&mut AudienceDef)) -> Scene {
    let mut scene = Scene(toml::from_str(include_str!("show.toml")).unwrap());
    edit(scene.0.audiences.get_mut("reds").unwrap());
    scene
}

impl Play {
    fn reds(&self) -> Audience {
        self.world.audience("reds").unwrap()
    }

    fn share_of(&self, audience: &str, fits: impl Fn(&Spectator) -> bool) -> f64 {
        self.world.spectators(audience).unwrap().filter(fits).count() as f64 / 2_000.0
    }

    fn strike(&mut self, who: &str, action: &str) -> &mut Self {
        let other = if who == "rua" { "gorm" } else { "rua" };
        self.submit(Command::did(who, action).to(other)).wait(1_500)
    }

    /// Rua makes these moves, and Gorm answers each with a blow.
    fn trade<'a>(&mut self, moves: impl IntoIterator<Item = &'a str>) -> Audience {
        moves.into_iter().for_each(|action| _ = self.strike("rua", action).strike("gorm", "cut"));
        self.reds()
    }
}

fn varied(seed: u64) -> Vec<&'static str> {
    let mut random = Random::new(seed);
    (0..24).map(|_| ["jab", "cut", "kick", "slap"][random.below(4) as usize]).collect()
}

#[test]
fn they_feel_for_their_favourite_and_against_the_rival() {
    let mut play = show(|_| {}).play();
    play.submit(Command::start("rua", "smash").to("gorm")).wait(1_500);
    assert!(play.share_of("reds", |one| one.emotion == Emotion::Confidence) > 0.9);
    assert!(play.share_of("blues", |one| one.emotion == Emotion::Fear) > 0.9);
    play.wait(4_000);
    assert!(
        play.reds().satisfaction > 0.35
            && play.world.audience("blues").unwrap().satisfaction < 0.28
    );
    assert_eq!(play.share_of("blues", |one| one.emotion.valence() > 0.0), 0.0);
}

#[test]
fn reactions_spread_through_the_crowd_and_differ_in_strength() {
    let mut play = show(|_| {}).play();
    play.submit(Command::did("rua", "cut").to("gorm"));
    let shares = [150, 250, 250, 500]
        .map(|ms| play.wait(ms).share_of("reds", |one| one.emotion != Emotion::Neutral));
    assert!(
        shares[0] == 0.0
            && (0.1..0.6).contains(&shares[1])
            && shares[1] < shares[2]
            && shares[3] == 1.0,
        "{shares:?}"
    );
    assert!((0.2..0.8).contains(&play.share_of("reds", |one| one.intensity > 0.45)));
}

#[test]
fn a_pattern_bores_them_and_variety_does_not() {
    for seed in 0..5 {
        let after = |moves: Vec<&str>| show(|_| {}).seeded(seed).trade(moves);
        let [same, pattern, mixed] =
            [vec!["cut"; 24], ["cut", "kick", "slap"].repeat(8), varied(seed)].map(after);
        assert!(
            same.boredom > 0.7 && pattern.boredom > 0.3 && mixed.boredom < 0.15,
            "{same:?} {pattern:?} {mixed:?}"
        );
        assert!(
            same.satisfaction < 0.1
                && pattern.satisfaction < mixed.satisfaction
                && mixed.satisfaction > 0.5
        );
    }
}

#[test]
fn a_one_sided_beating_is_a_bad_show() {
    let mut beating = show(|_| {}).play();
    varied(1).into_iter().for_each(|action| _ = beating.strike("rua", action).wait(1_500));
    let contest = show(|_| {}).play().trade(varied(1));
    assert!(
        beating.reds().satisfaction < contest.satisfaction / 2.0,
        "{:?} {contest:?}",
        beating.reds()
    );
}

#[test]
fn a_shared_taste_counts_by_the_action_or_by_a_value_that_it_shows() {
    for name in ["smash", "heavy"] {
        assert_rises(name, [-0.5, 0.5], |taste| {
            show(|reds| _ = reds.tastes.insert(name.into(), taste))
                .play()
                .strike("rua", "smash")
                .reds()
                .satisfaction
        });
    }
}

#[test]
fn a_hit_pleases_more_from_one_of_whom_they_expected_little() {
    let gain = |has_been_hitting| {
        let mut play = show(|_| {}).set("audience.one_sided", 0.0).play();
        for action in ["jab", "kick", "slap"] {
            play.submit(Command::did("rua", action).to("gorm").succeeding(has_been_hitting));
        }
        let before = play.reds().satisfaction;
        play.submit(Command::did("rua", "cut").to("gorm")).reds().satisfaction - before
    };
    assert!(gain(false) > 1.2 * gain(true));
}

#[test]
fn a_block_is_a_feat_only_if_it_stops_something() {
    let after = |is_attacked: bool| {
        let mut play = show(|reds| reds.satisfaction = 0.0).after(Command::start("rua", "block"));
        if is_attacked {
            play.submit(Command::start("gorm", "jab").to("rua"));
        }
        play.wait(2_000).reds().satisfaction
    };
    assert!(after(false) == 0.0 && after(true) > 0.02);
}

fn wishing() -> Play {
    let mut play = show(|reds| reds.wishes = vec!["heavy".into()]).play();
    play.strike("gorm", "cut").wait(7_000);
    play
}

#[test]
fn they_call_out_a_wish_and_reward_their_favourite_for_granting_it() {
    let mut play = wishing();
    assert_eq!(play.reds().wish.map(|wish| play.world.word(wish)), Some("heavy"));
    assert!((0.3..0.7).contains(&play.share_of("reds", |one| one.is_calling)));
    assert!(play.strike("gorm", "smash").reds().wish.is_some(), "the rival cannot grant it");
    let mut unasked = play.clone();
    unasked.submit(Command::set_setting("audience.wish", 0.0));
    assert!(
        play.strike("rua", "smash").reds().satisfaction
            > unasked.strike("rua", "smash").reds().satisfaction + 0.08
    );
    assert_eq!(
        play.count(|kind| matches!(kind, EventKind::WishEnded { granted_by: Some(_), .. })),
        1.0
    );
}

#[test]
fn with_no_show_they_fall_silent() {
    let mut play = wishing();
    assert!(play.wait(MINUTE).world.is_quiet());
    assert_eq!(
        play.count(|kind| matches!(kind, EventKind::WishEnded { granted_by: None, .. })),
        1.0
    );
}

#[test]
fn satisfaction_has_reasons_that_add_up_and_the_game_can_set_it() {
    let mut play = wishing();
    play.trade(varied(2));
    assert_eq!(play.refusal(Command::set_satisfaction("reds", 2.0)), ErrorKind::BadValue);
    play.submit(Command::set_satisfaction("reds", 0.99))
        .strike("rua", "smash")
        .submit(Command::did("rua", "cut").to("gorm"));
    let is_theirs = |topic| matches!(topic, Topic::Satisfaction { audience } if play.world.word(audience) == "reds");
    let moved: f64 = play
        .reasons
        .iter()
        .filter(|reason| is_theirs(reason.topic))
        .map(|reason| reason.amount)
        .sum();
    assert_close(0.3 + moved, play.reds().satisfaction);
}

#[test]
fn its_size_changes_neither_the_story_nor_the_state() {
    let [small, large] = [10, 1_000_000].map(|size| {
        let mut play = show(|reds| reds.size = Some(size)).play();
        play.trade(varied(3));
        play
    });
    assert_eq!((small.world.hash(), &small.events), (large.world.hash(), &large.events));
    assert_eq!(small.world.spectator("reds", 9), large.world.spectator("reds", 9));
    assert_eq!(small.world.spectator("reds", 10).unwrap_err().kind(), ErrorKind::BadValue);
}

#[test]
fn it_goes_on_across_a_save_and_under_a_new_key() {
    let mut play = wishing();
    let mut loaded = Play::of(World::load(&play.world.save().unwrap()).unwrap());
    assert_eq!(play.trade(varied(4)), loaded.trade(varied(4)));

    let mut edited = show(|reds| reds.was = Some("reds".into()));
    let reds = edited.0.audiences.remove("reds").unwrap();
    edited.0.audiences = [("crimsons".into(), reds)].into();
    assert_eq!(loaded.world.reload(&edited.0).unwrap()[0].key, "blues");
    assert_close(loaded.world.audience("crimsons").unwrap().satisfaction, play.reds().satisfaction);
}

#[test]
fn its_mistakes_are_all_named() {
    let scene = show(|reds| {
        reds.favours.push("gorm".into());
        reds.wishes = vec!["haevy".into()];
        reds.size = Some(0);
    });
    let problems = scene.0.check();
    assert!(
        problems.len() == 3
            && problems.iter().any(|one| one.message.contains("did you mean \"heavy\"")),
        "{problems:?}"
    );
}
