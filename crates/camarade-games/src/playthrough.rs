//! A world with its game.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use camarade::query::Dropped;
use camarade::{
    ActionId, CharacterId, Command, GroupId, Millis, Random, Reason, Said, Scenario, Stop, World,
};
use camarade_author::strings::{self, Entry, StringTable};
use camarade_yarn::{Conversations, State};
use serde::{Deserialize, Serialize};

use crate::adfectus::Arena;
use crate::coach::CoachView;
use crate::error::Error;
use crate::game::{Game, GameKind, Plain};
use crate::host::Host;
use crate::input::Input;
use crate::perfect_circle::{Board, PerfectCircle};
use crate::smile_game::SmileView;
use crate::told::Told;

/// A playthrough ends only on a multiple of this, so that no length of step can carry it past.
const BEAT_MS: u64 = 100;

/// A world with the game that hosts it, from [`Setup::start`](crate::Setup::start).
///
/// It keeps the world's promise: the same setup, seed and commands give the same events and the
/// same [hash](Self::hash), at any length of step and across a save.
#[derive(Clone, Debug)]
pub struct Playthrough {
    host: Host,
    game: Game,
    /// The part of a millisecond that has been passed in and not simulated.
    carried: Duration,
    strings: Option<Arc<StringTable>>,
}

/// What a save holds beside the world.
#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    game: Cow<'a, Game>,
    endless: bool,
    carried: Duration,
    unread: Cow<'a, [Told]>,
    #[serde(default)]
    talk: Cow<'a, State>,
}

impl Playthrough {
    pub(crate) fn unsettled(host: Host, game: Game) -> Self {
        Self { host, game, carried: Duration::ZERO, strings: None }
    }

    pub(crate) fn settled(mut self) -> Self {
        self.settle();
        self
    }

    /// Lets all of this time pass. A request that no game answers takes its default; to answer
    /// them, use [`advance_within`](Self::advance_within). Once the playthrough
    /// [is over](Self::is_over), time stands still.
    pub fn advance(&mut self, time: Duration) {
        let time = self.carried.saturating_add(time);
        self.carried = Duration::from_nanos((time.subsec_nanos() % 1_000_000).into());
        let mut left = Millis::from(time).0;
        if self.host.is_endless {
            return self.run(left);
        }
        while left > 0 && !self.is_over() {
            let now = self.world().played_ms();
            let surely = self.game.rules().earliest_end_ms(self.world()).saturating_sub(now);
            let slice = left.min(surely.max(BEAT_MS - now % BEAT_MS));
            self.run(slice);
            // Only a world that has failed, or has reached the end of time, does not move.
            left = if self.world().played_ms() > now { left - slice } else { 0 };
        }
        if self.is_over() {
            self.carried = Duration::ZERO;
        }
    }

    /// As [`World::advance_within`], where the caller is the game: in an endless playthrough of a
    /// scenario that has none. Any other answers its own requests, and lets all of the time pass.
    pub fn advance_within(&mut self, mut time: Duration, budget: u64) -> Stop {
        while self.relays_requests() {
            match self.host.world.advance_within(std::mem::take(&mut time), budget) {
                Stop::Request(request) if self.host.answer_in_talk(&request) => {
                    self.let_game_hear()
                }
                stop => return stop,
            }
        }
        self.advance(time);
        Stop::Done
    }

    pub(crate) fn relays_requests(&self) -> bool {
        self.host.is_endless && matches!(self.game, Game::Plain(_))
    }

    /// Lets the game answer what has just been asked.
    fn settle(&mut self) {
        self.let_game_hear();
        if !self.relays_requests() {
            self.run(0);
        }
    }

    fn run(&mut self, ms: u64) {
        let mut time = Duration::from_millis(ms);
        while let Stop::Request(request) = self.host.world.advance(std::mem::take(&mut time)) {
            if !self.host.answer_in_talk(&request) {
                self.game.rules_mut().answer(&mut self.host, request);
            }
            self.let_game_hear();
        }
    }

    fn let_game_hear(&mut self) {
        while !self.host.overheard.is_empty() {
            let events = std::mem::take(&mut self.host.overheard);
            self.game.rules_mut().overhear(&mut self.host, events);
        }
    }

