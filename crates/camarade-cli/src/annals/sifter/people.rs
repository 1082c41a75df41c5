//! Stories of one person's fortunes.

use super::telling::Telling;
use super::{History, Story};
use crate::annals::census::{Standing, crew_of};
use crate::annals::dealings::Tale;
use crate::annals::entry::{Entry, What};
use crate::annals::wording::{DAY_MS, Voice, day_of, esteem, number, tally};
use crate::words::{list, possessive};

/// She was disliked by at least this much, and ends liked by at least this much.
const UNWANTED: f64 = -8.0;
const WELCOME: f64 = 12.0;

fn is_refusal(entry: &&Entry) -> bool {
    matches!(entry.what, What::Refused(_))
}

/// The first and the last are told, and the rest counted.
fn tell_refusals(history: &History, telling: &mut Telling, refusals: &[&Entry]) {
    let Some((first, rest)) = refusals.split_first() else { return };
    telling.quote(first);
    if let Some(last) = rest.last() {
        let (who, crew) = (history.voice.name(last.who), history.voice.crew(last.crew));
        let clause = match rest.len() {
            1 if last.crew == first.crew => format!("{crew} says no a second time"),
            1 => format!("{crew} says no too"),
            more => format!("{crew} says no too, and {who} has had {} refusals", number(more + 1)),
        };
        telling.retell(last, clause, false);
    }
}

/// Someone whom one crew could not stand is liked in another.
pub fn homecoming(history: &History, arrival: &Entry) -> Option<Story> {
    let (&Entry { who, crew, time_ms, .. }, voice) = (arrival, history.voice);
    let (What::Joined { friend, .. } | What::Founded { with: friend }) = arrival.what else {
        return None;
    };
    let regard = history.world.reputation(who, crew).ok()?.attraction;
    let hers = history.of_person(who);
    let parting = hers.clone().rfind(|entry| entry.crew_left().is_some())?;
    let (old_crew, discord) = parting.crew_left()?;
    let is_home = crew_of(history.world, who) == Some(crew) && regard >= WELCOME;
    if !is_home || parting.time_ms > time_ms || discord.regard > UNWANTED || old_crew == crew {
        return None;
    }
    let before = hers.filter(|entry| entry.time_ms <= time_ms);
    let refusals: Vec<_> = before.clone().filter(is_refusal).collect();
    let cast_out =
        before.clone().rfind(|it| it.crew == old_crew && matches!(it.what, What::Outcast));

    let mut telling = Telling::new(history, time_ms);
    discord.foe.into_iter().for_each(|foe| telling.dealings(foe));
    cast_out.into_iter().for_each(|entry| telling.quote(entry));
    let was_adrift = parting.time_ms < time_ms;
    if was_adrift {
        telling.quote(parting);
    }
    tell_refusals(history, &mut telling, &refusals);
    let kindness = friend.and_then(|tie| tie.taken.greatest.or(tie.given.greatest));
    if let Some((deed, _)) = kindness {
        telling.moment(deed.time_ms, format!("there is a kindness: {}.", voice.deed(deed)));
    }
    telling.quote(arrival);
    let (name, old_name) = (voice.name(who), voice.crew(old_crew));
    let opening = format!("{}, and does not fit in {old_name}.", telling.portrait(who));
    let ending = format!(
        "By the end {name}, who was {} in {old_name}, {}.",
        esteem(discord.regard),
        voice.lot(who)
    );
    let leads = Standing::of(history.world, who, crew) == Standing::Leader;
    let hardships = [was_adrift, cast_out.is_some(), !refusals.is_empty(), leads];
    let days_unwanted = day_of(time_ms).min(12) as f64;
    let score = 0.06 * days_unwanted
        + (regard - discord.regard) / 55.0
        + 0.35 * hardships.into_iter().map(f64::from).sum::<f64>();
    Some(telling.finish(format!("A place for {name}"), [opening, ending], vec![who], score))
}

