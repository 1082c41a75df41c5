//! The state of one expectation: its two predictors and its meta-predictor.

use serde::{Deserialize, Serialize};

use super::{Predictor, Reading, Sensation, SignalDef, SignalError};

/// Equation 3.1's weights, newest first.
const WEIGHTS: [f64; 5] = [0.5, 0.2, 0.1, 0.1, 0.1];
/// The oldest of the five slopes needs a sixth value.
const MEMORY: usize = WEIGHTS.len() + 1;
/// The share of a very small error that the simple predictor learns.
const LEAST_GAIN: f64 = 0.3;
const USUAL_TOLERANCE: f64 = 0.05;
/// Without a floor, a long quiet spell would make every flicker an event.
const LEAST_EXPECTED_ERROR: f64 = 0.01;
/// Keeps binary rounding from deciding a case that is exact in decimals, such as 0.55 - 0.5.
const ROUNDING: f64 = 1e-9;

/// How far from the prediction a value may be and still count as expected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    /// This share of the signal's range. The default is 0.05.
    Share(f64),
    /// The error that the meta-predictor expects: wide on a noisy signal, narrow on a calm one.
    Learned,
}

impl Default for Tolerance {
    fn default() -> Self {
        Self::Share(USUAL_TOLERANCE)
    }
}

/// What one character expects of one signal. It has a fixed size, however many values it has seen.
///
/// It holds no copy of the [`SignalDef`], so a retuned signal takes effect in an old save.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expectation {
    /// Newest first.
    history: [f64; MEMORY],
    remembered: u8,
    /// The simple predictor's estimate.
    level: f64,
    /// The meta-predictor's estimate, as a share of the range.
    error: f64,
}

impl Default for Expectation {
    fn default() -> Self {
        Self { history: [0.0; MEMORY], remembered: 0, level: 0.0, error: USUAL_TOLERANCE }
    }
}

impl Expectation {
    /// The next value, as predicted. `None` before the first value of a signal without a prior.
    pub fn expected(&self, signal: &SignalDef) -> Option<f64> {
        if self.remembered == 0 {
            return signal.prior;
        }
        Some(signal.confine(match signal.predictor {
            Predictor::Simple => self.level,
            Predictor::Weighted => self.weighted(|value, before| value + (value - before)),
        }))
    }

    /// How far off the next prediction is likely to be, as a share of the range.
    pub fn expected_error(&self) -> f64 {
        self.error.max(LEAST_EXPECTED_ERROR)
    }

    /// The latest value.
    pub fn last(&self) -> Option<f64> {
        (self.remembered > 0).then_some(self.history[0])
    }

    /// Appraises a value, and learns from it. There is no reading where there was no prediction.
    ///
    /// # Errors
    /// What [`SignalDef::accepts`] refuses, and a tolerance outside 0 to 1. Nothing changes then.
    pub fn sense(
        &mut self,
        signal: &SignalDef,
        value: f64,
        tolerance: Tolerance,
    ) -> Result<Option<Reading>, SignalError> {
        signal.accepts(value)?;
        let tolerance = match tolerance {
            Tolerance::Share(share) if (0.0..=1.0).contains(&share) => share,
            Tolerance::Share(_) => return Err(SignalError::BadTolerance),
            Tolerance::Learned => self.expected_error(),
        };
        let reading = self.expected(signal).map(|expected| {
            let error = (value - expected).abs() / signal.width();
            let gain = signal.shortfall(expected) - signal.shortfall(value);
            let reward = self.expects_reward(signal, expected);
            let reading = Reading {
                value,
                expected,
                sensation: Sensation::new(reward, gain, tolerance + ROUNDING),
                exogenous: error * error,
                endogenous: gain,
                salience: (error * error + gain * gain) / 2.0,
                expected_error: self.expected_error(),
            };
            self.error = follow(self.error, error, 1.0);
            reading
        });
        let level = if self.remembered == 0 { signal.prior.unwrap_or(value) } else { self.level };
        self.level = follow(signal.confine(level), value, signal.width());
        self.history.rotate_right(1);
        self.history[0] = value;
        self.remembered = self.remembered.saturating_add(1).min(MEMORY as u8);
        Ok(reading)
    }

    /// Forgets a share (0 to 1) of what was learnt, back towards the prior, so that what had become
    /// routine can move her again. Does nothing to a signal without a prior.
    pub fn relax(&mut self, signal: &SignalDef, share: f64) {
        let Some(prior) = signal.prior.filter(|prior| prior.is_finite() && share > 0.0) else {
            return;
        };
        let share = share.min(1.0);
        for value in self.history.iter_mut().chain([&mut self.level]) {
            *value += (prior - *value) * share;
        }
        self.error += (USUAL_TOLERANCE - self.error) * share;
    }

    /// The trend decides, not the prediction: on a steady rise, equation 3.1 predicts a little
    /// less than the last value.
    fn expects_reward(&self, signal: &SignalDef, expected: f64) -> bool {
        let trend =
            self.weighted(|value, before| signal.shortfall(before) - signal.shortfall(value));
        if trend.abs() > ROUNDING {
            trend > 0.0
        } else {
            signal.shortfall(expected) <= signal.worst_shortfall() / 2.0 + ROUNDING
        }
    }

    /// The weighted mean of `term(value, the value before it)` over the history; 0 without one.
    fn weighted(&self, term: impl Fn(f64, f64) -> f64) -> f64 {
        let history = &self.history[..usize::from(self.remembered).min(MEMORY)];
        let (mut sum, mut weights) = (0.0, 0.0);
        for (age, (&value, weight)) in history.iter().zip(WEIGHTS).enumerate() {
            sum += weight * term(value, history.get(age + 1).copied().unwrap_or(value));
            weights += weight;
        }
        if history.is_empty() { 0.0 } else { sum / weights }
    }
}

/// The simple predictor: a small error is mostly noise, and a large one is a new level.
pub(crate) fn follow(estimate: f64, value: f64, width: f64) -> f64 {
    let error = value - estimate;
    estimate + error * (LEAST_GAIN + (1.0 - LEAST_GAIN) * (error.abs() / width))
}
