//! What a participant's browser is told: the page that she is on, and nothing beyond it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use camarade::Random;
use rusqlite::OptionalExtension;
use serde_json::{Value, json};

use super::file::{Step, Study};
use super::journey::Obstacle;
use super::people::{Person, State};
use super::refusal::Done;
use super::store::Desk;

pub fn consent(study: &Study) -> Value {
    json!({ "type": "consent", "text": format!("{}\n\n{}", study.about, study.consent.get_ref()) })
}

pub fn turned_away(study: &Study, obstacle: Obstacle) -> Value {
    let has_no_place = matches!(obstacle, Obstacle::Full | Obstacle::Expired | Obstacle::Closed);
    let link = study.recruiting.turned_away.as_ref().filter(|_| has_no_place);
    json!({ "type": "turned_away", "why": obstacle, "redirect": link })
}

pub fn of(desk: &Desk, person: &Person, obstacle: Option<Obstacle>) -> Done<Value> {
    let mut view = match obstacle {
        Some(obstacle) => {
            let mut view = turned_away(desk.study, obstacle);
            // She may not have been paid yet for the last visit that she finished.
            view["code"] = json!(desk.stays(person)?.into_iter().rev().find_map(|stay| stay.code));
            view
        }
        None if person.state == State::Active => page(desk, person)?,
        None => ending(desk, person)?,
    };
    // The browser fills in a link's `{id}` and `{code}`, since the id of one who declines is not kept.
    view["id"] = json!(person.recruit);
    view["can_withdraw"] = (!matches!(person.state, State::Declined | State::Withdrawn)).into();
    // Whoever has met a condition is owed the debrief, however her part ends.
    let is_over = obstacle.is_some() || !matches!(person.state, State::Active | State::Waiting);
    if is_over && person.arm.is_some() {
        view["debrief"] = json!(desk.study.debrief);
    }
    if let Some(arm) = person.arm.filter(|_| person.is_preview) {
        view["preview"] = json!({ "order": desk.study.order(arm), "consent": consent(desk.study) });
    }
    Ok(view)
}

fn page(desk: &Desk, person: &Person) -> Done<Value> {
    let (steps, at) = (person.steps(desk.study), person.step as usize);
    let Step { visit, name, page, round } = steps[at];
    let in_visit = |steps: &[Step]| steps.iter().filter(|step| step.visit == visit).count();
    let mut items = Vec::from_iter(page.items.iter().enumerate().map(|(at, item)| item.shown(at)));
    if page.shuffle {
        Random::new(person.seed.into()).derive(name).shuffle(&mut items);
    }
    let mut view = json!({
        "type": "page", "step": at, "done": in_visit(&steps[..at]), "of": in_visit(&steps),
        "title": page.title, "text": page.text, "items": items,
    });
    if let Some(activity) = page.activity {
        let saved = |step: usize| {
            let sql = "SELECT state FROM saves WHERE participant = ? AND step = ?";
            desk.db
                .query_row(sql, (&person.id, step as u32), |row| row.get::<_, String>(0))
                .optional()
        };
        let before = steps[..at].iter().rposition(|step| step.name == name && step.round == round);
        let setup = json!({
            "seed": page.seed.unwrap_or(person.seed),
            "options": activity.for_browser(&desk.study.options(steps[at])),
            "saved": saved(at)?,
            "earlier": before.map(saved).transpose()?.flatten(),
        });
        // The engine runs in her browser, so this cannot be secret. It need not be read at a glance.
        view["activity"] = json!({ "type": activity, "setup": STANDARD.encode(setup.to_string()) });
    }
    Ok(view)
}

fn ending(desk: &Desk, person: &Person) -> Done<Value> {
    let (links, stay) = (&desk.study.recruiting, desk.stays(person)?.pop());
    let code = stay.as_ref().and_then(|stay| stay.code.as_deref());
    let link = match (person.state, &stay) {
        (State::Declined, _) => links.declined.as_ref(),
        (State::ScreenedOut, _) => links.screened_out.as_ref(),
        (_, Some(stay)) if code.is_some() => desk.study.visits[stay.visit as usize]
            .get_ref()
            .finished
            .as_ref()
            .or(links.finished.as_ref()),
        // One who withdraws on the way has taken back her consent.
        _ => links.declined.as_ref(),
    };
    let mut view = json!({
        "type": "ended", "outcome": person.state.name(), "code": code, "redirect": link,
    });
    if person.state == State::Waiting {
        let opens_at = desk.next_visit(person)?.1;
        view["next_visit"] = json!({
            "opens_at": opens_at, "closes_at": person.held_until, "is_open": opens_at <= desk.now,
        });
    }
    Ok(view)
}
