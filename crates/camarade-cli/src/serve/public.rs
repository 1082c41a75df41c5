//! The address at which a proxy shows this server to the world.

use std::str::FromStr;

use axum::http::Uri;

#[derive(Clone)]
pub struct PublicUrl {
    pub host: String,
    /// As a browser writes it in `Origin`.
    pub origin: String,
    /// With any path, and a slash at the end.
    pub root: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let refusal = "write a whole address, such as https://study.example.org/";
        let uri: Uri =
            text.parse().ok().filter(|_| !text.contains(['?', '#', '@'])).ok_or(refusal)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("https") => ("https", 443),
            Some("http") => ("http", 80),
            _ => return Err(refusal),
        };
        let host = uri.host().ok_or(refusal)?.to_ascii_lowercase();
        let port = uri.port_u16().filter(|port| *port != usual_port).map(|port| format!(":{port}"));
        let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
        let root = format!("{origin}{}/", uri.path().trim_end_matches('/'));
        Ok(Self { host, origin, root })
    }
}
