//! A line of JSON for each row.

use std::io::{self, Write};

use camarade::Emotion;
use camarade_games::coach::Appraisal;
use serde::Serialize;

use super::class::Class;

#[derive(Serialize)]
struct Line<'a> {
    row: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    #[serde(flatten)]
    appraisal: &'a Appraisal,
    /// John's, who has the thesis's table.
    emotion: Emotion,
    intensity: f64,
}

/// Each student's lines take her places in the file, in the order of their dates. So a table that
/// is in order keeps its order, however its students are interleaved.
pub fn write(out: &mut impl Write, class: &Class) -> io::Result<()> {
    let mut lines = Vec::with_capacity(class.check_ins());
    for pupil in &class.pupils {
        let (student, entries) = (pupil.student.name(), pupil.student.entries());
        let mut places = Vec::from_iter(entries.iter().map(|entry| entry.row));
        places.sort_unstable();
        for ((place, entry), appraisal) in places.into_iter().zip(entries).zip(&pupil.appraisals) {
            let (emotion, intensity) = (appraisal.john.emotion, appraisal.john.intensity);
            lines.push((place, Line { row: entry.row, student, appraisal, emotion, intensity }));
        }
    }
    lines.sort_by_key(|(place, _)| *place);
    for (_, line) in lines {
        serde_json::to_writer(&mut *out, &line)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
