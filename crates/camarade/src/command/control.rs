//! The commands with which a game overrules the model, or tells it what it could not know.

use alloc::string::String;

use super::{Command, Group, Who};
use crate::deed::{Death, Deed, Recollection};
use crate::emotion::Emotion;
use crate::gauge::{Adjustment, Change, Gauge, Modification};
use crate::scenario::Autonomy;
use crate::settings::SettingValue;
use crate::time::Period;

impl Command {
    /// Makes a gauge read exactly this, modifiers included, as far as its bounds allow.
    pub fn set(gauge: Gauge, value: f64) -> Adjustment {
        Adjustment::new(gauge, Change::Set(value))
    }

    /// Adds exactly this to a gauge, as far as its bounds allow.
    pub fn add(gauge: Gauge, amount: f64) -> Adjustment {
        Adjustment::new(gauge, Change::Add(amount))
    }

    /// Keeps a gauge within these bounds from now on, whatever moves it. Its full range lifts them.
    pub fn bound(gauge: Gauge, least: f64, most: f64) -> Adjustment {
        Adjustment::new(gauge, Change::Bound([least, most]))
    }

    /// Stops the model and time from moving a gauge. The game's commands and modifiers still do.
    pub fn lock(gauge: Gauge) -> Adjustment {
        Adjustment::new(gauge, Change::Lock(true))
    }

    /// Undoes [`Command::lock`].
    pub fn unlock(gauge: Gauge) -> Adjustment {
        Adjustment::new(gauge, Change::Lock(false))
    }

    /// Sets or clears one of her tags.
    pub fn tag(who: impl Into<Who>, tag: impl Into<String>, on: bool) -> Adjustment {
        Self::set(Gauge::of(who, tag), u8::from(on).into())
    }

    /// Sets or clears a tag on her bond towards another. The other's bond is left as it is.
    pub fn tag_bond(
        who: impl Into<Who>,
        towards: impl Into<Who>,
        tag: impl Into<String>,
        on: bool,
    ) -> Adjustment {
        Self::set(Gauge::between(who, towards, tag), u8::from(on).into())
    }

    /// Puts one of the scenario's modifiers on her, or on [a bond](Modification::towards) of hers.
    pub fn modify(who: impl Into<Who>, modifier: impl Into<String>) -> Modification {
        Modification {
            who: who.into(),
            modifier: modifier.into(),
            towards: None,
            scale: None,
            remove: false,
        }
    }

    /// Takes a modifier off, however many times it was put on.
    pub fn unmodify(who: impl Into<Who>, modifier: impl Into<String>) -> Modification {
        Modification { remove: true, ..Self::modify(who, modifier) }
    }

    /// Makes her feel exactly this. [`Emotion::Neutral`] ends all that she feels.
    pub fn feel(
        who: impl Into<Who>,
        emotion: Emotion,
        intensity: f64,
        reason: impl Into<String>,
    ) -> Self {
        Self::Feel { who: who.into(), emotion, intensity, reason: Some(reason.into()) }
    }

    /// Makes all of an audience this satisfied, from 0 to 1.
    pub fn set_satisfaction(audience: impl Into<String>, satisfaction: f64) -> Self {
        Self::SetSatisfaction { audience: audience.into(), satisfaction }
    }

    /// Changes a setting from now on. It takes time in proportion to the size of the world.
    pub fn set_setting(key: impl Into<String>, value: impl Into<SettingValue>) -> Self {
        Self::SetSetting { key: key.into(), value: value.into() }
    }

    /// Sets how much she does unbidden. Sending her away interrupts her.
    pub fn set_autonomy(who: impl Into<Who>, autonomy: Autonomy) -> Self {
        Self::SetAutonomy { who: who.into(), autonomy }
    }

    /// Sets how much a group's members do unbidden, at most.
    pub fn set_group_autonomy(group: impl Into<Group>, autonomy: Autonomy) -> Self {
        Self::SetGroupAutonomy { group: group.into(), autonomy }
    }

    /// Puts her in a place, by any name. She then reaches all who are there, strangers too, and
    /// nobody in another place. With `None` she is with her groups, wherever they are.
    pub fn place(who: impl Into<Who>, place: Option<&str>) -> Self {
        Self::Place { who: who.into(), place: place.map(Into::into) }
    }

    /// Says exactly who is within her reach, for a game that goes by distance and not by places.
    pub fn set_reach<W: Into<Who>>(
        who: impl Into<Who>,
        others: impl IntoIterator<Item = W>,
    ) -> Self {
        Self::SetReach { who: who.into(), others: others.into_iter().map(Into::into).collect() }
    }

    /// Reports a deed that the scenario has no action for. `name` is its key in tooltips and
    /// memories; use a fixed set of them, since a world keeps each one that it has been given.
    pub fn deed(name: impl Into<String>) -> Deed {
        Deed { name: name.into(), ..Deed::default() }
    }

    /// She dies, and is removed. Others grieve or gloat by their bonds.
    pub fn die(who: impl Into<Who>) -> Death {
        Death { who: who.into(), killer: None, witnesses: None, at_once: false }
    }

    /// Lets time go by in an instant. Feelings fade and modifiers run out, but nothing starts.
    /// Actions, votes, alarms and the script go on afterwards from where they were.
    pub fn skip(time: impl Into<Period>) -> Self {
        Self::Skip { time: time.into() }
    }

    /// Keeps her most vivid memory under a key for good. She gains it if she lacks it.
    pub fn pin(who: impl Into<Who>, memory: impl Into<String>) -> Recollection {
        Recollection { who: who.into(), memory: memory.into(), by: None, to: None, is_kept: true }
    }

    /// Takes away her memories under a key, pinned or not.
    pub fn forget(who: impl Into<Who>, memory: impl Into<String>) -> Recollection {
        Recollection { is_kept: false, ..Self::pin(who, memory) }
    }
}
