//! Death: grief, gloating and blame.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Sim;
use super::feeling::{Reach, Stirring};
use super::situation::Situation;
use crate::content::actions::DEED;
use crate::content::cue::Cue;
use crate::deed::Death;
use crate::emotion::Emotion;
use crate::error::Error;
use crate::event::EventKind;
use crate::ids::CharacterId;
use crate::reason::{Basis, Cause};
use crate::state::activity::{Loss, Order, Sight, Source};

impl Sim<'_> {
    pub(super) fn die(&mut self, death: &Death) -> Result<(), Error> {
        let read = self.read();
        let who = read.find_character(&death.who)?;
        let killer = read.find_if_given(&death.killer)?.filter(|killer| *killer != who);
        let mourners = match &death.witnesses {
            Some(all) => read.find_witnesses(all)?,
            None => {
                let known = self.state.characters[who].bonds.all().iter().map(|bond| bond.towards);
                // A bond can be one-sided, and nothing lists who holds one towards her.
                let everyone = self.state.character_keys.values().copied();
                let known = known.chain(everyone.filter(|other| read.bond(*other, who).is_some()));
                read.in_order(known.chain(read.bystanders(who)).chain(killer).collect())
            }
        };
        // Her bonds go with her, so what she meant to each is noted first.
        let loss = |mourner| Loss {
            dead: read.known(who),
            killer: killer.map(|killer| read.known(killer)),
            fondness: read.fondness(mourner, who),
        };
        let losses: Vec<_> = mourners
            .into_iter()
            .filter(|mourner| *mourner != who)
            .map(|mourner| (mourner, loss(mourner)))
            .collect();
        self.emit(EventKind::Died { who, killer });
        self.remove_character(who);
        if let Some(killer) = killer.filter(|_| self.settings.gossip) {
            self.spread_killing(
                killer,
                who,
                &Vec::from_iter(losses.iter().map(|(mourner, _)| *mourner)),
            );
        }
        for (mourner, loss) in losses {
            let order =
                Order { is_immediate: death.at_once, ..Order::new(mourner, DEED, Source::Game) };
            self.tell(Sight::Death(Box::new(loss)), order);
        }
        Ok(())
    }

    pub(super) fn learn_of_death(&mut self, who: CharacterId, loss: &Loss) {
        let (fondness, name) = (loss.fondness, self.content.word("death"));
        let killer = loss.killer.as_ref().map(|killer| killer.id);
        let culprit =
            killer.filter(|killer| *killer != who && self.state.characters.contains(*killer));
        let cause = Cause::named(Basis::Death, name);
        if let Some(culprit) = culprit {
            let cause = Cause { by: Some(culprit), ..cause };
            let step = -self.settings.death_blame
                * fondness
                * if fondness < 0.0 { self.settings.death_thanks } else { 1.0 };
            self.shift_attraction(
                who,
                culprit,
                if self.settings.model_moves_bonds { step } else { 0.0 },
                cause,
            );
            if self.settings.feelings {
                self.stir(
                    who,
                    Stirring::new(
                        Emotion::Anger,
                        fondness * self.settings.death_anger,
                        cause,
                        Reach::Unnoticed,
                    ),
                );
            }
        }
        if self.settings.feelings {
            let (emotion, intensity) = if fondness > 0.0 {
                (Emotion::Sadness, fondness)
            } else {
                (Emotion::Happiness, -fondness * self.settings.death_gloating)
            };
            self.stir(
                who,
                Stirring::new(
                    emotion,
                    intensity,
                    Cause { by: Some(loss.dead.id), ..cause },
                    Reach::Unnoticed,
                ),
            );
        }
        if let Some(modifier) =
            self.content.mourning[usize::from(fondness < 0.0)].filter(|_| fondness != 0.0)
            && let Some(dial) = self.content.modifiers.get(modifier).gauge.dial(None)
        {
            self.add_modifier(who, dial, modifier, fondness.abs());
        }
        self.remember(who, name, loss.killer.clone(), Some(loss.dead.clone()), -fondness);
        let situation = Situation::new(who, Cue::SeesDeath);
        self.cue(Situation {
            other: killer,
            target: Some(loss.dead.id),
            approval: -fondness,
            ..situation
        });
    }
}
