//! For a person: one student's check-ins, or who in a class needs attention.

use std::io::{self, Write};

use super::class::{Class, Pupil};
use super::wording::{self, SCALE_NOTE};
use crate::terminal::{Paint, hang, table};
use crate::words::{capital, count};

const MOST_LISTED: usize = 12;

pub fn write(out: &mut impl Write, class: &Class) -> io::Result<()> {
    match &class.pupils[..] {
        [only] => write_pupil(out, class, only),
        _ => write_class(out, class),
    }
}

fn write_pupil(out: &mut impl Write, class: &Class, pupil: &Pupil) -> io::Result<()> {
    let paint = Paint::for_stdout();
    let heading = format!("{}: {}", pupil.name(), count(pupil.appraisals.len(), "check-in"));
    writeln!(out, "{}\n{}\n", paint.bold(&heading), paint.faint(SCALE_NOTE))?;
    for appraisal in &pupil.appraisals {
        let (news, how) = (capital(&wording::stood_out(appraisal)), wording::sensation(appraisal));
        let how = if how.is_empty() { String::new() } else { format!(": {how}") };
        writeln!(out, "  {}  {news}{how}.", appraisal.date)?;
        if appraisal.sensation.is_some() {
            let [student, maria, john] = wording::feelings(appraisal);
            let felt = format!("The student seems {student}. Maria is {maria}; John is {john}.");
            writeln!(out, "{:14}{}", "", paint.faint(&felt))?;
        }
        writeln!(out, "{:12}→ {}", "", hang(&wording::advice(class, appraisal), 14))?;
    }
    writeln!(out, "\n{}", paint.bold(&wording::verdict(class)))?;
    wording::reasons(pupil).iter().try_for_each(|reason| writeln!(out, "  {reason}"))
}

fn write_class(out: &mut impl Write, class: &Class) -> io::Result<()> {
    let (paint, in_need) = (Paint::for_stdout(), class.in_need());
    let scope =
        format!("{}, up to {}. {SCALE_NOTE}", count(class.check_ins(), "check-in"), class.today);
    writeln!(out, "{}\n{}\n", paint.bold(&wording::verdict(class)), paint.faint(&scope))?;
    for (heading, pupils) in in_need.iter().filter(|(_, pupils)| !pupils.is_empty()) {
        let rows = pupils.iter().take(MOST_LISTED).flat_map(|pupil| {
            let step = vec![String::new(), format!("→ {}", wording::next_step(class, pupil))];
            let reasons = vec![pupil.name().into(), wording::reasons(pupil).join(" ")];
            [reasons].into_iter().chain(pupil.absence.is_none().then_some(step))
        });
        write!(out, "{}\n{}", paint.bold(heading), table(&Vec::from_iter(rows)))?;
        match pupils.len().saturating_sub(MOST_LISTED) {
            0 => writeln!(out)?,
            more => writeln!(out, "  and {more} more\n")?,
        }
    }
    writeln!(
        out,
        "--student NAME shows one student's check-ins, and --report FILE draws everyone's."
    )
}
