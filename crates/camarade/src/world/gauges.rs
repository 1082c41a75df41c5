//! Reading any value, explaining it for a tooltip, and what a character remembers.

use alloc::vec::Vec;

use super::World;
use crate::error::Error;
use crate::gauge::Gauge;
use crate::ids::CharacterId;
use crate::query::{Explanation, Memory, Remembered, Row, RowKind};
use crate::scenario::Autonomy;
use crate::sim::reading::Reading;
use crate::state::affect::remaining;
use crate::state::dial::Dial;
use crate::state::extras::Known;
use crate::state::ledger::Ledger;
use crate::time::Period;

/// Less than this share of a value's range is rounding, and gets no row of its own.
const ROUNDING: f64 = 1e-6;
/// A wider range counts as this wide, or whole points would pass for rounding.
const WIDEST: f64 = 1_000.0;

fn ledger(read: Reading<'_>, who: CharacterId, dial: Dial) -> Ledger {
    let (character, state) = (&read.state.characters[who], read.dial_state(who, dial));
    let (mut ledger, since) = match dial {
        Dial::Attraction(towards) => {
            (read.bond(who, towards).map(|bond| bond.ledger).unwrap_or_default(), 0)
        }
        Dial::Mood => (character.mood_ledger, character.affect.since),
        _ => state.map(|state| (state.ledger, state.since)).unwrap_or_default(),
    };
    if let Some(half_life) =
        read.half_life(who, dial).filter(|_| state.is_none_or(|state| !state.is_locked))
    {
        ledger.fade(remaining(read.state.now() - since, half_life as f32));
    }
    ledger
}

impl World {
    /// A gauge's value, modifiers included. A tag is 1 or 0.
    pub fn value(&self, gauge: &Gauge) -> Result<f64, Error> {
        let read = self.read()?;
        read.find_dial(gauge).map(|(who, dial)| read.value(who, dial))
    }

    /// What a gauge read at its latest [reason](World::reasons). Since then it can only have faded.
    pub fn value_at_last_reason(&self, gauge: &Gauge) -> Result<f64, Error> {
        let read = self.read()?;
        let (who, dial) = read.find_dial(gauge)?;
        Ok(match read.dial_state(who, dial) {
            Some(state) => state.confine(state.base + state.offset),
            None if dial == Dial::Mood => read.state.characters[who].affect.mood.into(),
            None => read.value(who, dial),
        })
    }

    /// The name of the band that a gauge is in, if that band has one.
    pub fn band(&self, gauge: &Gauge) -> Result<Option<&str>, Error> {
        let read = self.read()?;
        read.find_dial(gauge).map(|(who, dial)| read.band(who, dial).map(|name| self.word(name)))
    }

    /// A few rows that add up to a gauge's value, the largest first.
    pub fn explain(&self, gauge: &Gauge) -> Result<Explanation<'_>, Error> {
        let read = self.read()?;
        let (who, dial) = read.find_dial(gauge)?;
        let (value, state, now) =
            (read.value(who, dial), read.dial_state(who, dial), self.state.now());
        let row = |kind, key, count, amount| Row { kind, key, count, amount, time_left_ms: None };

        let ledger = ledger(read, who, dial);
        let mut rows: Vec<_> = ledger
            .rows()
            .map(|(key, count, amount)| row(RowKind::Happened, self.word(key), count, amount))
            .collect();
        let base = state.map_or(value, |state| state.base_at(now, read.half_life(who, dial)));
        let earlier = base - rows.iter().map(|row| row.amount).sum::<f64>();
        let [low, high] = read.range(dial);
        match rows.first_mut() {
            Some(first) if earlier.abs() < ROUNDING * (high - low).min(WIDEST) => {
                first.amount += earlier
            }
            _ => {
                rows.extend((earlier != 0.0).then(|| row(RowKind::Earlier, "earlier", 0, earlier)))
            }
        }
        let modifiers = &self.content.modifiers;
        for stack in
            state.iter().flat_map(|state| state.stacks(|modifier| modifiers.get(modifier).falloff))
        {
            let key = self.word(modifiers.name(stack.modifier));
            let time_left_ms = stack.until.map(|until| until - now);
            rows.push(Row {
                time_left_ms,
                ..row(RowKind::Modifier, key, stack.count, stack.amount)
            });
        }
        rows.sort_by(|a, b| b.amount.abs().total_cmp(&a.amount.abs()));
        let cut = value - (base + state.map_or(0.0, |state| state.offset));
        rows.extend((cut != 0.0).then(|| row(RowKind::Limit, "limit", 0, cut)));
        let is_locked = state.is_some_and(|state| state.is_locked);
        Ok(Explanation {
            value,
            band: read.band(who, dial).map(|name| self.word(name)),
            is_locked,
            rows,
        })
    }

    /// What she remembers, the most vivid first.
    pub fn memories(&self, who: CharacterId) -> Result<Vec<Memory<'_>>, Error> {
        fn person(known: &Option<Known>) -> Option<Remembered<'_>> {
            known.as_ref().map(|known| Remembered { id: known.id, name: &known.name })
        }
        let read = self.read_about(who)?;
        let mut memories: Vec<_> = read.memories(who).iter().collect();
        memories.sort_by(|a, b| read.vividness(b).total_cmp(&read.vividness(a)));
        let told = memories.into_iter().map(|memory| Memory {
            key: self.word(memory.key),
            by: person(&memory.by),
            to: person(&memory.to),
            time_ms: memory.at,
            count: memory.count,
            feeling: memory.feeling.into(),
            is_pinned: memory.is_pinned,
        });
        Ok(told.collect())
    }

    /// How much she does unbidden: her own autonomy, held to that of the freest of her groups.
    pub fn autonomy(&self, who: CharacterId) -> Result<Autonomy, Error> {
        Ok(self.read_about(who)?.autonomy(who))
    }

    /// Whether the other is there to see what she does.
    pub fn is_within_reach(&self, who: CharacterId, other: CharacterId) -> Result<bool, Error> {
        self.read_about(other)?;
        let read = self.read_about(who)?;
        let is_mate = read.state.shared_group(who, other).is_some();
        Ok(read.reaches(who, other)
            && (is_mate || read.bystanders(who).any(|beside| beside == other)))
    }

    /// A period in simulated milliseconds, by this world's length of a day.
    pub fn ms(&self, period: Period) -> u64 {
        self.settings.ms(period)
    }
}
