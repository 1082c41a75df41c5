//! Expectations on a signal, and the feelings that they give (Martinho and Paiva's emotivector).
//!
//! Nothing here needs a world: an [`Expectation`] turns values into [`Reading`]s, [`Attention`]
//! chooses among readings, and an [`EmotionTable`] says what the chosen one feels like.
//!
//! ```
//! use camarade::Emotion;
//! use camarade::expectation::{EmotionTable, Expectation, Mood, Sensation, SignalDef, Tolerance};
//!
//! let marks = SignalDef::new(0.0, 100.0);
//! let mut expectation = Expectation::default();
//! expectation.sense(&marks, 60.0, Tolerance::default())?;
//! assert_eq!(expectation.expected(&marks), Some(60.0));
//!
//! let reading = expectation.sense(&marks, 85.0, Tolerance::default())?.unwrap();
//! assert_eq!(reading.sensation, Sensation::RewardBetter);
//! let felt = EmotionTable::coach().get(Mood::Neutral, reading.sensation);
//! assert_eq!((felt.emotion, felt.intensity), (Emotion::Happiness, 0.4));
//! # Ok::<(), camarade::expectation::SignalError>(())
//! ```

mod attention;
mod predictor;
mod sensation;
mod signal;
mod table;

pub use attention::Attention;
pub(crate) use predictor::follow;
pub use predictor::{Expectation, Tolerance};
pub use sensation::{Reading, Sensation};
pub use signal::{Good, Predictor, SignalDef, SignalError};
pub use table::{BaseTable, EmotionTable, EmotionTableDef, Mood, Response};
