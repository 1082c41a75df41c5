//! Sessions driven by keys, and read from the screen.

use std::io::Write;
use std::time::Duration;

use camarade::CharacterId;
use clap::Parser;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Color;

use super::edits::Edits;
use super::session::Session;
use super::{Options, view};
use crate::watch::GLANCE;
use camarade::Gauge;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: Options,
}

impl Session {
    fn of(arguments: &[&str]) -> Self {
        Self::new(&Arguments::parse_from([&["play"], arguments].concat()).options).unwrap()
    }

    fn of_file(text: &str) -> Self {
        let mut file = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        Self::of(&[file.path().to_str().unwrap()])
    }

    fn wait(&mut self, ms: u64) {
        self.tick(Duration::from_millis(ms)).unwrap();
    }

    fn wait_until(&mut self, has_come: impl Fn(&Self) -> bool) {
        while !has_come(self) {
            assert!(self.play.world().time_ms() < 3_600_000 && !self.play.is_over());
            self.wait(100);
        }
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(KeyEvent::from(match key {
                '\t' => KeyCode::Tab,
                '\n' => KeyCode::Enter,
                '↑' => KeyCode::Up,
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                letter => KeyCode::Char(letter),
            }));
        }
    }

    fn cells(&mut self, width: u16, height: u16, has_colour: bool) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| view::draw(frame, self, has_colour)).unwrap();
        terminal.backend().buffer().clone()
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let cells = self.cells(width, height, true);
        let row = |y| (0..width).map(|x| cells[(x, y)].symbol()).collect::<String>() + "\n";
        (0..height).map(row).collect::<String>().replace('\u{a0}', " ")
    }

    fn assert_shows(&mut self, words: &[&str]) {
        let screen = self.screen(120, 60);
        assert!(words.iter().all(|word| screen.contains(word)), "no {words:?} in\n{screen}");
    }

    fn you(&self) -> CharacterId {
        self.part.unwrap().you
    }

    fn proposer(&self) -> Option<CharacterId> {
        Some(self.part?.proposal(self.play.world())?.by)
    }

    fn regard_of(&self, key: &str) -> f64 {
        let world = self.play.world();
        world.bond(world.character(key).unwrap(), self.you()).unwrap().attraction
    }
}

#[test]
fn the_log_indents_a_feeling_under_its_cause_and_thins_finished_bars() {
    let mut session = Session::of(&["duel"]);
    session.wait(900);
    let screen = session.screen(120, 30);
    let rows: Vec<_> = screen.lines().collect();
    let find = |words| rows.iter().position(|row| row.contains(words)).unwrap();
    let (cause, feeling) = (find("Gorm gets ready to bring"), find("~ Rua"));
    assert_eq!(feeling, cause + 1);
    assert!(rows[feeling].find("Rua") > rows[cause].find("Gorm"));
    assert!(rows[cause].contains("━·") && !rows[cause].contains('█'), "it was cut short");
    assert!(rows[find("Rua gets ready to thrust")].contains("█░"), "it is under way");
}

#[test]
fn the_detail_view_shows_deeds_feelings_mood_and_words() {
    let mut session = Session::of(&["bridge"]);
    session.wait(1_000);
    session.type_keys("\t");
    session.assert_shows(&["intend: cross the bridge", "fear (0.", "mood: low", "says  “"]);
}

