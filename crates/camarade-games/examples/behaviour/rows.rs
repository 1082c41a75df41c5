//! The six rows of docs/behaviour.md.

use camarade::Trait;
use camarade_author::cast::Cast;
use camarade_games::Setup;

use crate::figure::Figure;
use crate::figure::Target::{Above, AtLeast, AtMost, Reported, Under, Within};
use crate::observe::{Group, Member, observe};
use crate::stats::{deviation, least, mean, median, most, pearson, percent, spearman};

/// The row of figures that are only reported.
pub const UNNUMBERED: u32 = u32::MAX;

/// Table 6.7 of the SGD thesis: each has one trait at its highest, and the rest at their lowest.
const ONE_TRAIT_EACH: &str = "name,E,A,C,N,O\nAna,1,1,1,1,100\nBeatriz,1,100,1,1,1\n\
                              Carlos,1,1,100,1,1\nDuarte,1,1,1,100,1\nEma,100,1,1,1,1";
const ALL_ALIKE: &str = "name,E,A,C,N,O\nAna,50,50,50,50,50\nBeatriz,50,50,50,50,50\n\
                         Carlos,50,50,50,50,50\nDuarte,50,50,50,50,50\nEma,50,50,50,50,50";

/// One table, played with `count` seeds that no other `seed` shares.
fn many_runs(base: &Setup, table: &str, seed: u64, count: u64) -> Vec<(Setup, u64)> {
    let cast = Cast::read("row", table.as_bytes(), None).unwrap();
    let setup = base.clone().with_cast(&cast).unwrap().endless(true);
    (0..count).map(|run| (setup.clone(), seed.wrapping_mul(count).wrapping_add(run))).collect()
}

fn members(groups: &[Group]) -> impl Iterator<Item = &Member> {
    groups.iter().flat_map(|group| &group.members)
}

/// Row 1: each trait shows by itself.
pub fn one_trait_each(base: &Setup, seed: u64, runs: u64) -> Vec<Figure> {
    let [groups] = observe(&many_runs(base, ONE_TRAIT_EACH, seed, runs), [10]);
    type Measure = fn(&Member) -> f64;
    let of = |name: &str, measure: Measure| {
        mean(members(&groups).filter(|member| member.name == name).map(measure))
    };
    let others = |name: &str, measure: Measure| -> Vec<f64> {
        let others = groups[0].members.iter().filter(|member| member.name != name);
        others.map(|member| of(&member.name, measure)).collect()
    };
    let lead = |name, what: &str, measure: Measure| {
        let ratio = of(name, measure) / most(others(name, measure));
        Figure::new(1, format!("{name}'s {what}, over the next highest"), Above(1.0), ratio)
    };
    let idleness = of("Duarte", Member::work) / least(others("Duarte", Member::work));
    vec![
        lead("Ema", "acts", Member::acts),
        lead("Ema", "encouragements", |member| member.counts.encourage.into()),
        lead("Beatriz", "joins", |member| member.counts.join.into()),
        Figure::new(1, "Beatriz's influence", Above(0.0), of("Beatriz", Member::influence)),
        Figure::new(1, "Duarte's work, over the next lowest", Under(1.0), idleness),
        Figure::new(1, "Duarte's influence", Under(0.0), of("Duarte", Member::influence)),
        lead("Ana", "sales", |member| member.counts.selfish.into()),
    ]
}

/// Rows 2, 3 and 4, which are the same runs at two times.
pub fn people_at_work(people: &[Setup], seed: u64) -> Vec<Figure> {
    let runs: Vec<_> = people.iter().map(|setup| (setup.clone().endless(true), seed)).collect();
    let [early, late] = observe(&runs, [30, 120]);
    [traits(&early), bonds(&late), balance(&early), leadership(&early)].concat()
}

fn traits(groups: &[Group]) -> Vec<Figure> {
    let figure = |which: Trait, what: &str, low, measure: fn(&Member) -> f64| {
        let pairs = members(groups).map(|member| (member.traits.get(which), measure(member)));
        Figure::new(2, format!("{} with {what}", which.name()), AtLeast(low), spearman(pairs))
    };
    vec![
        figure(Trait::Extraversion, "begun", 0.6, Member::begun),
        figure(Trait::Agreeableness, "the positive share", 0.6, |member| {
            member.positive() / (member.positive() + member.negative())
        }),
        figure(Trait::Openness, "sales", 0.5, |member| member.counts.selfish.into()),
        figure(Trait::Conscientiousness, "success rate", 0.4, |Member { counts, .. }| {
            f64::from(counts.success) / f64::from(counts.success + counts.failure)
        }),
        figure(Trait::Neuroticism, "position - self_position", 0.4, |member| {
            member.position - member.self_position
        }),
    ]
}

fn bonds(groups: &[Group]) -> Vec<Figure> {
    let bonds = || members(groups).flat_map(|member| &member.bonds);
    let (own, returned): (Vec<_>, Vec<_>) =
        bonds().map(|(own, theirs)| (own.attraction, theirs.attraction)).unzip();
    let beyond = |bound: f64| percent(own.iter().map(|value| value.abs() > bound));
    let negative = percent(own.iter().map(|value| *value < 0.0));
    let swayed = percent(bonds().map(|(own, _)| own.influence.abs() > 80.0));
    vec![
        Figure::new(3, "attraction beyond ±95, %", Under(5.0), beyond(95.0)),
        Figure::new(3, "attraction beyond ±80, %", Under(20.0), beyond(80.0)),
        Figure::new(3, "attraction's standard deviation", AtLeast(10.0), deviation(&own)),
        Figure::new(3, "attraction below 0, %", AtLeast(5.0), negative),
        Figure::new(
            3,
            "attraction returned, Pearson's r",
            Within(0.3, 0.9),
            pearson(&own, &returned),
        ),
        Figure::new(3, "influence beyond ±80, %", Under(20.0), swayed),
    ]
}