/// "Ana tells Bo and Cy; Cy, who never saw it, tells Di".
fn grapevine(voice: Voice, tales: &[Tale]) -> String {
    let clauses = tales.chunk_by(|a, b| a.teller == b.teller).map(|told| {
        let source = if told[0].retellings > 1 { ", who never saw it," } else { "" };
        let hearers = voice.names(told.iter().map(|tale| tale.hearer));
        format!("{}{source} tells {hearers}", voice.name(told[0].teller))
    });
    Vec::from_iter(clauses).join("; ")
}

/// A vote goes against her, and would not have without those who dislike her mostly on hearsay.
pub fn rumour(history: &History, verdict: &Entry) -> Option<Story> {
    let (&Entry { who, crew, time_ms, .. }, voice) = (verdict, history.voice);
    let (What::Refused(vote) | What::Expelled(vote, _)) = &verdict.what else { return None };
    let swayed = vote.swayed_by.len();
    let shared = |deed| vote.swayed_by.iter().filter(|tale| tale.deed == deed).count();
    let deed = vote.swayed_by.iter().max_by_key(|tale| (shared(tale.deed), tale.retellings))?.deed;
    if vote.friends + swayed <= vote.foes - swayed {
        return None;
    }
    let (name, crew_name) = (voice.name(who), voice.crew(crew));
    let mut telling = Telling::new(history, time_ms);
    telling.deed(deed);
    let mut tales = vote.swayed_by.clone();
    tales.sort_by_key(|tale| tale.time_ms);
    let (of_it, of_others): (Vec<Tale>, _) = tales.iter().partition(|tale| tale.deed == deed);
    telling
        .moment(of_it[0].time_ms, format!("word starts to spread: {}.", grapevine(voice, &of_it)));
    for tale in of_others.iter().take(2) {
        let (teller, hearer) = (voice.name(tale.teller), voice.name(tale.hearer));
        let other = voice.deed_as_noun(tale.deed);
        telling.moment(tale.time_ms, format!("{teller} tells {hearer} about {other}."));
    }
    let earlier = history.of_person(who).filter(|entry| entry.time_ms < time_ms);
    let parting = earlier.clone().rfind(|entry| entry.is_move());
    let parting = parting.filter(|entry| matches!(entry.what, What::Quit(_) | What::Expelled(..)));
    parting.into_iter().for_each(|entry| telling.entry(entry));
    let hearers = voice.names(vote.swayed_by.iter().map(|tale| tale.hearer));
    let (has, votes) =
        if swayed == 1 { ("knows", "that vote decides") } else { ("know", "their votes decide") };
    let (occasion, result) = match verdict.what {
        What::Refused(_) => (format!("{name} asks to join {crew_name}"), "turned away"),
        _ => (format!("{crew_name} votes on whether {name} may stay"), "put out"),
    };
    let clause = format!(
        "{occasion}. {hearers} {has} little ill of {name} except by hearsay, but {votes} it: \
         {name} is {result} {}",
        tally(vote)
    );
    telling.retell(verdict, clause, true);
    let ends_there = crew_of(history.world, who) == Some(crew);
    let opening = format!("{}, and gives people something to talk about.", telling.portrait(who));
    let ending = format!("In the end, {name} {}.", voice.lot(who));
    let is_second_hand = tales.iter().any(|tale| tale.retellings > 1);
    let score = 1.2
        + 0.45 * shared(deed).min(3) as f64
        + 0.4 * f64::from(is_second_hand)
        + 0.4 * f64::from(parting.is_some())
        - f64::from(ends_there);
    Some(telling.finish(
        format!("What they heard about {name}"),
        [opening, ending],
        vec![who],
        score,
    ))
}

