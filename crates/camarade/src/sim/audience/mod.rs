//! Audiences watch, enjoy or tire of a show, and call out wishes.
//!
//! Only cohorts are simulated. A spectator is her cohort, varied by her number when she is looked at.

mod spectator;
mod watching;
mod wishes;

use alloc::vec::Vec;

use super::Sim;
use super::reading::Reading;
use crate::content::audiences::{self, Liking};
use crate::ids::{CharacterId, NameId};
use crate::random::{Random, scramble};
use crate::reason::{Basis, Cause, Topic};
use crate::state::affect::remaining;
use crate::state::audience::{Audience, Cohort};

/// One cohort's nature, drawn afresh from its number whenever it is needed.
#[derive(Clone, Copy)]
struct Nature {
    lot: u64,
    /// How strongly it feels things, around 1.
    fervour: f64,
    /// How much the rival's fortune matters to it, beside its own side's.
    partisanship: f64,
    /// How many of the last moves it predicts the next from.
    memory: usize,
}

impl Nature {
    fn of(audience: &Audience, cohort: usize) -> Self {
        let lot = scramble(audience.lot.wrapping_add(cohort as u64));
        let mut draws = Random::new(lot);
        Self {
            lot,
            fervour: draws.between(0.7, 1.3),
            partisanship: draws.between(0.4, 1.0),
            memory: cohort % 3,
        }
    }

    /// Cohorts come in pairs that stray in opposite ways, so that no seed deals an audience whose
    /// tastes are, on the whole, other than its author's.
    fn taste(
        audience: &Audience,
        cohort: usize,
        def: &audiences::Audience,
        liking: &Liking,
    ) -> f64 {
        let own = Random::new(audience.lot ^ liking.salt ^ (cohort / 2) as u64).between(-1.0, 1.0);
        let sign = if cohort.is_multiple_of(2) { 1.0 } else { -1.0 };
        (liking.shared + sign * own * def.spread).clamp(-1.0, 1.0)
    }
}

impl Audience {
    fn mean(&self, of: impl Fn(&Cohort) -> f64) -> f64 {
        self.cohorts.iter().map(of).sum::<f64>() / self.cohorts.len() as f64
    }
}

impl<'a> Reading<'a> {
    /// By its index in the content.
    pub fn audience(&self, index: u32) -> (&'a Audience, &'a audiences::Audience) {
        let all = &self.content.audiences;
        (&self.state.audiences[&all.name(index)], all.get(index))
    }

    /// The shares of its pleasure, and of its boredom, that are left since they were anchored.
    fn left_of(&self, audience: &Audience) -> [f64; 2] {
        let half_lives = [self.settings.audience_half_life, self.settings.boredom_half_life];
        half_lives.map(|half_life| {
            remaining(self.state.now() - audience.since, half_life.0 as f32).into()
        })
    }

    /// Its mean satisfaction and boredom.
    pub fn temper_of(&self, audience: &Audience) -> [f64; 2] {
        let [pleasure, boredom] = self.left_of(audience);
        [
            pleasure * audience.mean(|cohort| cohort.pleasure),
            boredom * audience.mean(|cohort| cohort.boredom),
        ]
    }

    /// The first of its favourites who is in the world: she stands for it in reasons.
    fn champion(&self, def: &audiences::Audience) -> Option<CharacterId> {
        def.favours.iter().find_map(|key| self.state.character_keys.get(key.as_str()).copied())
    }
}

