//! What rules and lines can read, and the manual's example of them.

use camarade::Emotion::{Anger, Fear, Sadness};
use camarade::{Basis, Command, Gauge, Topic, Trait};

use crate::drama::*;
use crate::scene::*;

/// Whether Ann follows a rule with this comparison when Bo nudges her, after these commands.
fn holds(comparison: &str, commands: &[Command]) -> bool {
    let mut play = drama(&format!(
        "rules.it = {{ on = 'nudge', when = ['{comparison}'], does = 'encourage', to = 'cy' }}
        tags = ['hurt']
        bond_tags = ['sworn']
        values = ['honour']
        axes.loyalty = {{}}
        bands.attraction = {{ fond = 30 }}
        actions.pick = {{ skill = 'locks', odds = 0.5 }}
        actions.rescue = {{ means = 'encourage', memorable = true }}"
    ))
    .play();
    commands.iter().for_each(|command| _ = play.submit(command.clone()).wait(400));
    play.submit(Command::cue_with("ann", "nudge", "bo")).counts("ann").encourage > 0
}

#[test]
fn a_rule_can_compare_every_kind_of_quantity() {
    let own = |name, value| Command::set(Gauge::of("ann", name), value).into();
    let bond = |name, value| Command::set(Gauge::between("ann", "bo", name), value).into();
    let cases: Vec<(&str, Vec<Command>)> = vec![
        ("openness > 70", vec![own("openness", 80.0)]),
        (
            "neuroticism(other) <= 20",
            vec![Command::set(Gauge::of("bo", "neuroticism"), 20.0).into()],
        ),
        ("attraction(other) >= 40", vec![bond("attraction", 40.0)]),
        ("influence(bo) < -5", vec![bond("influence", -10.0)]),
        ("familiarity(someone) == 1", vec![bond("familiarity", 1.0)]),
        ("relationship(other) > 0.2", vec![bond("attraction", 50.0), bond("familiarity", 0.5)]),
        ("band.attraction(other) == fond", vec![bond("attraction", 40.0)]),
        ("standing > 1.05", vec![bond("influence", 100.0)]),
        ("mood < -0.3", vec![own("mood", -0.5)]),
        ("anger > 0.5", vec![make_feel("ann", Anger, 0.8)]),
        ("feeling == fear", vec![make_feel("ann", Fear, 0.8)]),
        ("sadness(other) > 0.5", vec![make_feel("bo", Sadness, 0.8)]),
        ("feeling(other) != neutral", vec![make_feel("bo", Sadness, 0.8)]),
        ("doing", vec![Command::start("ann", "wave").into()]),
        ("doing(other) == wave", vec![Command::start("bo", "wave").into()]),
        ("stage(other) == commit", vec![Command::start("bo", "parry").into()]),
        ("urge.smile > 2", vec![own("smile", 3.0)]),
        ("signal.health < 50", vec![Command::sense("ann", "health", 30.0)]),
        ("sensation.health == reward_worse", vec![Command::sense("ann", "health", 30.0)]),
        ("fact.alarm", vec![Command::set_fact("alarm", 1.0)]),
        ("skill.locks > 0.8", vec![Command::set_skill("ann", "locks", 0.9)]),
        ("tag.hurt(other)", vec![Command::tag("bo", "hurt", true).into()]),
        ("tag.sworn(other)", vec![Command::tag_bond("ann", "bo", "sworn", true).into()]),
        ("axis.loyalty > 10", vec![own("loyalty", 20.0)]),
        ("value.honour > 0.5", vec![own("honour", 1.0)]),
        ("remembers.rescue(other)", vec![Command::did("bo", "rescue").to("ann").into()]),
    ];
    for (comparison, commands) in cases {
        assert!(!holds(comparison, &[]) && holds(comparison, &commands), "{comparison}");
    }
    for always in ["other == bo", "other", "not target", "not player(other)", "luck < 1"] {
        assert!(holds(always, &[]), "{always}");
    }
    for never in ["other != bo", "attraction(target) <= 100", "approval", "not other"] {
        assert!(!holds(never, &[]), "{never}");
    }
}

#[test]
fn a_rule_knows_nothing_of_an_action_that_she_did_not_see() {
    assert!(!holds("doing(other)", &[Command::start("bo", "wave").seen_by(["cy"]).into()]));
}

#[test]
fn weights_add_up_and_the_highest_total_wins() {
    let scene = drama(
        "[rules]
        wave = { on = 'nudge', does = 'wave', weight = 1.0 }
        parry = { on = 'nudge', does = 'parry', weight = 0.6 }
        nervous = { on = 'nudge', does = 'parry', times = 'fear' }
        frozen = { on = 'nudge', does = 'parry', when = ['fear > 0.9'], weight = -5.0 }",
    );
    for (fear, chosen) in [(0.2, "wave"), (0.6, "parry"), (1.0, "wave")] {
        let mut play = scene.play();
        play.submit(make_feel("ann", Fear, fear)).submit(Command::cue("ann", "nudge"));
        assert_eq!(play.doing("ann").unwrap().0, chosen, "{fear}");
    }
}

