//! The bundled scenes: their feelings come from the model, and change with traits and bonds.

use camarade::{EventKind, Personality, Scenario, Stage};
use camarade_games::{GameEventKind, Setup, Told};

const SEEDS: std::ops::Range<u64> = 0..40;

/// What happened and when, in words such as "Rua starts thrust" and "Gorm feels fear".
#[derive(Debug)]
struct Story(Vec<(u64, String)>);

impl Story {
    fn of(scene: &str, seed: u64, change: impl Fn(&mut Scenario)) -> Self {
        let mut setup = Setup::bundled(scene).unwrap();
        change(setup.scenario_mut());
        let mut play = setup.start(seed).unwrap();
        play.advance(std::time::Duration::from_secs(90));
        assert!(play.is_over(), "{scene} does not end on seed {seed}");
        let events = play.events();
        let world = play.world();
        let tell = |told: &Told| {
            let (who, verb, what) = match told {
                Told::World(event) => match event.kind {
                    EventKind::Felt { who, emotion, .. } => (who, "feels", emotion.name().into()),
                    EventKind::Stage { who, action, stage, success, .. } => {
                        let verb = match (stage, success) {
                            (Stage::Intend, _) => "starts",
                            (Stage::Cancelled, _) => "cancels",
                            (Stage::Outcome, Some(true)) => "lands",
                            (Stage::Outcome, _) => "misses",
                            _ => return None,
                        };
                        (who, verb, world.action_key(action).into())
                    }
                    _ => return None,
                },
                Told::Game(event) => match event.kind {
                    GameEventKind::Smiled { who, level, .. } => {
                        (who, "smiles", serde_json::to_string(&level).unwrap().replace('"', ""))
                    }
                    _ => return None,
                },
            };
            Some((told.time_ms(), format!("{} {verb} {what}", world.name(who))))
        };
        Self(events.iter().filter_map(tell).collect())
    }

    fn plain(scene: &str, seed: u64) -> Self {
        Self::of(scene, seed, |_| {})
    }

    fn with(scene: &str, seed: u64, key: &str, value: &str) -> Self {
        Self::of(scene, seed, |scenario| scenario.set(key, value).unwrap())
    }

    fn recast(scene: &str, seed: u64, who: &str, change: impl Fn(&mut Personality)) -> Self {
        Self::of(scene, seed, |all| {
            let traits = &mut all.characters.get_mut(who).unwrap().personality;
            let mut personality = traits.or_average();
            change(&mut personality);
            *traits = personality.into();
        })
    }

    /// The beats that hold these words, without immediate repeats.
    fn beats(&self, words: &[&str]) -> Vec<&str> {
        let beats = self.0.iter().map(|(_, beat)| beat.as_str());
        let mut beats: Vec<_> = beats.filter(|b| words.iter().any(|w| b.contains(w))).collect();
        beats.dedup();
        beats
    }

    fn deeds(&self) -> Vec<&str> {
        self.beats(&["starts", "cancels", "lands", "misses"])
    }

    fn when(&self, beat: &str) -> Option<u64> {
        self.0.iter().find(|(_, own)| own == beat).map(|(time_ms, _)| *time_ms)
    }

    fn has(&self, beat: &str) -> bool {
        self.when(beat).is_some()
    }
}

#[test]
fn the_bridge_is_felt_in_the_thesis_order_on_any_seed() {
    let order = [
        "Bob feels confidence",
        "Hanna feels fear",
        "Bob feels confidence",
        "Bob lands cross",
        "Bob feels happiness",
        "Hanna feels relief",
        "Hanna lands cross",
        "Hanna feels happiness",
        "Bob feels happiness",
    ];
    for seed in SEEDS {
        assert_eq!(Story::plain("bridge", seed).beats(&["feels", "lands"]), order, "seed {seed}");
    }
}

#[test]
fn the_duel_is_felt_in_the_thesis_order_on_any_seed() {
    let order = [
        "Rua feels confidence",
        "Gorm feels fear",
        "Gorm cancels overhead",
        "Rua misses thrust",
        "Gorm feels relief",
        "Rua feels anger",
        "Rua misses swing",
        "Rua feels fear",
        "Gorm lands strike",
        "Rua feels sadness",
        "Rua lands fall",
        "Gorm feels happiness",
    ];
    for seed in SEEDS {
        let story = Story::plain("duel", seed);
        let beats = story.beats(&["feels", "cancels", "misses", "lands strike", "lands fall"]);
        assert_eq!(beats, order, "seed {seed}");
    }
}

#[test]
fn a_calm_hanna_crosses_unafraid() {
    for seed in SEEDS {
        let story = Story::recast("bridge", seed, "Hanna", |hers| hers.neuroticism = 15.0);
        assert!(story.has("Hanna lands cross"), "{story:?}");
        assert!(!story.has("Hanna feels fear") && !story.has("Hanna feels relief"), "{story:?}");
    }
}

