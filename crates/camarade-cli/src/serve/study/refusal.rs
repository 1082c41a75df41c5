//! Why a request was not carried out.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::failure::Failure;
use crate::terminal;

pub type Done<T = ()> = Result<T, Refusal>;

#[derive(Debug)]
pub struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn bad(why: impl Into<String>) -> Self {
        Self(StatusCode::BAD_REQUEST, why.into())
    }

    /// The browser is out of step, and should ask where it is.
    pub fn not_now() -> Self {
        Self(StatusCode::CONFLICT, "That is not where you are in the study.".into())
    }

    pub fn unknown_key() -> Self {
        Self(StatusCode::UNAUTHORIZED, "This needs a participant's own key.".into())
    }

    /// The fault is the server's, so the browser keeps what it sent and tries again.
    pub fn fault(cause: impl std::fmt::Display) -> Self {
        Self(StatusCode::SERVICE_UNAVAILABLE, cause.to_string())
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Self::fault(format!("the study's data: {error}"))
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::fault(error)
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal(_, why): Refusal) -> Self {
        Self::other(why)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(status, why) = self;
        if status == StatusCode::SERVICE_UNAVAILABLE {
            terminal::tell("error", why);
            return (status, "The server cannot do that just now.\n").into_response();
        }
        (status, why + "\n").into_response()
    }
}