/// A leader of some days is deposed, and something comes of it.
pub fn downfall(history: &History, fall: &Entry) -> Option<Story> {
    let (&Entry { who, crew, time_ms, .. }, voice) = (fall, history.voice);
    let What::Deposed { heir: Some(heir), .. } = fall.what else { return None };
    let theirs = history.of_crew(crew);
    let takes_over = |entry: &&Entry| matches!(entry.what, What::Leader | What::Deposed { .. });
    let rise = theirs.clone().filter(|entry| entry.time_ms < time_ms).rfind(takes_over)?;
    let days = day_of(time_ms) - day_of(rise.time_ms);
    if days < 2 {
        return None;
    }
    let (name, heir_name) = (voice.name(who), voice.name(heir));
    let mut telling = Telling::new(history, time_ms);
    telling.quote(rise);
    let in_office = |entry: &&Entry| (rise.time_ms..time_ms).contains(&entry.time_ms);
    let defiance = theirs.clone().filter(in_office).rfind(|it| matches!(it.what, What::Defied(_)));
    defiance.into_iter().for_each(|entry| telling.quote(entry));
    telling.quote(fall);
    let is_sequel = |entry: &&Entry| {
        let is_theirs = entry.who == who || entry.who == heir && entry.concerns(crew);
        let is_a_turn = entry.is_move() || takes_over(entry) || matches!(entry.what, What::Outcast);
        entry.time_ms > time_ms && is_theirs && is_a_turn
    };
    let sequels = history.of_person(who).chain(history.of_person(heir)).filter(is_sequel);
    let mut sequels: Vec<_> = sequels.collect();
    sequels.sort_by_key(|entry| entry.time_ms);
    let has_more = sequels.iter().skip(3).any(|entry| entry.who == who && entry.is_move());
    sequels.truncate(3);
    sequels.iter().for_each(|entry| telling.entry(entry));
    let opening = format!("{}.", telling.portrait(who));
    let when = if has_more { "After moving again" } else { "At the end" };
    let mut ending = format!("{when}, {name} {}.", voice.lot(who));
    if crew_of(history.world, heir) == Some(crew) {
        ending += &format!(" {heir_name} {}.", voice.lot(heir));
    }
    let leaves = sequels.iter().any(|entry| entry.who == who && entry.is_move());
    let score =
        0.5 + 0.05 * days.min(12) as f64 + 0.2 * sequels.len() as f64 + 0.8 * f64::from(leaves);
    let title = format!("{} {} days in charge", possessive(&name), number(days as usize));
    Some(telling.finish(title, [opening, ending], vec![who, heir], score))
}

/// She loses her crew, and no other will have her.
pub fn closed_doors(history: &History, parting: &Entry) -> Option<Story> {
    let (&Entry { who, time_ms, .. }, voice) = (parting, history.voice);
    let (What::Quit(discord) | What::Expelled(_, discord)) = parting.what else { return None };
    let later = history.of_person(who).filter(|entry| entry.time_ms > time_ms);
    let refusals: Vec<_> = later.clone().filter(is_refusal).collect();
    let has_moved_on = later.clone().any(Entry::is_move) || crew_of(history.world, who).is_some();
    if has_moved_on || refusals.len() < 2 {
        return None;
    }
    let (name, mut telling) = (voice.name(who), Telling::new(history, time_ms + 1));
    discord.foe.into_iter().for_each(|foe| telling.dealings(foe));
    telling.quote(parting);
    tell_refusals(history, &mut telling, &refusals);
    let mut crews: Vec<_> = refusals.iter().map(|entry| voice.crew(entry.crew)).collect();
    crews.sort();
    crews.dedup();
    let days = (history.world.time_ms() - time_ms) / DAY_MS;
    let opening = format!("{}.", telling.portrait(who));
    let ending = format!(
        "At the end, {name} has tried {}, and has been without work for {} days.",
        list(&crews, 4),
        number(days as usize)
    );
    let score = 0.8 + 0.25 * crews.len().min(4) as f64;
    Some(telling.finish(format!("No room for {name}"), [opening, ending], vec![who], score))
}