#[test]
fn an_anxious_bob_sets_out_afraid() {
    for seed in SEEDS {
        let story = Story::recast("bridge", seed, "Bob", |his| his.neuroticism = 95.0);
        assert_eq!(story.beats(&["feels"])[0], "Bob feels fear");
    }
}

#[test]
fn a_hanna_who_dislikes_bob_neither_follows_nor_is_relieved() {
    for seed in SEEDS {
        let story = Story::of("bridge", seed, |scenario| {
            let hers = scenario.bonds.iter_mut().find(|bond| bond.from == "Hanna").unwrap();
            hers.attraction = Some(-60.0);
        });
        assert!(story.has("Bob lands cross"), "{story:?}");
        assert!(!story.has("Hanna starts cross") && !story.has("Hanna feels relief"), "{story:?}");
    }
}

#[test]
fn a_fearless_gorm_does_not_block_and_falls() {
    for seed in SEEDS {
        let story = Story::recast("duel", seed, "Gorm", |his| his.neuroticism = 0.0);
        assert!(!story.has("Gorm feels fear") && !story.has("Gorm starts block"), "{story:?}");
        assert!(story.has("Gorm lands fall") && story.has("Rua feels happiness"), "{story:?}");
    }
}

#[test]
fn a_timid_rua_dodges_instead_of_thrusting() {
    for seed in SEEDS {
        let story = Story::recast("duel", seed, "Rua", |hers| hers.neuroticism = 95.0);
        assert!(!story.has("Rua starts thrust") && story.has("Rua starts dodge"), "{story:?}");
    }
}

#[test]
fn a_gorm_who_hates_rua_relishes_the_blow_itself() {
    let story = Story::with("duel", 1, "start.attraction", "-80");
    assert_eq!(story.when("Gorm feels happiness"), story.when("Gorm lands strike"));
}

#[test]
fn only_staging_brings_feelings_before_the_first_outcome() {
    for (scene, seed) in SEEDS.flat_map(|seed| [("bridge", seed), ("duel", seed)]) {
        let feels_first =
            |story: &Story| story.beats(&["feels", "lands", "misses"])[0].contains("feels");
        let atomic = Story::with(scene, seed, "model.staging", "atomic");
        assert!(feels_first(&Story::plain(scene, seed)) && !feels_first(&atomic), "{atomic:?}");
        assert_eq!(atomic.beats(&["fear", "confidence", "relief"]), [""; 0]);
        assert!(atomic.has("Gorm feels happiness") || atomic.has("Hanna feels happiness"));
    }
}

#[test]
fn the_same_things_are_done_with_atomic_actions_and_with_no_feelings() {
    for (scene, seed) in SEEDS.flat_map(|seed| [("bridge", seed), ("duel", seed)]) {
        let usual = Story::plain(scene, seed);
        let numb = Story::with(scene, seed, "model.feelings", "off");
        assert_eq!(Story::with(scene, seed, "model.staging", "atomic").deeds(), usual.deeds());
        assert_eq!(numb.deeds(), usual.deeds());
        assert_eq!(numb.beats(&["feels"]), [""; 0]);
    }
}

#[test]
fn mistimed_tells_the_same_story_at_other_moments() {
    let feelings = |story: &Story| {
        let mut felt =
            Vec::from_iter(story.0.iter().filter(|(_, beat)| beat.contains("feels")).cloned());
        felt.sort_by(|a, b| a.1.cmp(&b.1));
        felt.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()
    };
    for (scene, seed) in SEEDS.flat_map(|seed| [("bridge", seed), ("duel", seed)]) {
        let usual = Story::plain(scene, seed);
        let mistimed = Story::with(scene, seed, "model.staging", "mistimed");
        assert_eq!(mistimed.deeds(), usual.deeds());
        let ((times, felt), (late, shown)) = (feelings(&usual), feelings(&mistimed));
        assert_eq!(felt, shown);
        assert!(times.iter().zip(&late).all(|(time, late)| late > time), "{mistimed:?}");
    }
}

#[test]
fn poppy_smiles_and_loses_while_spike_barely_smiles_under_both_gains() {
    for (gain, seed) in SEEDS.flat_map(|seed| [("sign-safe", seed), ("paper", seed)]) {
        let story = Story::with("smile-simulation", seed, "model.gain", gain);
        let smiles = ["Poppy smiles small", "Poppy smiles uncontrolled", "Spike smiles small"];
        assert_eq!(story.beats(&["smiles"]), smiles, "{gain}, seed {seed}");
        let [first, second] = [13_000..18_000, 25_000..32_000];
        for (smile, strike) in smiles.into_iter().zip([&first, &second, &second]) {
            assert!(strike.contains(&story.when(smile).unwrap()), "{gain}: {story:?}");
        }
    }
}

#[test]
fn a_spike_with_poppys_temper_loses_too() {
    let story = Story::recast("smile-simulation", 1, "Spike", |his| {
        (his.extraversion, his.neuroticism) = (75.0, 45.0);
    });
    assert!(story.has("Spike smiles uncontrolled"));
}