#[test]
fn keys_pause_change_the_speed_and_quit() {
    let mut session = Session::of(&["bridge"]);
    for (keys, time_ms) in [("", 400), (" ", 400), (" +", 1_200), ("--", 1_400), ("?", 1_400)] {
        session.type_keys(keys);
        session.wait(400);
        assert_eq!(session.play.world().time_ms(), time_ms, "after {keys:?}");
    }
    let mut session = Session::of(&[]);
    session.type_keys("p");
    session.press(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    assert!(session.has_quit);
}

#[test]
fn what_she_reads_back_stays_put_while_the_story_goes_on() {
    let mut session = Session::of(&["--watch"]);
    session.wait(60_000);
    session.type_keys("⇱");
    let top =
        |session: &mut Session| session.screen(80, 24).lines().skip(1).take(8).collect::<String>();
    let before = top(&mut session);
    session.wait(30_000);
    assert!(before.contains("Alchemists") && top(&mut session) == before);
    session.type_keys("⇲");
    assert!(!top(&mut session).contains("Alchemists"));
}

#[test]
fn every_view_fits_any_window_and_keeps_the_way_to_help() {
    for scenario in camarade_games::BUNDLED {
        let mut session = Session::of(&[scenario]);
        session.wait(20_000);
        for keys in ["", "↑↑", "\t", "?", "?p⇲"] {
            session.type_keys(keys);
            for (width, height) in [(0, 0), (1, 1), (2, 40), (9, 3), (200, 2), (300, 90)] {
                session.screen(width, height);
            }
            for (width, height) in [(20, 8), (40, 12), (80, 24)] {
                let screen = session.screen(width, height);
                assert!(screen.contains("[?] help") || screen.contains("[Enter]"), "{screen}");
            }
        }
    }
}

#[test]
fn no_colour_changes_nothing_but_colour() {
    let mut session = Session::of(&[]);
    session.wait(30_000);
    let [with, without] = [true, false].map(|colour| session.cells(80, 24, colour).content);
    assert!(with.iter().any(|cell| cell.fg != Color::Reset));
    assert!(without.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert!(with.iter().zip(&without).all(|(a, b)| a.symbol() == b.symbol()));
}

#[test]
fn a_standard_window_holds_the_puzzle_and_the_vote() {
    let mut session = Session::of(&[]);
    session.wait_until(|session| session.proposer().is_some());
    let screen = session.screen(80, 24);
    for words in ["Needs", "Gems", "skills:", "To you Ana", "[a] agree", "[s] sell"] {
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
    }
    session.type_keys("d");
    session.assert_shows(&["You disagree"]);
}

#[test]
fn a_proposal_waits_for_the_floor_and_can_be_withdrawn() {
    let mut session = Session::of(&[]);
    session.wait_until(|session| session.proposer().is_some());
    // The last step on the list is on a gem that nobody else has a use for.
    session.type_keys("p⇲\n");
    session.assert_shows(&["You wait your turn"]);
    let other = session.proposer();
    session.wait_until(|session| session.proposer().is_some_and(|by| Some(by) != other));
    assert_eq!(session.proposer(), Some(session.you()));
    session.type_keys("w");
    session.assert_shows(&["You drop the idea"]);
}

#[test]
fn the_others_answer_kindness_harshness_and_selling() {
    let mut session = Session::of(&[]);
    for _ in 0..5 {
        session.type_keys("e1x2");
        session.wait(3_000);
    }
    let [ana, beatriz] = ["0/Ana", "0/Beatriz"].map(|key| session.regard_of(key));
    assert!(ana > 0.0 && beatriz < 0.0, "{ana} {beatriz}");
    session.assert_shows(&["Ana warms to you", "Beatriz cools towards you"]);
    let position = |session: &Session| session.part.unwrap().position(session.play.world());
    let before = position(&session);
    session.type_keys("s⇲\n");
    session.wait(2_500);
    session.assert_shows(&["You pocket", " coins"]);
    assert!(position(&session) < before);
}

#[test]
fn the_group_opens_a_portal_while_she_does_nothing() {
    let mut session = Session::of(&[]);
    assert_eq!(session.cast().len(), 5);
    session.wait_until(|session| session.part.unwrap().board(&session.play).unwrap().is_open());
    session.assert_shows(&["Portal 1 opens"]);
}

#[test]
fn a_scenarios_player_does_its_actions_and_names_stay_text() {
    let mut session = Session::of_file(
        r#"format = 1
        characters.ida.name = "I\u001b[2Jd\u0007a"
        characters.you.player = true
        groups.camp.members = ["ida", "you"]
        actions.lend_a_blanket = { means = "encourage", stages = { intend = "1s", commit = "1s" } }"#,
    );
    session.wait(5_000);
    session.type_keys("\n\n1w\n\n1");
    session.wait(1_500);
    session.type_keys("w");
    session.assert_shows(&["decide not to lend a blanket", "too late"]);
    session.wait(1_500);
    session.assert_shows(&["you lend a blanket → I[2Jda", "I[2Jda warms to you"]);
}

#[test]
fn a_conversation_is_played_by_keys_and_shows_how_the_other_feels() {
    let mut session = Session::of(&["maximus"]);
    session.type_keys("\n\n\n");
    let screen = session.screen(80, 24);
    assert!(screen.contains("3 Stand aside, doorstop.") && screen.contains("0 (wary)"), "{screen}");
    session.type_keys("3");
    session.wait(1_000);
    let screen = session.screen(80, 24);
    assert!(screen.contains("Maximus cools towards you") && screen.contains("angry"), "{screen}");
    session.wait(60_000);
    assert!(session.screen(80, 40).contains("You say nothing"));
}

#[test]
fn a_saved_edit_reaches_the_running_world_and_a_mistake_leaves_it_running() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("camp.toml");
    let camp = "format = 1\ncharacters = { you = { player = true }, ida = {} }\n\
        groups.camp.members = ['you', 'ida']\nactions.wave = {}\n\
        script = [{ at = '1s', who = 'you', did = 'encourage', to = 'ida' }]";
    std::fs::write(&path, camp).unwrap();
    let options = Arguments::parse_from(["play", path.to_str().unwrap()]).options;
    let (mut edits, mut session) = (Edits::of(&options.premise), Session::new(&options).unwrap());
    session.wait(3_000);
    let liking = |session: &Session| session.play.world().value(&Gauge::attraction("ida", "you"));
    let before = liking(&session).unwrap();
    for (edit, news) in [("actons.bow", "Not reloaded: "), ("actions.bow", "the action \"wave\"")] {
        std::fs::write(&path, camp.replace("actions.wave", edit)).unwrap();
        (0..2).for_each(|_| edits.tick(GLANCE, &mut session));
        let told = &session.log.threads(usize::MAX).next_back().unwrap()[0].line.text;
        assert!(told.contains(news), "{told}");
    }
    assert!(session.play.world().action("bow").is_ok() && session.part.is_some());
    assert!(before > 0.0 && liking(&session) == Ok(before));
}