#[test]
fn a_cooldown_is_each_characters_own_and_survives_a_save() {
    let rule = "rules.it = { on = 'nudge', does = 'gift', to = 'cy', cooldown = '10s' }";
    let mut play = drama(rule).after(Command::cue("ann", "nudge"));
    for (pause, gifts) in [(0, [1, 1]), (9_500, [2, 1])] {
        play.reload().wait(pause);
        play.submit(Command::cue("ann", "nudge")).submit(Command::cue("bo", "nudge"));
        assert_eq!(["ann", "bo"].map(|who| play.counts(who).encourage), gifts);
    }
}

#[test]
fn rules_whose_cue_has_not_come_are_never_weighed() {
    // Weighing a rule with a chance takes a draw, which would change her later choices.
    let live =
        "rules.live = { on = 'sees_success', about = 'gift', does = 'jibe', chance = 0.5 }\n";
    let idle = (0..300).map(|number| {
        let cue = ["'prod'", "'sees_failure'", "'sees_success', about = 'leap'"][number % 3];
        format!("rules.idle{number} = {{ on = {cue}, does = 'wave', chance = 0.5 }}\n")
    });
    let [few, many] = [live.to_owned(), idle.chain([live.into()]).collect()].map(|rules| {
        let mut play = drama(&rules).play();
        (0..20).for_each(|_| _ = play.submit(Command::did("ann", "gift").to("bo")).wait(1_000));
        play
    });
    assert!(few.story() == many.story() && !few.stages("bo", "jibe").is_empty());
    for reason in many.reasons.iter().filter(|reason| matches!(reason.topic, Topic::Choice { .. }))
    {
        assert!(matches!(reason.basis, Basis::Rule(rule) if many.world.rule_key(rule) == "live"));
    }
}

#[test]
fn feelings_signals_facts_and_thresholds_are_cues() {
    let scene = drama(
        "[lines]
        feels = { on = 'feels', about = 'anger', who = ['bo'], text = 'Watch it, {other}.' }
        sees = { on = 'sees_feeling', about = 'fear', who = ['cy'], text = 'Easy, {other}.' }
        senses = { on = 'senses', about = 'health', text = '{who} is hurt.' }
        fact = { on = 'fact', about = 'alarm', who = ['ann'], text = 'Run, {group}!' }
        band = { on = 'band', about = 'small', text = 'Heh.' }
        action = { on = 'sees_commit', who = ['cy'], text = '{other} will {action} at {target}.' }",
    );
    for (command, line) in [
        (Command::did("ann", "insult").to("bo").into(), "Watch it, ann."),
        (make_feel("ann", Fear, 0.8), "Easy, ann."),
        (Command::sense("bo", "health", 30.0), "bo is hurt."),
        (Command::set_fact("alarm", 1.0), "Run, team!"),
        (Command::set(Gauge::of("bo", "smile"), 3.0).into(), "Heh."),
        (Command::start("ann", "parry").to("bo").into(), "ann will parry at bo."),
    ] {
        assert_eq!(spoken(&scene.after(command)), [line]);
    }
}

#[test]
fn one_who_backs_out_by_a_rule_is_free_to_do_something_else() {
    let scene = drama(
        "[rules]
        go = { on = 'nudge', does = 'wave' }
        stop = { on = 'prod', cancels = true }
        next = { on = 'free', does = 'parry' }",
    );
    let mut play = scene.after(Command::cue("ann", "nudge"));
    assert_eq!(play.submit(Command::cue("ann", "prod")).wait(500).doing("ann").unwrap().0, "parry");
}

/// The first block of TOML on a page of the manual.
fn example(page: &str) -> Scene {
    Scene(
        toml::from_str(page.split("```toml").nth(1).unwrap().split("```").next().unwrap()).unwrap(),
    )
}

#[test]
fn the_manuals_example_of_rules_does_what_the_manual_says() {
    let scene = example(include_str!("../../../../docs/rules.md"));
    let mut play = scene.play();
    assert_eq!(spoken(play.wait(10_000)), ["Careful, Tom!", "Up you get, Tom."]);
    assert!(play.attraction("tom", "mara") > 0.0);
    assert!(spoken(scene.likes("mara", "tom", -60.0).play().wait(10_000)).is_empty());
}

#[test]
fn the_manuals_example_of_feelings_does_what_the_manual_says() {
    use camarade::Emotion::{Confidence, Happiness, Relief};
    let scene = example(include_str!("../../../../docs/feelings.md"));
    let arcs = |scene: &Scene| ["tom", "mara"].map(|who| emotions(scene.play().wait(10_000), who));
    assert_eq!(arcs(&scene), [[Confidence, Happiness], [Fear, Relief]]);
    assert_eq!(arcs(&scene.with("mara", Trait::Neuroticism, 10.0))[1], [Confidence, Happiness]);
}
