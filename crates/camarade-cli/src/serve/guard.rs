//! Who is answered: no other site's pages, and nobody too often.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN, RETRY_AFTER};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::public::PublicUrl;

const PEERS_A_SECOND: usize = 4096;

/// Other sites may not frame or embed anything, and a recording is never taken for a page.
const ON_EVERY_ANSWER: [(&str, &str); 5] = [
    ("cache-control", "no-cache"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// Where a request came from.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub struct Guard {
    names: Vec<String>,
    public: Option<PublicUrl>,
    tally: Mutex<Tally>,
}

/// Each peer's requests in the present second.
struct Tally {
    most: u32,
    since: Instant,
    counts: HashMap<IpAddr, u32>,
}

impl Tally {
    fn admits(&mut self, peer: IpAddr, now: Instant) -> bool {
        if now.duration_since(self.since) >= Duration::from_secs(1) {
            self.since = now;
            self.counts.clear();
        }
        if self.counts.len() >= PEERS_A_SECOND && !self.counts.contains_key(&peer) {
            return false;
        }
        let count = self.counts.entry(peer).or_default();
        *count += 1;
        *count <= self.most
    }
}

impl Guard {
    pub fn new(names: &[String], public: Option<PublicUrl>, requests_a_second: u32) -> Self {
        let tally =
            Tally { most: requests_a_second, since: Instant::now(), counts: HashMap::new() };
        let mut names = [names, &["localhost".into()]].concat();
        names.extend(public.iter().map(|url| url.host.clone()));
        Self { names, public, tally: Mutex::new(tally) }
    }

    /// Behind a proxy on this machine, everyone would share one limit. The last address is the one
    /// that the proxy added; the caller could have written any before it.
    fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let is_proxy = self.public.is_some() && peer.is_loopback();
        let told = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| is_proxy);
        told.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok())
            .unwrap_or(peer)
    }

    /// Another site can point a name of its own at this machine, but cannot be a bare address.
    fn answers_to(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host();
        let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let is_known = self.names.iter().any(|known| known.eq_ignore_ascii_case(name));
        !host.contains('@') && (is_address || is_known)
    }

    fn refusal(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Response> {
        let mut tally = self.tally.lock().unwrap_or_else(PoisonError::into_inner);
        if !tally.admits(self.caller(peer, headers), Instant::now()) {
            let why = format!("The limit is {} requests a second.\n", tally.most);
            return Some(
                (StatusCode::TOO_MANY_REQUESTS, [(RETRY_AFTER, "1")], why).into_response(),
            );
        }
        let forbid = |why: &'static str| Some((StatusCode::FORBIDDEN, why).into_response());
        let host = headers.get(HOST).and_then(|host| host.to_str().ok());
        let Some(host) = host.filter(|host| self.answers_to(host)) else {
            return forbid("This server does not answer to that host name. See --allow-host.\n");
        };
        let is_own = |origin: &HeaderValue| {
            let rest = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
            rest.is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host))
                || self.public.as_ref().is_some_and(|url| *origin == url.origin)
        };
        if headers.get_all(ORIGIN).iter().all(is_own) {
            return None;
        }
        forbid("This server does not answer pages from another origin.\n")
    }
}

pub async fn check(
    State(guard): State<Arc<Guard>>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let refusal = guard.refusal(peer, request.headers());
    let mut response = match refusal {
        Some(refusal) => refusal,
        None => next.run(request).await,
    };
    for (name, value) in ON_EVERY_ANSWER {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_who_asks_too_often_waits_a_second_and_holds_up_nobody_else() {
        let (now, eager, other) = (Instant::now(), [127, 0, 0, 1].into(), [127, 0, 0, 2].into());
        let mut tally = Tally { most: 300, since: now, counts: HashMap::new() };
        assert!((0..300).all(|_| tally.admits(eager, now)));
        assert!(!tally.admits(eager, now + Duration::from_millis(999)));
        assert!(tally.admits(other, now));
        assert!(tally.admits(eager, now + Duration::from_secs(1)));
    }

    #[test]
    fn only_a_declared_proxy_on_this_machine_is_believed_about_the_caller() {
        let told = HeaderValue::from_static("192.0.2.1, 192.0.2.2");
        let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), told)]);
        let (local, far) = ([127, 0, 0, 1].into(), [192, 0, 2, 9].into());
        let proxied = Guard::new(&[], "https://example.org".parse().ok(), 1);
        assert_eq!(proxied.caller(local, &headers), IpAddr::from([192, 0, 2, 2]));
        assert_eq!(proxied.caller(far, &headers), far);
        assert_eq!(Guard::new(&[], None, 1).caller(local, &headers), local);
    }
}
