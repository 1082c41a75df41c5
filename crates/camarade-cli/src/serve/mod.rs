//! `camarade serve`: the playground, a running game's recording on its way to the inspector, or a
//! study.

mod files;
mod guard;
mod listen;
mod live;
mod public;
pub mod study;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use camarade_wire::live::PORT;
use tokio::net::TcpListener;

use crate::failure::{Failure, Outcome};
use crate::terminal;
use files::Folder;
use guard::Guard;
use public::PublicUrl;
use study::Running;

#[derive(Clone, Copy)]
struct Limits {
    /// Any more wait their turn.
    connections: usize,
    time_for_all: Duration,
    /// From one address.
    requests_a_second: u32,
}

const FOR_ONE: Limits =
    Limits { connections: 64, time_for_all: Duration::from_secs(120), requests_a_second: 300 };
/// A whole class may load a study at once, from one address and on slow phones.
const FOR_MANY: Limits =
    Limits { connections: 256, time_for_all: Duration::from_secs(600), requests_a_second: 5000 };

#[derive(clap::Args)]
pub struct Options {
    /// Serve a study with people instead: a ready one by name, or a file
    #[arg(long, value_name = "FILE")]
    study: Option<PathBuf>,
    /// The study's SQLite file [default: its name, with .sqlite]
    #[arg(long, value_name = "FILE", requires = "study")]
    data: Option<PathBuf>,
    /// The address at which an HTTPS proxy on this machine shows the study
    #[arg(long, value_name = "URL", requires = "study")]
    public_url: Option<PublicUrl>,
    /// The built playground
    #[arg(long, value_name = "DIR", default_value = "playground/dist")]
    playground: PathBuf,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, default_value_t = PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "IP", default_value = "127.0.0.1")]
    listen: IpAddr,
    /// Also answer to this host name, such as a proxy's; may be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// Open the playground, or the researcher's page, in a browser
    #[arg(long)]
    open: bool,
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let folder = Arc::new(Folder::new(&options.playground)?);
    let failed = |error: io::Error| Failure::other(format!("cannot start the server: {error}"));
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build().map_err(failed)?.block_on(async {
        let listener = bind((options.listen, options.port).into()).await?;
        // Only now, so that a second start on a busy port leaves the first one's data alone.
        let study =
            options.study.as_ref().map(|path| Running::start(path, options.data.as_deref()));
        let study = study.transpose()?;
        let (site, limits): (Router, _) = match &study {
            Some(study) => (study.site(folder), FOR_MANY),
            None => {
                (live::routes().fallback_service(get(files::serve).with_state(folder)), FOR_ONE)
            }
        };
        let guard =
            Guard::new(&options.allow_host, options.public_url.clone(), limits.requests_a_second);
        let site = site.layer(middleware::from_fn_with_state(Arc::new(guard), guard::check));
        announce(options, study.as_deref(), listener.local_addr().map_err(failed)?, json)?;
        listen::forever(listener, site, limits).await
    })
}

/// Where the inspector follows a game that posts to this server.
pub fn inspector_url(address: SocketAddr) -> String {
    format!("http://{address}/#/inspector?source=live")
}

async fn bind(address: SocketAddr) -> Outcome<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        Failure::input(match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("port {} is in use; choose another with --port", address.port())
            }
            _ => format!("cannot listen on {address}: {error}"),
        })
    })
}

fn announce(options: &Options, study: Option<&Running>, bound: SocketAddr, json: bool) -> Outcome {
    let reachable = match bound.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    let address = SocketAddr::new(reachable, bound.port());
    let (mut url, port, mut out) = (format!("http://{address}/"), bound.port(), io::stdout());
    let line = serde_json::json!({ "type": "serving", "url": url, "address": bound.to_string(), "port": port });
    if let Some(study) = study {
        let root = options.public_url.as_ref().map_or(&url, |public| &public.root);
        url = study.announce(root, json.then_some(line))?;
    } else if json {
        writeln!(out, "{line}")?;
    } else {
        let named = if port == PORT { String::new() } else { format!(" {port}") };
        writeln!(out, "The playground is at {url}")?;
        writeln!(out, "To look into a running game: camarade play --inspect{named}")?;
        writeln!(out, "Ctrl+C stops the server.")?;
    }
    if !bound.ip().is_loopback() {
        let risk = match study {
            Some(_) => "can take part, and nothing is encrypted: use an HTTPS proxy",
            None => "can read or replace the live recording: there is no password",
        };
        terminal::tell("warning", format!("anyone who can reach {bound} {risk}"));
    }
    if let Some(Err(error)) = options.open.then(|| open::that_detached(&url)) {
        terminal::tell("warning", format!("cannot open a browser: {error}"));
    }
    Ok(())
}
