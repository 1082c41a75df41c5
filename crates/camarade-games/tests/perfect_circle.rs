//! Perfect Circle as groups play it.

use camarade::{Event, EventKind, Preset};
use camarade_author::cast::Cast;
use camarade_games::{Error, GameEvent, GameEventKind, Playthrough, Setup, Told};

const HEADER: &str = "group,name,O,C,E,A,N";
const RED: [&str; 3] = ["red,Al,90,20,70,40,60", "red,Bo,60,80,30,70,20", "red,Cy,70,60,60,80,40"];
const BLUE: [&str; 2] = ["blue,Al,90,20,70,40,60", "blue,Di,50,50,80,20,80"];

fn perfect_circle() -> Setup {
    Setup::bundled("perfect-circle").unwrap()
}

fn with_table(header: &str, rows: &[&str]) -> Result<Setup, Error> {
    let text = format!("{header}\n{}", rows.join("\n"));
    let scale = Some("0..100".parse().unwrap());
    perfect_circle().with_cast(&Cast::read("cast.csv", text.as_bytes(), scale).unwrap())
}

fn played(setup: &Setup, seed: u64) -> Playthrough {
    let mut play = setup.start(seed).unwrap();
    play.advance(play.time_limit());
    assert!(play.is_over());
    play
}

/// What a group said and when, line by line.
fn transcript(play: &mut Playthrough, group: &str) -> Vec<(u64, String, String)> {
    let group = play.world().group(group).ok();
    let told = play.events().into_iter();
    let lines = told.filter_map(|told| match told {
        Told::World(Event { kind: EventKind::Said(said), time_ms, .. }) if said.group == group => {
            Some((time_ms, play.world().line_key(said.line).into(), play.text(&said)))
        }
        _ => None,
    });
    lines.collect()
}

#[test]
fn a_group_plays_the_same_alone_as_among_others() {
    let mut alone = played(&with_table(HEADER, &RED).unwrap(), 4);
    let mut among = played(&with_table(HEADER, &[&BLUE[..], &RED].concat()).unwrap(), 4);
    let score = |play: &Playthrough| play.score(play.world().group("red").unwrap());
    assert_eq!(score(&alone), score(&among));
    assert_eq!(transcript(&mut alone, "red"), transcript(&mut among, "red"));
}

#[test]
fn the_order_of_rows_changes_nothing() {
    let hash = |rows: &[&str]| played(&with_table(HEADER, rows).unwrap(), 2).hash();
    assert_eq!(
        hash(&[RED[0], RED[1], RED[2], BLUE[0], BLUE[1]]),
        hash(&[BLUE[1], RED[2], RED[0], BLUE[0], RED[1]])
    );
}

#[test]
fn names_with_a_slash_stay_apart() {
    let rows = ["a/b,c", "a/b,d", "a,b/c", "a,b%2Fc"].map(|row| format!("{row},50,50,50,50,50"));
    let setup = with_table(HEADER, &rows.each_ref().map(String::as_str)).unwrap();
    let play = setup.start(1).unwrap();
    let world = play.world();
    assert_eq!(world.characters().len(), 4);
    assert_eq!(world.name(world.character("a/b%2Fc").unwrap()), "b/c");
}

#[test]
fn the_games_events_add_up_to_its_score_and_earnings() {
    let mut play = played(&with_table(HEADER, &BLUE).unwrap(), 1);
    let (mut score, mut coins, mut wanted, mut opened) = (0, 0, 0, 0);
    for told in play.events() {
        let Told::Game(GameEvent { kind, .. }) = told else { continue };
        match kind {
            GameEventKind::PortalDealt { needs, .. } => wanted = needs.len() as u32,
            GameEventKind::GemPlaced { left, .. } => {
                wanted -= 1;
                assert_eq!(left, wanted);
            }
            GameEventKind::GemSold { price, .. } => coins += price,
            GameEventKind::Restocked { points, .. } => score -= i64::from(points),
            GameEventKind::PortalOpened { points, portal, .. } => {
                (score, opened) = (score + i64::from(points), opened + 1);
                assert_eq!((wanted, portal), (0, opened));
            }
            _ => {}
        }
    }
    let group = play.world().group("blue").unwrap();
    let earned = play.world().characters().filter_map(|who| play.earnings(who, group));
    assert!(coins > 0);
    assert_eq!((earned.sum::<u32>(), play.score(group), opened), (coins, Some(score), 4));
}

