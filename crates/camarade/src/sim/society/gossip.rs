//! Passing on what she has seen or heard.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::content::actions::DEED;
use crate::content::cue::Cue;
use crate::content::stakes::Worth;
use crate::equations::{self, lean};
use crate::error::Error;
use crate::event::EventKind;
use crate::ids::CharacterId;
use crate::interaction::Interaction;
use crate::limits;
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::Autonomy;
use crate::sim::Sim;
use crate::sim::commands::not_now;
use crate::sim::reading::Reading;
use crate::sim::situation::Situation;
use crate::state::activity::{Improvised, Order, Source};
use crate::state::agenda::Due;
use crate::state::rumour::{Rumour, RumourId, Tale};

impl<'a> Reading<'a> {
    /// How kind the deed was, times its size. Below 0 it was unkind, or selfish.
    fn kindness(&self, order: &Order) -> f64 {
        let action = self.content.action(order.action);
        let sign = match self.meaning(order, true) {
            _ if action.def.selfish => -1.0,
            Some(means) if means.is_instrumental() || means.is_opinion() => 0.0,
            Some(means) => means.sign(),
            None => self.worth(order).target,
        };
        sign * action.size(self.settings) * order.size
    }

    /// How much a deed is worth telling; `None` if nobody would.
    fn interest_in(&self, order: &Order) -> Option<f64> {
        let (action, settings) = (self.content.action(order.action), self.settings);
        let values = order.deed.as_ref().map_or(&action.values, |deed| &deed.values);
        let shown = values.iter().map(|(_, shown)| shown * action.size(settings) * order.size);
        let weigh = |good: f64| if good < 0.0 { -good * settings.gossip_scandal } else { good };
        let interest = shown.chain([self.kindness(order)]).map(weigh).fold(0.0, f64::max);
        action.def.gossip.unwrap_or(interest >= settings.gossip_least).then_some(interest)
    }

    /// The rumour, unless it has expired or its doer is gone.
    pub fn rumour(&self, id: RumourId) -> Option<&'a Rumour> {
        self.state.rumours.all.get(&id).filter(|rumour| {
            !self.has_lasted(rumour.at, self.settings.gossip_lifetime)
                && self.state.characters.contains(rumour.order.who)
        })
    }

    /// What she knows that is still news, the most worth telling first.
    pub fn tales(&self, who: CharacterId) -> Vec<(Tale, &'a Rumour)> {
        let tales = self.state.characters[who].extras.iter().flat_map(|extras| &extras.tales);
        let mut tales: Vec<_> =
            tales.filter_map(|tale| Some((*tale, self.rumour(tale.rumour)?))).collect();
        let lifetime = self.settings.ms(self.settings.gossip_lifetime) as f64;
        let worth = |(tale, rumour): &(Tale, &Rumour)| {
            f64::from(tale.belief * rumour.interest)
                * (1.0 - (self.state.now() - rumour.at) as f64 / lifetime)
        };
        tales.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        tales
    }

    fn is_worth_telling(&self, tale: &Tale) -> bool {
        let settings = self.settings;
        u32::from(tale.times_told) < settings.gossip_tellings
            && u32::from(tale.times_tried) < settings.gossip_tries
            && f64::from(tale.belief) * settings.gossip_retelling >= settings.gossip_least_belief
    }

    /// One of her company who has not heard it: more likely a friend.
    fn listener(
        &self,
        who: CharacterId,
        rumour: &Rumour,
        company: &[CharacterId],
    ) -> Option<CharacterId> {
        let ignorant = company.iter().filter(|other| rumour.is_news_to(**other, who));
        let weighed = ignorant.map(|other| {
            (*other, lean(self.settings.gossip_confiding * self.attraction(who, *other) / 100.0))
        });
        let mut left = weighed.clone().map(|(_, weight)| weight).sum::<f64>()
            * self.luck(who, "listener").unit();
        let mut drawn = weighed.skip_while(|(_, weight)| {
            left -= weight;
            left > 0.0
        });
        drawn.next().map(|(other, _)| other)
    }
}

