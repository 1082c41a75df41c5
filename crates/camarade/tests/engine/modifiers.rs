//! Tags, axes, modifiers, bands and tooltips.

use std::time::Duration;

use camarade::{Command, EventKind, Gauge, Period, Stop};

use crate::party::*;
use crate::scene::*;

#[test]
fn rules_and_lines_read_tags_axes_values_and_bands() {
    let when = r#"["tag.sick", "tag.spouse(other)", "axis.loyalty > 5", "axis.romance(other) > 5", "value.mercy > 0", "band.attraction(other) == fond"]"#;
    let scene = party().toml(&format!(
        "rules.dote = {{ on = 'nudge', when = {when}, does = 'praise', to = 'other' }}
        lines.dote = {{ on = 'nudge', when = {when}, text = 'Dear {{other}}.' }}"
    ));
    let needs = [
        Command::tag("ann", "sick", true),
        Command::tag_bond("ann", "bo", "spouse", true),
        Command::set(Gauge::of("ann", "loyalty"), 6.0),
        Command::set(Gauge::between("ann", "bo", "romance"), 6.0),
        Command::set(Gauge::of("ann", "mercy"), 0.5),
    ];
    for lacking in 0..=needs.len() {
        let mut play = scene.play();
        for (_, need) in needs.iter().enumerate().filter(|(index, _)| *index != lacking) {
            play.submit(need.clone());
        }
        play.submit(Command::cue_with("ann", "nudge", "bo"));
        let has_all = lacking == needs.len();
        assert_eq!(!play.stages("ann", "praise").is_empty(), has_all);
        assert_eq!(play.spoken() == ["Dear bo."], has_all);
    }
}

#[test]
fn a_standing_modifier_comes_and_goes_with_its_tag() {
    let mut scene = party().likes("ann", "bo", 5.0);
    scene.bond("ann", "bo").tags.push("spouse".into());
    let mut play = scene.play();
    play.submit(Command::tag_bond("ann", "bo", "spouse", true)).wait(100 * DAY);
    assert_eq!(play.rows(&liking()), [("married", 1, 30.0), ("earlier", 0, 5.0)]);
    assert_eq!((play.attraction("ann", "bo"), play.attraction("bo", "ann")), (35.0, 0.0));
    assert_eq!(play.submit(Command::tag_bond("ann", "bo", "spouse", false)).value(&liking()), 5.0);
    let stress = Gauge::of("ann", "stress");
    assert_eq!(play.submit(Command::tag("ann", "sick", true)).wait(DAY).value(&stress), 20.0);
}

#[test]
fn a_timed_modifier_counts_down_and_ends_on_the_millisecond_across_a_save() {
    let mut play = party().play();
    play.submit(Command::modify("ann", "jilted").towards("bo")).wait(4 * DAY).reload();
    assert_eq!(play.world.explain(&liking()).unwrap().rows[0].time_left_ms, Some(6 * DAY));
    assert_eq!(play.wait(6 * DAY - 1).attraction("ann", "bo"), -15.0);
    assert_eq!(play.wait(1).attraction("ann", "bo"), 0.0);
    assert_eq!(play.rows(&liking()), []);
}

#[test]
fn modifiers_stack_up_to_their_limit_with_falloff() {
    let mut play = party().play();
    let gift = Command::modify("ann", "gift").towards("bo");
    assert_eq!(
        [(); 4].map(|()| play.submit(gift.clone()).wait(1_000).value(&liking())),
        [8.0, 12.0, 14.0, 14.0]
    );
    assert_eq!(play.rows(&liking()), [("gift", 3, 14.0)]);
    assert_eq!(play.wait(3 * DAY - 3_000).value(&liking()), 12.0);
    assert_eq!(play.submit(Command::unmodify("ann", "gift").towards("bo")).value(&liking()), 0.0);
}

#[test]
fn a_modifier_that_does_not_stack_is_renewed() {
    let (mut play, mood) = (party().play(), Gauge::mood("ann"));
    play.submit(Command::modify("ann", "cold")).wait(DAY / 4);
    play.submit(Command::modify("ann", "cold").scaled(2.0)).wait(DAY / 2 - 1);
    assert_eq!(play.rows(&mood), [("cold", 1, -0.5)]);
    assert_eq!(play.wait(1).value(&mood), 0.0);
}