#[test]
fn given_skills_are_kept_and_grow_and_the_rest_are_dealt() {
    let header = format!("{HEADER},skill_merge,skill_juggling");
    let rows = ["g,Al,50,50,50,50,50,0.3,1", "g,Bo,50,50,50,50,50,,"];
    let setup = with_table(&header, &rows).unwrap();
    assert!(setup.warnings()[0].contains("\"juggling\""));
    let als = |play: Playthrough| {
        let al = play.world().character("g/Al").unwrap();
        ["merge", "split"].map(|skill| play.world().skill(al, skill).unwrap())
    };
    assert_eq!(als(setup.start(1).unwrap()), [0.3, 0.0]);
    let [merge, split] = als(played(&setup, 1));
    assert!(merge > 0.5 && split == 0.0);
}

#[test]
fn a_group_that_lacks_an_ability_is_refused_by_name() {
    let header = format!("{HEADER},skill_merge,skill_split");
    let rows = ["g,Al,50,50,50,50,50,0.3,", "g,Bo,50,50,50,50,50,,1"];
    let refusal = with_table(&header, &rows).unwrap_err().to_string();
    assert!(refusal.contains("group \"g\" can reshape or transmute"), "{refusal}");
}

#[test]
fn every_preset_plays_through() {
    for preset in Preset::ALL {
        let mut setup = perfect_circle();
        setup.scenario_mut().apply_preset(preset.name()).unwrap();
        played(&setup, 1);
    }
}

#[test]
fn extreme_casts_play_through() {
    for (size, level) in [(2, 0), (2, 100), (5, 0), (5, 100), (30, 50)] {
        let traits = format!(",{level}").repeat(5);
        let rows: Vec<_> = (0..size).map(|row| format!("g,m{row}{traits}")).collect();
        played(&with_table(HEADER, &Vec::from_iter(rows.iter().map(String::as_str))).unwrap(), 1);
    }
}

#[test]
fn lines_are_filled_in_and_seldom_repeat_within_ten() {
    let lines = transcript(&mut played(&perfect_circle(), 1), "0");
    assert!(lines.len() > 300);
    assert_eq!(lines.iter().find(|(_, _, text)| text.contains('{')), None);
    let repeats = lines.windows(11).filter(|run| run[..10].iter().any(|line| line.1 == run[10].1));
    assert!(repeats.count() * 200 < lines.len());
}

#[test]
fn a_line_uses_only_the_slots_that_its_cue_fills() {
    for (key, set) in &perfect_circle().scenario().lines {
        let about = set.about.as_deref().unwrap_or_default();
        let slots: &[&str] = match (set.on.as_str(), about) {
            (_, "sell") => &["gem", "price"],
            ("propose" | "passed" | "rejected" | "success" | "failure", _) => &["step", "gem"],
            (
                "agree" | "join" | "disagree" | "sees_intend" | "sees_success" | "sees_failure",
                _,
            )
            | (_, "plan") => &["step", "gem", "other"],
            (_, "taking_sides") => &["other", "target"],
            ("portal_dealt" | "portal_opened" | "shattered", _) => &[],
            _ => &["other"],
        };
        for text in set.texts.values() {
            let mut used = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
            assert!(used.all(|slot| slots.contains(&slot)), "{key}: {text}");
        }
    }
}

#[test]
fn words_change_nobodys_fate() {
    let mut silent = perfect_circle();
    silent.scenario_mut().lines.clear();
    let deeds = |setup: &Setup| {
        let mut told = played(setup, 6).events();
        told.retain(|told| !matches!(told, Told::World(Event { kind: EventKind::Said(_), .. })));
        told
    };
    assert_eq!(deeds(&silent), deeds(&perfect_circle()));
}