    /// Carries out a command, as [`World::submit`] does.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), camarade::Error> {
        self.host.world.submit(command)?;
        self.settle();
        Ok(())
    }

    /// Carries out what the player does. A refusal changes nothing.
    pub fn input(&mut self, input: Input) -> Result<(), Error> {
        match input.game() {
            Some(_) => self.game.rules_mut().input(&mut self.host, input)?,
            None => self.host.take_input(input)?,
        }
        self.settle();
        Ok(())
    }

    /// The conversation under way, those on offer, and the lines of them all.
    pub fn conversations(&self) -> &Conversations {
        &self.host.talk
    }

    /// Takes what has happened since the last call, oldest first. Past
    /// [`limits::UNREAD`](camarade::limits::UNREAD) events are lost, so read a long run in parts.
    pub fn events(&mut self) -> Vec<Told> {
        self.host.gather();
        std::mem::take(&mut self.host.unread)
    }

    /// As [`events`](Self::events), adding to a buffer that the game keeps.
    pub fn events_into(&mut self, buffer: &mut Vec<Told>) {
        self.host.gather();
        buffer.append(&mut self.host.unread);
    }

    /// As [`World::give_reasons`].
    pub fn give_reasons(&mut self, on: bool) {
        self.host.world.give_reasons(on);
    }

    /// As [`World::reasons`].
    pub fn reasons(&mut self) -> Vec<Reason> {
        self.host.world.reasons()
    }

    /// The world, for queries.
    pub fn world(&self) -> &World {
        &self.host.world
    }

    /// The words of a line, with `{step}` and the game's own slots filled in.
    pub fn text(&self, said: &Said) -> String {
        self.text_with(said, |_| None)
    }

    /// As [`text`](Self::text), asking `fill` first about each slot.
    pub fn text_with(&self, said: &Said, fill: impl Fn(&str) -> Option<String>) -> String {
        let fill = |slot: &str| fill(slot).or_else(|| self.own_argument(said, slot));
        match &self.strings {
            Some(table) => table.text_with(self.world(), said, fill),
            None => self.world().text_with(said, fill),
        }
    }

    /// As [`World::arguments`], with `{step}` and the game's own slots, in the order of their names.
    pub fn arguments(&self, said: &Said) -> Vec<(String, String)> {
        let own = RefCell::new(BTreeMap::new());
        self.world().text_with(said, |slot| {
            own.borrow_mut().insert(slot.to_owned(), self.own_argument(said, slot)?)
        });
        let mut all = own.into_inner();
        for (slot, value) in self.world().arguments(said) {
            all.entry(slot.into()).or_insert_with(|| value.into());
        }
        all.into_iter().collect()
    }

    fn own_argument(&self, said: &Said, slot: &str) -> Option<String> {
        match slot {
            "step" => {
                let (world, action) = (self.world(), said.action?);
                let translated = || Some(self.strings.as_ref()?.action_label(world, action).into());
                let words = self.game.rules().step_text(world, action, said.subject);
                words.or_else(translated).or_else(|| Some(world.action_label(action).into()))
            }
            _ => self.game.rules().fill(self.world(), said, slot),
        }
    }

    /// All that is said, for a [string table](camarade_author::strings).
    pub fn strings(&self) -> Vec<Entry> {
        let mut entries = strings::entries(self.world());
        entries.extend(crate::talk::entries(self.conversations().script()));
        entries
    }

    /// Speaks in this table's words from now on. `language`, such as `pl`, picks Yarn's plural
    /// forms. A translation is no part of a save or of the hash.
    pub fn use_strings(
        &mut self,
        table: impl Into<Arc<StringTable>>,
        language: &str,
    ) -> Result<(), Error> {
        let table = table.into();
        self.host.talk.translate(language, table.iter())?;
        self.strings = Some(table);
        Ok(())
    }

    /// A step in words that follow "Let me", such as "split the large round ruby".
    pub fn step_text(&self, action: ActionId, subject: u32) -> String {
        let words = self.game.rules().step_text(self.world(), action, subject);
        words.unwrap_or_else(|| self.world().action_label(action).into())
    }

    /// The portals that a group has opened or, with no game, the tasks that it has finished.
    pub fn games(&self, group: GroupId) -> u32 {
        self.game.rules().games(self.world(), group)
    }

    /// A group's points, in a game that keeps score.
    pub fn score(&self, group: GroupId) -> Option<i64> {
        self.game.rules().score(group)
    }

    /// In Perfect Circle, a group's latest puzzle.
    pub fn board(&self, group: GroupId) -> Option<&Board> {
        self.perfect_circle()?.board(group)
    }

    /// In Perfect Circle, the coins that she has made by selling the group's gems.
    pub fn earnings(&self, who: CharacterId, group: GroupId) -> Option<u32> {
        self.perfect_circle()?.earnings(who, group)
    }

    /// In the village, the neighbours who spend their evenings together. Otherwise there are none.
    pub fn wards(&self) -> Vec<Vec<CharacterId>> {
        let is_village = self.game.kind() == GameKind::Village;
        if is_village { crate::village::wards(self.world()) } else { Vec::new() }
    }

    /// Who has won, in a game that has a winner.
    pub fn winner(&self) -> Option<CharacterId> {
        self.game.rules().winner()
    }

    /// Which game it is.
    pub fn game(&self) -> GameKind {
        self.game.kind()
    }

    /// In Adfectus, where the duelists stand and how the match does.
    pub fn arena(&self) -> Option<Arena> {
        if let Game::Adfectus(duel) = &self.game { Some(duel.view(self.world())) } else { None }
    }

    /// In the Smile Game, what to show.
    pub fn smile_game(&self) -> Option<SmileView> {
        if let Game::SmileGame(game) = &self.game { Some(game.view(self.world())) } else { None }
    }

    /// In the Virtual Coach, what to show.
    pub fn coach(&self) -> Option<CoachView> {
        if let Game::Coach(game) = &self.game { game.view(self.world()) } else { None }
    }

    fn perfect_circle(&self) -> Option<&PerfectCircle> {
        if let Game::PerfectCircle(game) = &self.game { Some(game) } else { None }
    }

    /// Whether it has ended: every group has opened its four portals or, with no game, the world
    /// [is quiet](World::is_quiet). Conversations keep it going while one is under way or on offer,
    /// and end it with `<<finish>>`. It ends on a whole tenth of a second, and never while endless.
    pub fn is_over(&self) -> bool {
        !self.host.is_endless
            && self.world().played_ms().is_multiple_of(BEAT_MS)
            && (self.host.is_ended_by_talk())
                .unwrap_or_else(|| self.game.rules().has_ended(self.world()))
    }

    /// See [`Setup::endless`](crate::Setup::endless). Turned on, it takes up a finished playthrough
    /// again. Turned off, each group stops at its next multiple of four portals.
    pub fn set_endless(&mut self, endless: bool) {
        self.host.is_endless = endless;
        if endless {
            self.game.rules_mut().go_on(&mut self.host);
            self.settle();
        }
    }

    /// How much simulated time a caller should wait for [the end](Self::is_over), which some
    /// scenarios never reach: a day for Perfect Circle, otherwise an hour past the script.
    pub fn time_limit(&self) -> Duration {
        self.game.rules().time_limit(self.world())
    }

    /// The world and the game, with any unread events.
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        let saved = Saved {
            game: Cow::Borrowed(&self.game),
            endless: self.host.is_endless,
            carried: self.carried,
            unread: Cow::Borrowed(&self.host.unread),
            talk: Cow::Borrowed(self.host.talk.state()),
        };
        Ok(self.world().save_with(json(&saved).as_bytes())?)
    }

    /// The playthrough that was saved. A bare world's save loads as an endless one with no game.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let (mut world, beside) = World::load_with(bytes)?;
        let script = crate::talk::compile(world.scenario())?;
        if beside.is_empty() {
            return Ok(
                Self::unsettled(Host::new(world, &script, true), Game::Plain(Plain)).settled()
            );
        }
        let saved: Saved<'_> = serde_json::from_slice(beside).map_err(|_| Error::UnknownGame)?;
        let (talk, _) = Conversations::resume(&script, saved.talk.into_owned(), &mut world);
        let host = Host {
            world,
            talk,
            unread: saved.unread.into_owned(),
            overheard: Vec::new(),
            is_endless: saved.endless,
        };
        Ok(Self { host, game: saved.game.into_owned(), carried: saved.carried, strings: None })
    }

    /// Moves it onto a changed scenario, as [`World::reload`] does; read the events first. A cast
    /// that came from a table stays, and so does that of Perfect Circle.
    pub fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Dropped>, Error> {
        let (old, mut new) = (self.world().scenario(), scenario.clone());
        if self.game.kind() != GameKind::of(&new) {
            return Err(Error::OtherGame);
        }
        if !self.host.unread.is_empty() {
            return Err(Error::UnreadEvents);
        }
        if self.perfect_circle().is_some() || crate::casting::is_recast(old) {
            new.crowds.clear();
            new.characters.clone_from(&old.characters);
            new.groups.clone_from(&old.groups);
            new.bonds.clone_from(&old.bonds);
        }
        let script = crate::talk::compile(&new.drawn(self.world().seed()))?;
        let mut dropped = self.host.world.reload(&new)?;
        dropped.extend(self.host.talk.reload(&script, &mut self.host.world));
        self.host.tell_talk();
        self.settle();
        Ok(dropped)
    }

    /// A fingerprint of the world and the game. With no game and no conversations it is
    /// [`World::hash`].
    pub fn hash(&self) -> u64 {
        let mix = |hash, state: String| Random::new(hash).derive(&state).bits();
        let hash = match &self.game {
            Game::Plain(_) => self.world().hash(),
            game => mix(self.world().hash(), json(game)),
        };
        if self.host.has_conversations() { mix(hash, json(self.host.talk.state())) } else { hash }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game's state has no map whose keys are not text")
}
