//! The three group models, and the presets.

use camarade::Trait::{Conscientiousness, Neuroticism, Openness};
use camarade::{Command, ErrorKind, EventKind, Preset, Setting, Trait};

use crate::scene::*;

fn at_work(model: &str) -> Scene {
    Scene::of(FIVE)
        .model(model)
        .task("chores")
        .set("motivation.work", "20s")
        .set("motivation.selfish", "1m")
}

fn story(scene: &Scene) -> Vec<String> {
    let mut story = scene.play().wait(3 * MINUTE).story();
    let kinds = ["stage", "remarked", "proposed", "voted", "decided"]
        .map(|kind| format!(r#""type":"{kind}""#));
    story.retain(|event| kinds.iter().any(|kind| event.contains(kind)));
    story
}

fn thefts(play: &Play) -> u32 {
    FIVE.iter().map(|who| play.counts(who).selfish).sum()
}

fn setting(scene: &Scene, key: &str) -> String {
    scene.play().world.settings().into_iter().find(|setting| setting.key == key).unwrap().value
}

fn preset(name: &str) -> Scene {
    let mut scene = Scene::of(FIVE).task("tunnel");
    scene.0.preset = Some(name.into());
    scene
}

#[test]
fn only_five_factor_members_act_selfishly() {
    for model in MODELS {
        assert_eq!(
            thefts(at_work(model).play().wait(10 * MINUTE)) > 0,
            model == "five-factor",
            "{model}"
        );
    }
}

#[test]
fn the_classic_model_takes_no_notice_of_three_of_the_traits() {
    let plain = preset("sgd").task("chores");
    for which in Trait::ALL {
        let is_ignored = [Openness, Conscientiousness, Neuroticism].contains(&which);
        assert_eq!(
            story(&plain.clone().with("ann", which, 100.0)) == story(&plain),
            is_ignored,
            "{which:?}"
        );
    }
}

#[test]
fn without_a_model_traits_change_nothing() {
    let plain = preset("c1").task("chores");
    let unusual =
        Trait::ALL.into_iter().fold(plain.clone(), |scene, which| scene.with("ann", which, 100.0));
    assert_eq!(story(&unusual), story(&plain));
}

#[test]
fn without_a_model_the_group_works_but_nobody_remarks_and_no_bond_moves() {
    let mut play =
        at_work("none").skilled("ann", 1.0).after(Command::did("ann", "praise").to("bo"));
    play.wait(10 * MINUTE);
    assert!(play.world.group_counts(play.team()).unwrap().tasks > 0);
    assert_eq!(
        play.count(|kind| matches!(
            kind,
            EventKind::Remarked { .. } | EventKind::BondChanged { .. }
        )),
        0.0
    );
    assert_eq!(play.influence("ann", "bo"), 0.0);
    assert_close(play.position("bo", "ann"), 20.0);
}

#[test]
fn a_classic_onlookers_own_influence_stays_as_it_is() {
    let play = Scene::still(TRIO).model("classic").after(Command::did("ann", "mend"));
    assert_eq!(play.influence("bo", "ann"), 0.0);
}

#[test]
fn a_group_gets_work_done_under_every_preset() {
    for name in Preset::ALL.iter().map(Preset::name) {
        let done = preset(name).total(3, |play| {
            play.wait(20 * MINUTE);
            play.world.group_counts(play.team()).unwrap().tasks.into()
        });
        assert!(done > 0.0, "{name}");
    }
}

#[test]
fn the_papers_presets_choose_their_model_and_turn_our_additions_off() {
    let models = [
        ("sgd", "classic"),
        ("sgd-five-factor", "five-factor"),
        ("c1", "none"),
        ("c2", "classic"),
        ("c3", "classic"),
    ];
    for (name, model) in models {
        let values = [
            "model.group",
            "bond.easing",
            "bond.first_impression",
            "group.scaling",
            "vote.count_speakers",
        ];
        assert_eq!(values.map(|key| setting(&preset(name), key)), [model, "0", "0", "off", "off"]);
    }
}

#[test]
fn the_third_condition_starts_in_dislike() {
    assert_eq!(preset("c3").play().attraction("ann", "bo"), -60.0);
    assert_eq!(preset("c2").play().attraction("ann", "bo"), 0.0);
}

#[test]
fn a_scenarios_own_setting_wins_over_its_preset() {
    assert_eq!(preset("c3").set("start.attraction", 10.0).play().attraction("ann", "bo"), 10.0);
}

#[test]
fn a_misspelt_preset_is_refused_with_the_nearest_name() {
    let error = Preset::named("sgd-five-facter").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnknownName);
    assert!(error.to_string().contains("\"sgd-five-factor\""), "{error}");
}

#[test]
fn a_world_runs_and_reloads_with_its_settings_at_the_ends_of_their_ranges() {
    let settings = Setting::defaults();
    for seed in 0..12 {
        let (mut random, mut scene) = (camarade::Random::new(seed), Scene::lively());
        for setting in &settings {
            let Some((low, high)) = setting.range.split_once(" to ") else { continue };
            let end = if random.chance(0.5) { low } else { high };
            if random.chance(0.5) {
                // Curves and tables of weights are not set by one number, and refuse it.
                scene.0.set(setting.key, end).ok();
            }
        }
        let mut play = scene.model(SOCIAL_MODELS[seed as usize % 2]).seeded(seed);
        play.submit(Command::did("ann", "insult").to("bo")).wait(20_000).reload().wait(20_000);
        assert!(play.position("ann", "bo") > 0.0 && play.attraction("bo", "ann").abs() <= 100.0);
    }
}