impl Sim<'_> {
    /// Makes a rumour of a deed that has just succeeded, if it is worth telling.
    pub fn begin_rumour(&mut self, order: &Order) -> Option<RumourId> {
        let interest =
            self.read().interest_in(order).filter(|_| order.success == Some(true))? as f32;
        self.expire_rumours();
        let (at, rumours) = (self.state.now(), &mut self.state.rumours);
        rumours.begun += 1;
        let id = RumourId::new(rumours.begun)?;
        let knowers = BTreeSet::from_iter(order.performers());
        rumours.all.insert(
            id,
            Rumour {
                order: Order { witnesses: None, ..order.clone() },
                at,
                interest,
                knowers,
                doubters: BTreeSet::new(),
            },
        );
        Some(id)
    }

    /// Frees those that have expired, and leaves room for one more.
    pub fn expire_rumours(&mut self) {
        let (now, lifetime) = (self.state.now(), self.settings.ms(self.settings.gossip_lifetime));
        let all = &mut self.state.rumours.all;
        while all.first_key_value().is_some_and(|(_, oldest)| now - oldest.at >= lifetime)
            || all.len() >= limits::RUMOURS
        {
            all.pop_first();
        }
    }

    /// Those who learn of a killing can tell of it, as a deed named `death`.
    pub fn spread_killing(
        &mut self,
        killer: CharacterId,
        dead: CharacterId,
        knowers: &[CharacterId],
    ) {
        let means = Some(Interaction::Discourage);
        let deed = Improvised {
            name: self.content.word("death"),
            means,
            worth: Worth::usual(means),
            values: Vec::new(),
        };
        let order = Order {
            target: Some(dead),
            size: self.settings.gossip_killing,
            success: Some(true),
            deed: Some(deed.into()),
            ..Order::new(killer, DEED, Source::Game)
        };
        let Some(rumour) = self.begin_rumour(&order) else { return };
        for &who in knowers.iter().filter(|who| **who != killer) {
            self.count_as_knowing(who, rumour);
            self.witness_rumour(who, rumour);
        }
    }

    /// A witness counts from the moment that the sight is on its way, or a quicker one could tell her first.
    pub fn count_as_knowing(&mut self, who: CharacterId, rumour: RumourId) {
        if let Some(rumour) = self.state.rumours.all.get_mut(&rumour) {
            rumour.knowers.insert(who);
        }
    }

    pub fn witness_rumour(&mut self, who: CharacterId, rumour: RumourId) {
        self.keep_tale(
            who,
            Tale { rumour, from: None, belief: 1.0, retellings: 0, times_told: 0, times_tried: 0 },
        );
    }

    fn keep_tale(&mut self, who: CharacterId, tale: Tale) {
        self.state.characters[who].extras_mut().tales.push(tale);
        let most = self.settings.most_tales as usize;
        if self.state.characters[who].extras_mut().tales.len() > most {
            let read = self.read();
            let mut tales = read.tales(who);
            tales.sort_by_key(|(tale, _)| !read.is_worth_telling(tale));
            self.state.characters[who].extras_mut().tales =
                tales.into_iter().take(most).map(|(tale, _)| tale).collect();
        }
        self.schedule_gossip(who);
    }

    pub fn schedule_gossip(&mut self, who: CharacterId) {
        let (read, settings, character) = (self.read(), self.settings, &self.state.characters[who]);
        let is_idle = character.extras.as_ref().is_some_and(|extras| {
            !extras.will_gossip && extras.tales.iter().any(|tale| read.is_worth_telling(tale))
        });
        if is_idle && read.is_her_own(who) {
            let wait = settings.ms(settings.gossip_interval) as f64
                / settings.weights_gossip.factor(read.nature(who));
            let at = read.in_about(who, wait);
            self.state.characters[who].extras_mut().will_gossip = true;
            self.set_timer(who, at, Due::Gossip(who));
        }
    }

    /// Each tale is told, or looked for a listener for, only so often: that bounds a rumour's cost.
    pub fn gossip(&mut self, who: CharacterId) {
        if !self.state.characters.contains(who) {
            return;
        }
        let read = self.read();
        // Her tales keep until she is free to tell them.
        if !self.settings.gossip || !read.is_her_own(who) {
            self.state.characters[who].extras_mut().will_gossip = false;
            return;
        }
        let company = read.in_order(read.company(who).collect());
        let (mut told, mut kept) = (None, Vec::new());
        for (mut tale, rumour) in read.tales(who) {
            if told.is_none() && read.is_worth_telling(&tale) {
                told = read.listener(who, rumour, &company).map(|listener| (tale, listener));
                let count =
                    if told.is_some() { &mut tale.times_told } else { &mut tale.times_tried };
                *count += 1;
            }
            kept.push(tale);
        }
        let extras = self.state.characters[who].extras_mut();
        (extras.tales, extras.will_gossip) = (kept, false);
        if let Some((tale, listener)) = told {
            self.tell_tale(who, listener, tale);
        }
        self.schedule_gossip(who);
    }

    /// The game has her tell the best thing that the listener has not heard.
    pub fn bid_gossip(
        &mut self,
        who: CharacterId,
        listener: CharacterId,
        about: Option<CharacterId>,
    ) -> Result<(), Error> {
        let read = self.read();
        let is_news = |(_, rumour): &(Tale, &Rumour)| {
            rumour.is_news_to(listener, who)
                && about.is_none_or(|about| rumour.order.is_performer(about))
        };
        let found = read
            .tales(who)
            .into_iter()
            .find(is_news)
            .filter(|_| read.autonomy(listener) != Autonomy::Away);
        let (tale, _) =
            found.ok_or_else(|| not_now("she knows nothing that is news to that listener"))?;
        self.tell_tale(who, listener, tale);
        Ok(())
    }

    fn tell_tale(&mut self, teller: CharacterId, who: CharacterId, tale: Tale) {
        let Some(order) = self.read().rumour(tale.rumour).map(|rumour| rumour.order.clone()) else {
            return;
        };
        let (settings, cause) = (self.settings, Cause::of(Basis::Hearsay, teller, &order));
        self.grow_familiar(teller, who, settings.onlookers_contact, Cause::plain(Basis::Contact));
        self.grow_familiar(who, teller, settings.onlookers_contact, Cause::plain(Basis::Contact));
        let told = f64::from(tale.belief) * settings.gossip_retelling;
        let trust = settings.gossip_trust
            + settings.gossip_favour * self.read().attraction(who, teller) / 100.0;
        let belief = told * trust.clamp(0.0, 1.0);
        let is_believed = belief >= settings.gossip_least_belief && belief > 0.0;
        let topic = Topic::Credence { of: order.who };
        for (basis, amount) in [
            (Basis::Hearsay, tale.belief.into()),
            (Basis::Retelling, told - f64::from(tale.belief)),
            (Basis::Attraction, belief - told),
        ] {
            self.explain(who, topic, amount, cause.under(basis));
        }
        let (retellings, to) = (tale.retellings.saturating_add(1), order.target);
        self.emit(EventKind::Heard {
            who,
            from: teller,
            by: order.who,
            to,
            action: order.action,
            deed: cause.name,
            belief,
            believed: is_believed,
            retellings: retellings.into(),
        });
        let situation = |who, other, cue| Situation {
            other: Some(other),
            target: Some(order.who),
            group: None,
            deed: cause.name,
            told_of: Some((order.who, to)),
            ..Situation::seen(who, &order, cue)
        };
        self.cue(situation(teller, who, Cue::Gossips));
        if is_believed {
            self.count_as_knowing(who, tale.rumour);
            let approval = self.take_to_heart(who, &order, belief, cause);
            self.cue(Situation { approval, ..situation(who, teller, Cue::Hears) });
            let tale = Tale {
                from: Some(teller),
                belief: belief as f32,
                retellings,
                times_told: 0,
                times_tried: 0,
                ..tale
            };
            self.keep_tale(who, tale);
        } else {
            if let Some(rumour) = self.state.rumours.all.get_mut(&tale.rumour) {
                rumour.doubters.insert((who, teller));
            }
            self.cue(situation(who, teller, Cue::Doubts));
        }
    }

    /// Moves her attraction for the doers. Returns how glad she is of the deed.
    fn take_to_heart(&mut self, who: CharacterId, order: &Order, belief: f64, cause: Cause) -> f64 {
        let (read, settings) = (self.read(), self.settings);
        let concern = match order.target {
            Some(target) if target == who => 1.0,
            Some(target) if settings.balance => {
                settings.gossip_concern
                    + settings.bond_observer * equations::balance(1.0, read.attraction(who, target))
            }
            _ => settings.gossip_concern,
        };
        let size = self.content.action(order.action).size(settings) * order.size;
        let (kindness, approval) = (
            read.kindness(order) * concern * belief,
            read.approval(who, order).unwrap_or(0.0) * size * belief,
        );
        for doer in order
            .performers()
            .filter(|doer| self.state.characters.contains(*doer))
            .collect::<Vec<_>>()
        {
            if self.read().bond(who, doer).is_none() {
                self.bond_mut(who, doer).is_hearsay = true;
            }
            self.move_attraction(who, doer, self.attraction_step(who, kindness), cause);
            self.shift_attraction(who, doer, settings.values_step * approval, cause);
        }
        self.remember_deed(who, order, Some(order.who), kindness + approval);
        kindness + approval
    }
}