impl Sim<'_> {
    fn audience_mut(&mut self, index: u32) -> &mut Audience {
        let name = self.content.audiences.name(index);
        self.state.audiences.get_mut(&name).expect("`seat_audiences` has seated every one")
    }

    fn every_audience(&self) -> core::ops::Range<u32> {
        0..self.content.audiences.all.len() as u32
    }

    /// Brings the state's audiences into line with the scenario's and the settings.
    pub fn seat_audiences(&mut self) {
        let all = &self.content.audiences;
        self.state.audiences.retain(|name, _| all.all.iter().any(|(known, _)| known == name));
        for (key, (name, def)) in all.names.iter().zip(&all.all) {
            let luck = Random::new(self.state.seed).derive("audience").derive(key);
            let since = self.state.now();
            let audience = self.state.audiences.entry(*name).or_insert_with(|| Audience {
                lot: luck.derive("lot").bits(),
                dice: luck,
                cohorts: [Cohort { pleasure: def.satisfaction, ..Cohort::default() }].into(),
                since,
                performers: Default::default(),
                blows: [0.0; 2],
                wish: None,
                last_wish: None,
                calls_at: None,
                is_watching: false,
            });
            let count = self.settings.audience_cohorts as usize;
            if audience.cohorts.len() != count {
                let (pleasure, boredom) =
                    (audience.mean(|one| one.pleasure), audience.mean(|one| one.boredom));
                audience.cohorts =
                    alloc::vec![Cohort { pleasure, boredom, ..Cohort::default() }; count];
            }
            let is_known =
                |name: NameId| def.likings.iter().any(|one| one.name == name && one.can_be_wished);
            audience.wish.take_if(|wish| !is_known(wish.name));
        }
    }

    pub fn anchor_audiences(&mut self) {
        self.every_audience().for_each(|index| self.anchor_audience(index));
    }

    fn anchor_audience(&mut self, index: u32) {
        let (read, now) = (self.read(), self.state.now());
        let (audience, _) = read.audience(index);
        let ([pleasure, boredom], before) =
            (read.left_of(audience), audience.mean(|one| one.pleasure));
        let blows =
            f64::from(remaining(now - audience.since, self.settings.contest_half_life.0 as f32));
        let audience = self.audience_mut(index);
        (audience.since, audience.blows) = (now, audience.blows.map(|sum| sum * blows));
        for cohort in &mut audience.cohorts {
            (cohort.pleasure, cohort.boredom) =
                (cohort.pleasure * pleasure, cohort.boredom * boredom);
        }
        self.explain_satisfaction(index, before * (pleasure - 1.0), Cause::plain(Basis::Time));
    }

    fn explain_satisfaction(&mut self, index: u32, amount: f64, cause: Cause) {
        if self.out.gives_reasons
            && let Some(who) = self.read().champion(self.content.audiences.get(index))
        {
            self.explain(
                who,
                Topic::Satisfaction { audience: self.content.audiences.name(index) },
                amount,
                cause,
            );
        }
    }

    /// Moves each cohort's pleasure by the sum of its parts. Returns the change in satisfaction.
    fn please<const N: usize>(
        &mut self,
        index: u32,
        bases: [Basis; N],
        parts: &[[f64; N]],
        cause: Cause,
    ) -> f64 {
        let (audience, count) = (self.audience_mut(index), parts.len() as f64);
        let (mut sums, mut change) = ([0.0; N], 0.0);
        for (cohort, parts) in audience.cohorts.iter_mut().zip(parts) {
            let old = cohort.pleasure;
            cohort.pleasure = (old + parts.iter().sum::<f64>()).clamp(0.0, 1.0);
            change += (cohort.pleasure - old) / count;
            (0..N).for_each(|part| sums[part] += parts[part] / count);
        }
        let cut = change - sums.iter().sum::<f64>();
        let cut = Some((Basis::Clamp, cut)).filter(|_| cut.abs() > 1e-12);
        for (basis, amount) in bases.into_iter().zip(sums).chain(cut) {
            self.explain_satisfaction(index, amount, cause.under(basis));
        }
        change
    }

    /// The game sets how satisfied they all are.
    pub fn set_satisfaction(&mut self, index: u32, satisfaction: f64) {
        self.anchor_audience(index);
        let cohorts = self.audience_mut(index).cohorts.iter();
        let parts: Vec<_> = cohorts.map(|cohort| [satisfaction - cohort.pleasure]).collect();
        self.please(index, [Basis::Game], &parts, Cause::plain(Basis::Game));
    }
}