#[test]
fn a_modifier_cut_off_by_the_range_leaves_no_mark() {
    let mut play =
        party().likes("ann", "bo", 90.0).with("ann", camarade::Trait::Neuroticism, 90.0).play();
    play.submit(Command::tag_bond("ann", "bo", "spouse", true));
    assert_eq!(play.rows(&liking()).last(), Some(&("limit", 0, -20.0)));
    assert_eq!(play.submit(Command::tag_bond("ann", "bo", "spouse", false)).value(&liking()), 90.0);
    let nerves = |play: &Play| play.world.personality(play.id("ann")).unwrap().neuroticism;
    assert_eq!(nerves(play.submit(Command::modify("ann", "cursed"))), 100.0);
    assert_eq!(nerves(play.submit(Command::unmodify("ann", "cursed"))), 90.0);
}

#[test]
fn a_band_is_entered_at_its_edge_and_never_flickers() {
    let mut play = party().play();
    assert!(play.submit(Command::set(liking(), -24.99)).crossings("attraction").is_empty());
    for value in [-25.0, -24.0, -26.0, -23.0, -25.0, -24.0] {
        play.submit(Command::set(liking(), value)).reload();
    }
    assert_eq!(play.world.band(&liking()), Ok(Some("wary")));
    play.submit(Command::set(liking(), -60.0)).submit(Command::set(liking(), 30.0));
    assert_eq!(play.crossings("attraction"), ["wary", "gone", "wary", "civil", "fond"]);
}

#[test]
fn a_fading_gauge_leaves_each_band_once_and_then_costs_nothing() {
    let mut play = party().play();
    play.submit(Command::set(Gauge::of("ann", "stress"), 90.0));
    play.submit(Command::set(Gauge::mood("ann"), -0.9));
    assert_eq!(play.world.advance_within(Duration::from_millis(30 * DAY), 20), Stop::Done);
    assert_eq!(play.listen().crossings("stress"), ["strained", "breaking", "strained", ""]);
    assert_eq!(play.crossings("mood"), ["low", ""]);
}

#[test]
fn a_band_is_a_cue_for_rules() {
    let scene =
        party().toml("rules.quit = { on = 'band', about = 'gone', does = 'insult', to = 'other' }");
    assert_eq!(scene.after(Command::set(liking(), -49.0)).stages("ann", "insult"), []);
    assert!(scene.after(Command::set(liking(), -50.0)).attraction("bo", "ann") < 0.0);
}

#[test]
fn a_tooltip_sums_by_key_stays_short_and_keeps_the_latest() {
    let mut play = party().play();
    for _ in 0..3 {
        play.submit(Command::add(liking(), -5.0).because("lied"));
    }
    assert_eq!(play.rows(&liking()), [("lied", 3, -15.0)]);
    for number in (1..=20).rev() {
        play.submit(
            Command::add(liking(), f64::from(number) / 4.0).because(format!("key{number}")),
        );
    }
    let rows = play.rows(&liking());
    assert!(
        rows.len() <= 6 && rows.contains(&("key1", 1, 0.25)) && rows.contains(&("lied", 3, -15.0))
    );
    let gold = Gauge::of("ann", "gold");
    play.submit(Command::add(gold.clone(), 5.0).because("wages"));
    assert_eq!(play.rows(&gold), [("earlier", 0, 500.0), ("wages", 1, 5.0)]);
}

#[test]
fn tooltips_add_up_and_read_the_same_when_freshly_loaded() {
    // With no bands or modifiers, bonds and moods are kept in a plainer way.
    for scene in [Scene::lively(), Scene::lively().with_gauges()] {
        let mut play = scene.play();
        play.wait(3 * MINUTE).submit(Command::skip(Period::from(Duration::from_secs(20))));
        let mut loaded = play.clone();
        loaded.reload();
        for gauge in
            FIVE[1..].iter().flat_map(|who| [Gauge::attraction(*who, "ann"), Gauge::mood(*who)])
        {
            assert!(!play.rows(&gauge).is_empty(), "{gauge:?}");
            assert_eq!(play.world.explain(&gauge), loaded.world.explain(&gauge));
        }
    }
}

#[test]
fn a_scenario_with_no_bands_gets_no_events_of_them() {
    let mut play = Scene::lively().play();
    assert_eq!(
        play.wait(3 * MINUTE).count(|kind| matches!(kind, EventKind::BandChanged { .. })),
        0.0
    );
    assert!(FIVE.iter().all(|who| play.memory_keys(who).is_empty()));
}
