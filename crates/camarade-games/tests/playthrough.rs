//! The promises that a playthrough keeps, with a game and without.

use std::time::Duration;

use camarade::{Command, Scenario, World};
use camarade_author::cast::Cast;
use camarade_games::{BUNDLED, Error, Playthrough, Setup, Told};

const MINUTE: Duration = Duration::from_secs(60);

const RAFT: &str = r#"
format = 1
[characters.mara]
skills = { axe = 0.8 }
[characters.tom]
skills = { rope = 0.8 }
[groups.crew]
members = ["mara", "tom"]
task = "raft"
[actions.fell_a_tree]
means = "facilitate_problem"
skill = "axe"
odds = 0.7
stages = { intend = "777ms", commit = "1s" }
[actions.lash_the_logs]
means = "facilitate_problem"
skill = "rope"
[tasks.raft]
steps = ["fell_a_tree", "fell_a_tree", "lash_the_logs"]
"#;

fn perfect_circle() -> Setup {
    Setup::bundled("perfect-circle").unwrap()
}

fn scenario(text: &str) -> Scenario {
    camarade_author::scenario::read("test.toml", text).unwrap()
}

fn cast(text: &str) -> Cast {
    Cast::read("cast.csv", text.as_bytes(), None).unwrap()
}

fn finish(mut play: Playthrough, step: Duration) -> (Playthrough, Vec<Told>) {
    let mut told = Vec::new();
    while !play.is_over() {
        assert!(Duration::from_millis(play.world().time_ms()) < play.time_limit());
        play.advance(step);
        told.extend(play.events());
    }
    (play, told)
}

#[test]
fn every_bundled_scenario_starts() {
    for name in BUNDLED {
        Setup::bundled(name).unwrap().start(1).unwrap();
    }
    assert!(Setup::bundled("perfect").is_none());
}

#[test]
fn the_end_is_the_same_at_any_step_and_time_stands_still_there() {
    for setup in [perfect_circle(), Setup::from_scenario(scenario(RAFT))] {
        let (mut long, told) = finish(setup.start(3).unwrap(), 600 * MINUTE);
        assert!(told.is_sorted_by_key(Told::time_ms));
        for step in [Duration::from_nanos(6_944_444), Duration::from_millis(1_234)] {
            let (short, same) = finish(setup.start(3).unwrap(), step);
            assert_eq!((short.hash(), &same), (long.hash(), &told));
        }
        let end = long.hash();
        long.advance(MINUTE);
        assert_eq!(long.hash(), end);
    }
}

#[test]
fn ten_minutes_equal_four_saved_and_six() {
    let setup = perfect_circle().endless(true);
    let (mut whole, mut first) = (setup.start(5).unwrap(), setup.start(5).unwrap());
    whole.advance(10 * MINUTE);
    first.advance(4 * MINUTE);
    let mut second = Playthrough::load(&first.save().unwrap()).unwrap();
    assert_eq!(second.hash(), first.hash());
    second.set_endless(true);
    second.advance(6 * MINUTE);
    assert_eq!((second.hash(), second.events()), (whole.hash(), whole.events()));
}

#[test]
fn a_finished_simulation_goes_on_dealing_once_endless() {
    let (play, _) = finish(perfect_circle().start(1).unwrap(), MINUTE);
    let mut play = Playthrough::load(&play.save().unwrap()).unwrap();
    let group = play.world().group("0").unwrap();
    assert_eq!((play.is_over(), play.games(group)), (true, 4));
    play.set_endless(true);
    play.advance(MINUTE);
    play.set_endless(false);
    assert_eq!(finish(play, MINUTE).0.games(group), 8);
}

#[test]
fn with_no_game_the_hash_is_the_bare_worlds() {
    let mut world = World::new(&scenario(RAFT), 7).unwrap();
    let mut play = Setup::from_scenario(scenario(RAFT)).endless(true).start(7).unwrap();
    world.advance(30 * MINUTE);
    play.advance(30 * MINUTE);
    assert_eq!(play.hash(), world.hash());
    assert_eq!(Playthrough::load(&world.save().unwrap()).unwrap().hash(), world.hash());
    let crew = world.group("crew").unwrap();
    assert_eq!((play.games(crew), play.score(crew)), (1, None));
}

#[test]
fn another_games_save_is_refused() {
    let save = World::new(&scenario(RAFT), 7).unwrap().save_with(b"chess").unwrap();
    assert_eq!(Playthrough::load(&save).unwrap_err(), Error::UnknownGame);
}

#[test]
fn a_tables_groups_each_take_the_task() {
    let table = "group,name,O,C,E,A,N,skill_song\nx,Al,50,50,50,50,50,1\nx,Bo,50,50,50,50,50,\n\
                 y,Al,50,50,50,50,50,\ny,Cy,50,50,50,50,50,";
    let setup = Setup::from_scenario(scenario(RAFT)).with_cast(&cast(table)).unwrap();
    assert!(setup.warnings()[0].contains("\"song\""));
    let (play, _) = finish(setup.start(1).unwrap(), MINUTE);
    let world = play.world();
    assert_eq!(world.groups().map(|group| play.games(group)).collect::<Vec<_>>(), [1, 1]);
    let axes = ["y/Al", "y/Cy"].map(|key| world.skill(world.character(key).unwrap(), "axe"));
    assert_eq!(axes.into_iter().filter(|level| *level != Ok(0.0)).count(), 1);
}

#[test]
fn a_scenario_with_a_script_refuses_another_cast() {
    let scripted = format!("{RAFT}[[script]]\nat = \"1s\"\nwho = \"tom\"\ndoes = \"fell_a_tree\"");
    let table = cast("name,O,C,E,A,N\nAl,50,50,50,50,50\nBo,50,50,50,50,50");
    let refusal = Setup::from_scenario(scenario(&scripted)).with_cast(&table).unwrap_err();
    assert!(refusal.to_string().contains("script"));
}

#[test]
fn the_game_survives_the_users_commands() {
    let mut play = perfect_circle().start(2).unwrap();
    play.advance(MINUTE);
    play.submit(Command::alarm(MINUTE, 0)).unwrap();
    play.submit(Command::remove_character("0/Ema")).unwrap();
    play.submit(Command::start("0/Ana", "sell").on_subject(u32::MAX).or_queue()).unwrap();
    let (play, _) = finish(play, MINUTE);
    assert_eq!(play.games(play.world().group("0").unwrap()), 4);
}
