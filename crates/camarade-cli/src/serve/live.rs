//! One running game's recording: the game posts it in pieces, and inspectors ask for it by offset.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use camarade_wire::live::{LARGEST, LARGEST_PIECE};
use serde::Deserialize;
use serde_json::json;

type Refusal = (StatusCode, &'static str);
type Answer = Result<Response, Refusal>;

struct Game {
    id: u64,
    text: Vec<u8>,
    heard: Instant,
}

struct Relay {
    /// From the clock, so that a game that outlives one server is not taken for the next one's.
    first_id: u64,
    largest: usize,
    game: Mutex<Option<Game>>,
}

#[derive(Deserialize)]
struct Offset {
    from: Option<usize>,
}

pub fn routes() -> Router {
    let first_id = SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.as_millis() as u64);
    Router::new()
        .route("/live", get(status).post(begin))
        .route("/live/{id}", get(read).post(append))
        .layer(DefaultBodyLimit::max(LARGEST_PIECE))
        .with_state(Arc::new(Relay { first_id, largest: LARGEST, game: Mutex::default() }))
}

impl Relay {
    fn game(&self) -> MutexGuard<'_, Option<Game>> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with(&self, id: u64, work: impl FnOnce(&mut Game) -> Answer) -> Answer {
        match self.game().as_mut() {
            Some(game) if game.id == id => work(game),
            Some(game) if (self.first_id..game.id).contains(&id) => {
                Err((StatusCode::GONE, "Another game has taken its place.\n"))
            }
            _ => Err((StatusCode::NOT_FOUND, "There is no such game. POST /live begins one.\n")),
        }
    }

    fn append(&self, id: u64, from: Option<usize>, piece: &[u8]) -> Answer {
        self.with(id, |game| {
            if from.is_some_and(|from| from != game.text.len()) {
                return Ok(receipt(StatusCode::CONFLICT, Some(game)));
            }
            let length = game.text.len() + piece.len();
            if length > self.largest {
                return Err((StatusCode::INSUFFICIENT_STORAGE, "The recording is full.\n"));
            }
            // Left to itself, a vector could double past the limit.
            game.text.reserve_exact(length.next_power_of_two() - game.text.len());
            game.text.extend_from_slice(piece);
            game.heard = Instant::now();
            Ok(receipt(StatusCode::OK, Some(game)))
        })
    }
}

fn receipt(status: StatusCode, game: Option<&Game>) -> Response {
    let body = json!({
        "id": game.map(|game| game.id),
        "length": game.map_or(0, |game| game.text.len()),
        "silent_ms": game.map_or(0, |game| game.heard.elapsed().as_millis() as u64),
    });
    (status, [(CONTENT_TYPE, "application/json")], format!("{body}\n")).into_response()
}

async fn status(State(relay): State<Arc<Relay>>) -> Response {
    receipt(StatusCode::OK, relay.game().as_ref())
}

async fn begin(State(relay): State<Arc<Relay>>, piece: Bytes) -> Answer {
    // A piece from the middle, sent here by mistake, must not wipe out the game.
    if !piece.starts_with(b"{\"recording\":") {
        return Err((StatusCode::BAD_REQUEST, "This is not the start of a Camarade recording.\n"));
    }
    let mut game = relay.game();
    let id = game.as_ref().map_or(relay.first_id, |earlier| earlier.id + 1);
    *game = Some(Game { id, text: piece.to_vec(), heard: Instant::now() });
    Ok(receipt(StatusCode::CREATED, game.as_ref()))
}

async fn append(
    State(relay): State<Arc<Relay>>,
    Path(id): Path<u64>,
    Query(Offset { from }): Query<Offset>,
    piece: Bytes,
) -> Answer {
    relay.append(id, from, &piece)
}

async fn read(
    State(relay): State<Arc<Relay>>,
    Path(id): Path<u64>,
    Query(Offset { from }): Query<Offset>,
) -> Answer {
    relay.with(id, |game| {
        let past_the_end = (StatusCode::BAD_REQUEST, "That is past the recording's end.\n");
        let rest = game.text.get(from.unwrap_or(0)..).ok_or(past_the_end)?;
        Ok(rest[..rest.len().min(LARGEST_PIECE)].to_vec().into_response())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_recording_takes_no_more_and_keeps_what_it_has() {
        let game = Game { id: 1, text: b"12345".into(), heard: Instant::now() };
        let relay = Relay { first_id: 1, largest: 8, game: Mutex::new(Some(game)) };
        assert!(relay.append(1, None, b"678").is_ok());
        assert_eq!(relay.append(1, None, b"9").unwrap_err().0, StatusCode::INSUFFICIENT_STORAGE);
        assert_eq!(relay.game().as_ref().unwrap().text, b"12345678");
    }
}
