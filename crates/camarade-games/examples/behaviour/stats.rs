//! The few descriptive statistics that the rows need.

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, n), value| (sum + value, n + 1.0));
    sum / count
}

/// The percentage that are true.
pub fn percent(tests: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(tests.into_iter().map(f64::from))
}

pub fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, f64::max)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

fn covariance(x: &[f64], y: &[f64]) -> f64 {
    let [mean_x, mean_y] = [x, y].map(|values| mean(values.iter().copied()));
    mean(x.iter().zip(y).map(|(x, y)| (x - mean_x) * (y - mean_y)))
}

pub fn deviation(values: &[f64]) -> f64 {
    covariance(values, values).sqrt()
}

pub fn pearson(x: &[f64], y: &[f64]) -> f64 {
    covariance(x, y) / (deviation(x) * deviation(y))
}

/// Ties share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        (below + 1 + sorted.partition_point(|other| other <= value)) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

/// Pairs with an undefined value, such as the success rate of one who never tried, are left out.
pub fn spearman(pairs: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let defined = pairs.into_iter().filter(|(x, y)| !x.is_nan() && !y.is_nan());
    let (x, y): (Vec<_>, Vec<_>) = defined.unzip();
    pearson(&ranks(&x), &ranks(&y))
}

#[test]
fn spearman_goes_by_rank_and_shares_ties() {
    assert_eq!(ranks(&[30.0, 10.0, 30.0, 20.0]), [3.5, 1.0, 3.5, 2.0]);
    let rho = spearman([(1.0, 1.0), (2.0, 900.0), (3.0, 8.0), (4.0, f64::NAN)]);
    assert!((rho - 0.5).abs() < 1e-12);
}
