//! The participant's requests. Each carries the key that her browser drew, and reaches only her data.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::people::Person;
use super::refusal::{Done, Refusal};
use super::store::{Desk, hash};
use super::{Running, researcher};

/// What nginx lets through by default.
const LARGEST_BODY: usize = 1 << 20;

pub type Shared = State<Arc<Running>>;

pub fn routes(running: Arc<Running>) -> Router {
    Router::new()
        .route("/api/study", get(about))
        .route("/api/arrive", post(arrive))
        .route("/api/answer", post(answer))
        .route("/api/record", post(record))
        .route("/api/come-back", post(come_back))
        .route("/api/withdraw", post(withdraw))
        .nest("/api/researcher", researcher::routes(Arc::clone(&running)))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(running)
}

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(secret.trim())
}

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Done<T> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::bad(format!("Cannot read that: {error}.")))
}

pub fn reply(body: &Value) -> Response {
    ([(CONTENT_TYPE, "application/json")], format!("{body}\n")).into_response()
}

/// Off the thread that serves everyone, since SQLite waits for the disk.
pub async fn aside<T: Send + 'static>(
    State(running): Shared,
    work: impl FnOnce(&Running) -> Done<T> + Send + 'static,
) -> Done<T> {
    tokio::task::spawn_blocking(move || work(&running)).await.map_err(Refusal::fault)?
}

/// The answer is made only once the change is on the disk.
pub async fn change(
    shared: Shared,
    work: impl FnOnce(Desk) -> Done<Value> + Send + 'static,
) -> Done<Response> {
    Ok(reply(&aside(shared, |it| it.store.write(&it.study, work)).await?))
}

fn key_hash(headers: &HeaderMap) -> Done<String> {
    let key = bearer(headers).filter(|key| (32..=128).contains(&key.len()));
    key.map(hash).ok_or_else(Refusal::unknown_key)
}

async fn as_participant(
    shared: Shared,
    headers: &HeaderMap,
    work: impl FnOnce(Desk, &mut Person) -> Done<Value> + Send + 'static,
) -> Done<Response> {
    let key_hash = key_hash(headers)?;
    change(shared, move |desk| {
        work(desk, &mut desk.by_key(&key_hash)?.ok_or_else(Refusal::unknown_key)?)
    })
    .await
}

async fn about(State(running): Shared) -> Response {
    let Running { study, instance, .. } = &*running;
    reply(&json!({
        "title": study.title, "contact": study.contact, "id_parameter": study.id_parameter(),
        "instance": instance,
    }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arrival {
    id: Option<String>,
    agrees: Option<bool>,
}

async fn arrive(shared: Shared, headers: HeaderMap, body: Bytes) -> Done<Response> {
    let (key_hash, Arrival { id, agrees }) = (key_hash(&headers)?, parse(&body)?);
    change(shared, move |desk| desk.arrive(&key_hash, id, agrees)).await
}

async fn answer(shared: Shared, headers: HeaderMap, body: Bytes) -> Done<Response> {
    as_participant(shared, &headers, move |desk, person| desk.answer(person, &parse(&body)?)).await
}

async fn record(shared: Shared, headers: HeaderMap, body: Bytes) -> Done<Response> {
    as_participant(shared, &headers, move |desk, person| desk.record(person, &parse(&body)?)).await
}

// A body that is left unread can reset the connection before the answer has arrived.
async fn come_back(shared: Shared, headers: HeaderMap, _: Bytes) -> Done<Response> {
    as_participant(shared, &headers, |desk, person| desk.come_back(person)).await
}

async fn withdraw(shared: Shared, headers: HeaderMap, _: Bytes) -> Done<Response> {
    let view =
        as_participant(shared.clone(), &headers, |desk, person| desk.withdraw(person)).await?;
    aside(shared, |running| running.store.scrub()).await?;
    Ok(view)
}