fn balance(groups: &[Group]) -> Vec<Figure> {
    let total = |measure: fn(&Member) -> f64| members(groups).map(measure).sum::<f64>();
    let share = |part: f64, rest: f64| 100.0 * part / (part + rest);
    let negative = share(total(Member::negative), total(Member::positive));
    let harsh = share(
        total(|member| member.counts.discourage.into()),
        total(|member| member.counts.encourage.into()),
    );
    let parts = || {
        groups.iter().flat_map(|group| {
            group.members.iter().map(|member| 100.0 * member.acts() / group.total(Member::acts))
        })
    };
    vec![
        Figure::new(4, "negative, % of positive and negative", Within(5.0, 35.0), negative),
        Figure::new(4, "discourage, % of encourage and discourage", AtLeast(3.0), harsh),
        Figure::new(4, "smallest part of a group's acts, %", AtLeast(2.0), least(parts())),
        Figure::new(4, "largest part of a group's acts, %", AtMost(50.0), most(parts())),
    ]
}

/// Beside leadership in people, from Judge, Bono, Ilies and Gerhardt (2002).
fn leadership(groups: &[Group]) -> Vec<Figure> {
    let in_people = [
        (Trait::Extraversion, "people: 0.31"),
        (Trait::Conscientiousness, "people: 0.28"),
        (Trait::Openness, "people: 0.24"),
        (Trait::Neuroticism, "people: -0.24"),
        (Trait::Agreeableness, "people: 0.08"),
    ];
    let figure = |(which, note): (Trait, _)| {
        let pairs = members(groups).map(|member| (member.traits.get(which), member.position));
        Figure::new(
            UNNUMBERED,
            format!("{} with position", which.name()),
            Reported(note),
            spearman(pairs),
        )
    };
    in_people.map(figure).into()
}

/// Row 5: no seat is favoured, and yet a pecking order forms.
pub fn all_alike(base: &Setup, seed: u64, runs: u64) -> Vec<Figure> {
    let [early, late] = observe(&many_runs(base, ALL_ALIKE, seed, runs), [30, 60]);
    let bias = |what: &str, measure: fn(&Member) -> f64| {
        let of_seat = |groups: &[Group], seat: usize| {
            let share = |group: &Group| measure(&group.members[seat]) / group.total(measure);
            (100.0 * mean(groups.iter().map(share)) - 20.0).abs()
        };
        let worst = most((0..5).flat_map(|seat| [of_seat(&early, seat), of_seat(&late, seat)]));
        Figure::new(5, format!("{what}: furthest from a fifth, points"), AtMost(1.5), worst)
    };
    let pairs = members(&early).zip(members(&late)).map(|(a, b)| (a.position, b.position));
    vec![
        bias("share of begun", Member::begun),
        bias("position", |member| member.position),
        Figure::new(5, "position at 30 minutes with at 60", AtLeast(0.3), spearman(pairs)),
    ]
}

/// Row 6: groups get through.
pub fn simulations(people: &[Setup], seed: u64) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (key, value) in [
        ("model.group", "five-factor"),
        ("model.group", "classic"),
        ("model.group", "none"),
        ("start.attraction", "-60"),
    ] {
        let mut runs: Vec<_> = people.iter().map(|setup| (setup.clone(), seed)).collect();
        runs.iter_mut().for_each(|(setup, _)| setup.scenario_mut().set(key, value).unwrap());
        let [groups] = observe(&runs, [60]);
        let through = percent(groups.iter().map(|group| group.portals >= 4));
        let minutes = median(groups.iter().map(|group| group.minutes));
        let mut note = |what: &str, target, figure| {
            figures.push(Figure::new(6, format!("{key}={value}: {what}"), target, figure));
        };
        note("four portals, %", AtLeast(95.0), through);
        if value == "five-factor" {
            let proposals = median(groups.iter().map(|group| group.proposals.into()));
            note("median minutes", Within(12.0, 56.0), minutes);
            note("median proposals", AtLeast(100.0), proposals);
        } else {
            note("median minutes", Reported("no target"), minutes);
        }
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all_hold(figures: Vec<Figure>) {
        let misses: Vec<_> = figures.into_iter().filter(|figure| !figure.holds()).collect();
        assert!(misses.is_empty(), "{misses:#?}");
    }

    #[test]
    fn each_trait_shows_by_itself() {
        assert_all_hold(one_trait_each(&crate::silent_game(), 1, 40));
    }

    #[test]
    fn equals_have_equal_chances_and_yet_a_pecking_order_lasts() {
        const RUNS: u64 = 12;
        let mut figures = all_alike(&crate::silent_game(), 1, RUNS);
        // A mean of fewer runs strays further, by the square root of the ratio.
        for figure in &mut figures {
            if let AtMost(points) = &mut figure.target {
                *points *= (crate::ROW_5_RUNS as f64 / RUNS as f64).sqrt();
            }
        }
        assert_all_hold(figures);
    }
}
