//! The requests that need the researcher's token.

use std::io::{Seek, Write};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE, WWW_AUTHENTICATE};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::io::ReaderStream;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::api::{Shared, aside, bearer, change, parse, reply};
use super::refusal::{Done, Refusal};
use super::store::{Desk, hash};
use super::{Running, export};

pub fn routes(running: Arc<Running>) -> Router<Arc<Running>> {
    Router::new()
        .route("/progress", get(progress))
        .route("/preview", post(preview))
        .route("/withdraw", post(withdraw))
        .route("/{file}", get(download))
        .route_layer(middleware::from_fn_with_state(running, admit))
}

async fn admit(State(running): Shared, request: Request, next: Next) -> Response {
    // Hashes are compared, so that the time it takes says nothing about the token.
    if bearer(request.headers()).map(hash) == Some(hash(&running.token)) {
        return next.run(request).await;
    }
    let why = "This needs the researcher's token.\n";
    (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], why).into_response()
}

async fn progress(shared: Shared) -> Done<Response> {
    let tell = |desk: Desk| {
        let (study, people) = (desk.study, desk.everyone()?);
        let arms = (0..study.arms()).map(|arm| {
            let members = people.iter().filter(|person| person.arm == Some(arm));
            json!({ "order": study.order(arm), "counts": export::counts(members, desk.now) })
        });
        Ok(reply(&json!({
            "name": study.name, "title": study.title, "design": study.design, "places": study.places,
            "id_parameter": study.recruiting.id_parameter, "has_contact": study.contact.is_some(),
            "arms": Value::from_iter(arms), "counts": export::counts(people.iter(), desk.now),
        })))
    };
    aside(shared, move |it| it.store.read(&it.study, tell)).await
}

#[derive(Deserialize)]
struct Preview {
    arm: u32,
}

async fn preview(shared: Shared, body: Bytes) -> Done<Response> {
    let Preview { arm } = parse(&body)?;
    if arm >= shared.study.arms() {
        return Err(Refusal::bad("There is no such arm."));
    }
    change(shared, move |desk| Ok(json!({ "key": desk.preview(arm)? }))).await
}

#[derive(Deserialize)]
struct Leaver {
    /// Her id from the recruiting site, or her own completion code.
    who: String,
}

/// For one who writes to ask, and no longer has her key.
async fn withdraw(shared: Shared, body: Bytes) -> Done<Response> {
    let Leaver { who } = parse(&body)?;
    let answer = change(shared.clone(), move |desk| {
        let condition = "NOT is_preview
            AND (recruit = ?1 OR id IN (SELECT participant FROM visits WHERE code = ?1))";
        match desk.people(condition, [who.trim()])?.as_mut_slice() {
            [person] => desk.withdraw(person).map(|_| json!({})),
            [] => Err(Refusal(StatusCode::NOT_FOUND, "Nobody has that id or code.".into())),
            _ => Err(Refusal::bad("Several people have that code. Use the participant's id.")),
        }
    })
    .await?;
    aside(shared, |running| running.store.scrub()).await?;
    Ok(answer)
}

async fn download(shared: Shared, Path(name): Path<String>) -> Done<Response> {
    let media_type = match name.rsplit('.').next() {
        Some("zip") => "application/zip",
        Some("json") => "application/json",
        _ => "text/csv; charset=utf-8",
    };
    let (file, length) = aside(shared, move |it| {
        // It has no name, and goes when it has been sent.
        let mut file = tempfile::tempfile()?;
        it.store.read(&it.study, |desk| write_download(desk, &name, &mut file))?;
        file.rewind()?;
        let length = file.metadata()?.len();
        Ok((file, length))
    })
    .await?;
    let headers = [(CONTENT_TYPE, media_type.to_owned()), (CONTENT_LENGTH, length.to_string())];
    let contents = ReaderStream::with_capacity(tokio::fs::File::from_std(file), 64 << 10);
    Ok((headers, Body::from_stream(contents)).into_response())
}

fn write_download(desk: Desk, wanted: &str, file: &mut std::fs::File) -> Done {
    match wanted {
        "payments.csv" => Ok(file.write_all(export::payments(desk)?.as_bytes())?),
        "responses.csv" | "trials.csv" | "codebook.json" => export::files(desk, |name, text| {
            if name == wanted { Ok(file.write_all(text.as_bytes())?) } else { Ok(()) }
        }),
        "export.zip" => {
            let mut zip = ZipWriter::new(file);
            export::files(desk, |name, text| {
                zip.start_file(name, SimpleFileOptions::default()).map_err(Refusal::fault)?;
                Ok(zip.write_all(text.as_bytes())?)
            })?;
            zip.finish().map(drop).map_err(Refusal::fault)
        }
        _ => Err(Refusal(StatusCode::NOT_FOUND, "There is no such file.".into())),
    }
}
