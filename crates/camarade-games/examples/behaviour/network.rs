//! Who likes whom among some people, and the sociologists' measures of that.

use std::ops::Range;

use camarade::{CharacterId, Random, World};

use crate::stats::{mean, spearman};

pub struct Network {
    attraction: Vec<Vec<f64>>,
    /// Where each puts each other, from 0 for her favourite. She puts herself after them all.
    ranks: Vec<Vec<usize>>,
}

impl Network {
    pub fn of(world: &World, people: &[CharacterId]) -> Self {
        let row = |who: &CharacterId| {
            let liking = |other| world.bond(*who, other).map_or(0.0, |bond| bond.attraction);
            people.iter().copied().map(liking).collect()
        };
        Self::new(people.iter().map(row).collect(), Random::new(world.time_ms() ^ world.seed()))
    }

    /// Ties in a ranking go by lot, drawn afresh each time, as a forced ranking of strangers would.
    fn new(attraction: Vec<Vec<f64>>, mut luck: Random) -> Self {
        let size = attraction.len();
        let rank = |(who, row): (usize, &Vec<f64>)| {
            let mut order = Vec::from_iter((0..size).filter(|other| *other != who));
            luck.shuffle(&mut order);
            order.sort_by(|a, b| row[*b].total_cmp(&row[*a]));
            (0..size)
                .map(|other| order.iter().position(|it| *it == other).unwrap_or(size))
                .collect()
        };
        Self { ranks: attraction.iter().enumerate().map(rank).collect(), attraction }
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.ranks.len();
        (0..size).flat_map(move |a| (0..size).map(move |b| (a, b))).filter(|(a, b)| a != b)
    }

    /// Whether each triangle is balanced, of those in which every pair has a sign.
    fn triangles(&self, tie: impl Fn(usize, usize) -> f64) -> Vec<bool> {
        let sum = |a, b| tie(a, b) + tie(b, a);
        let corners = self.pairs().filter(|(a, b)| a > b);
        let corners = corners.flat_map(|(a, b)| (0..b).map(move |c| (a, b, c)));
        let products = corners.map(|(a, b, c)| sum(a, b) * sum(b, c) * sum(a, c));
        products.filter(|product| *product != 0.0).map(|product| product > 0.0).collect()
    }

    /// A pair's sign is that of its two attractions summed.
    pub fn triangles_by_sign(&self) -> Vec<bool> {
        self.triangles(|a, b| self.attraction[a][b])
    }

    /// A pair is positive if its two ranks average better than the middle.
    pub fn triangles_by_rank(&self) -> Vec<bool> {
        let middle = (self.ranks.len() - 2) as f64 / 2.0;
        self.triangles(|a, b| middle - self.ranks[a][b] as f64)
    }

    /// The share of everyone's `top` choices who choose her too.
    pub fn choices_returned(&self, top: usize) -> f64 {
        let chosen = self.pairs().filter(|(a, b)| self.ranks[*a][*b] < top);
        mean(chosen.map(|(a, b)| f64::from(self.ranks[b][a] < top)))
    }

    /// How unevenly people are put in these places of the others' rankings.
    pub fn gini_of_choices(&self, places: Range<usize>) -> f64 {
        let times = |who: usize| self.ranks.iter().filter(|row| places.contains(&row[who])).count();
        let times = Vec::from_iter((0..self.ranks.len()).map(|who| times(who) as f64));
        let gaps = times.iter().flat_map(|a| times.iter().map(move |b| (a - b).abs()));
        mean(gaps) / (2.0 * mean(times.iter().copied()))
    }

    /// The correlation of all the rankings with those of another time.
    pub fn agreement_with(&self, other: &Self) -> f64 {
        spearman(self.pairs().map(|(a, b)| (self.ranks[a][b] as f64, other.ranks[a][b] as f64)))
    }
}

#[test]
fn two_hostile_pairs_are_balanced_and_return_their_choices() {
    let liking = |a: usize, b: usize| if a / 2 == b / 2 { 50.0 } else { -50.0 };
    let rows = (0..4).map(|a| (0..4).map(|b| liking(a, b)).collect());
    let camps = Network::new(rows.collect(), Random::new(1));
    assert_eq!(camps.triangles_by_sign(), [true; 4]);
    assert_eq!((camps.choices_returned(1), camps.gini_of_choices(0..1)), (1.0, 0.0));
    let enemies = Network::new(vec![vec![-50.0; 3]; 3], Random::new(1));
    assert_eq!(enemies.triangles_by_sign(), [false]);
}
