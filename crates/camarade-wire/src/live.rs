//! Sends a recording to `camarade serve` as it is made, so that the inspector can follow the game.
//!
//! ```no_run
//! use camarade::{Scenario, World};
//! use camarade_wire::live::{Feed, PORT};
//! use camarade_wire::record::Recorder;
//!
//! let mut world = Recorder::new(World::with_reasons(&Scenario::default(), 1)?)?;
//! let feed = Feed::to(([127, 0, 0, 1], PORT))?;
//! // On every frame, after `advance`:
//! feed.send(&world.take());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use serde::Deserialize;

/// Where `camarade serve` listens unless it is told otherwise.
pub const PORT: u16 = 7447;
/// The most of one live recording that the server, or a [`Feed`], keeps, in bytes.
pub const LARGEST: usize = 256 << 20;
/// The most that one request or answer carries, in bytes.
pub const LARGEST_PIECE: usize = 4 << 20;

const BEAT: Duration = Duration::from_millis(100);
/// How often it calls when it has nothing new, or when nobody answers.
const REST: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(5);

/// Posts a recording from a thread of its own, so a slow or dead server never holds the game up.
///
/// It keeps all that it is given, up to [`LARGEST`]. A server that starts late, or starts again,
/// therefore gets the whole recording. Dropping it abandons whatever has not been delivered.
#[derive(Debug)]
pub struct Feed(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    text: Vec<u8>,
    delivered: usize,
    is_full: bool,
    is_finishing: bool,
    is_over: bool,
    trouble: Option<String>,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Feed {
    /// Fails only if no thread can be started. The server need not be running yet.
    pub fn to(server: impl Into<SocketAddr>) -> io::Result<Self> {
        let (shared, server) = (Arc::<Shared>::default(), server.into());
        let feed = Self(Arc::clone(&shared));
        thread::Builder::new().name("camarade-feed".into()).spawn(move || {
            deliver(&shared, server);
            shared.state().is_over = true;
            shared.changed.notify_all();
        })?;
        Ok(feed)
    }

    /// Adds what [`Recorder::take`](crate::record::Recorder::take) gave, and returns at once.
    pub fn send(&self, text: &str) {
        let mut state = self.0.state();
        state.is_full |= state.text.len() + text.len() > LARGEST;
        if !state.is_full && !state.is_over {
            state.text.extend_from_slice(text.as_bytes());
        }
    }

    /// Waits up to five seconds for the rest to be delivered, and says why if some was not.
    pub fn finish(self) -> io::Result<()> {
        let mut state = self.0.state();
        state.is_finishing = true;
        self.0.changed.notify_all();
        let waited = self.0.changed.wait_timeout_while(state, PATIENCE, |state| !state.is_over);
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        Err(io::Error::other(match &state.trouble {
            Some(trouble) => trouble,
            None if state.delivered < state.text.len() => "the server is too slow",
            None if state.is_full => "a live recording ends at 256 MiB",
            None => return Ok(()),
        }))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.0.state().is_over = true;
        self.0.changed.notify_all();
    }
}

#[derive(Deserialize)]
struct Receipt {
    id: u64,
    length: usize,
}

fn deliver(shared: &Shared, server: SocketAddr) {
    let (mut id, mut from) = (None, 0);
    loop {
        let state = shared.state();
        if state.is_over || state.is_finishing && from == state.text.len() {
            return;
        }
        let piece: Vec<u8> = state.text[from..].iter().take(LARGEST_PIECE).copied().collect();
        let is_last_try = state.is_finishing;
        drop(state);

        // An empty piece tells the server that a paused game is still there.
        let path = id.map_or("/live".into(), |id| format!("/live/{id}?from={from}"));
        let has_news = !piece.is_empty();
        let answer = (id.is_some() || has_news).then(|| post(server, &path, &piece));

        let mut state = shared.state();
        state.trouble = None;
        match answer {
            None => {}
            Some(Ok((200 | 201 | 409, Some(receipt)))) if receipt.length <= state.text.len() => {
                (id, from) = (Some(receipt.id), receipt.length);
            }
            // The server has been started again.
            Some(Ok((404, _))) if id.is_some() => (id, from) = (None, 0),
            Some(Ok((410, _))) => {
                state.trouble = Some("another game has taken its place".into());
                return;
            }
            Some(Ok((status, _))) => {
                state.trouble = Some(format!("{server} answered with status {status}"));
            }
            Some(Err(error)) => state.trouble = Some(format!("cannot reach {server}: {error}")),
        }
        state.delivered = from;
        if state.trouble.is_some() && is_last_try {
            return;
        }
        let pause = if has_news && state.trouble.is_none() { BEAT } else { REST };
        let waits = |state: &mut State| !state.is_finishing && !state.is_over;
        drop(shared.changed.wait_timeout_while(state, pause, waits));
    }
}

/// The status and the body. HTTP/1.0 has no chunks, so this needs no library in every game.
fn post(server: SocketAddr, path: &str, body: &[u8]) -> io::Result<(u16, Option<Receipt>)> {
    let mut stream = TcpStream::connect_timeout(&server, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let length = body.len();
    let head =
        format!("POST {path} HTTP/1.0\r\nHost: {server}\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all(&[head.as_bytes(), body].concat())?;
    let mut answer = String::new();
    stream.take(4096).read_to_string(&mut answer)?;
    let status = answer.split(' ').nth(1).and_then(|status| status.parse().ok());
    let receipt =
        answer.split_once("\r\n\r\n").and_then(|(_, body)| serde_json::from_str(body).ok());
    Ok((status.ok_or_else(|| io::Error::other("its answer is not HTTP"))?, receipt))
}
