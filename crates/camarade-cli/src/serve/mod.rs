//! `camarade serve`: the playground, and a running game's recording on its way to the inspector.

mod files;
mod guard;
mod listen;
mod live;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};
use camarade_wire::live::PORT;
use tokio::net::TcpListener;

use crate::failure::{Failure, Outcome};
use crate::terminal;
use files::Folder;
use guard::Guard;

#[derive(clap::Args)]
pub struct Options {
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
    /// Open the playground in a browser
    #[arg(long)]
    open: bool,
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let folder = Arc::new(Folder::new(&options.playground)?);
    let guard = Arc::new(Guard::new(&options.allow_host));
    let site = Router::new()
        .merge(live::routes())
        .fallback_service(get(files::serve).with_state(folder))
        .layer(middleware::from_fn_with_state(guard, guard::check));

    let failed = |error: io::Error| Failure::other(format!("cannot start the server: {error}"));
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build().map_err(failed)?.block_on(async {
        let listener = bind((options.listen, options.port).into()).await?;
        announce(options, listener.local_addr().map_err(failed)?, json)?;
        listen::forever(listener, site).await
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

fn announce(options: &Options, bound: SocketAddr, json: bool) -> Outcome {
    let reachable = match bound.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    let address = SocketAddr::new(reachable, bound.port());
    let (url, port, mut out) = (format!("http://{address}/"), bound.port(), io::stdout());
    if json {
        let line = serde_json::json!({ "type": "serving", "url": url, "address": bound.to_string(), "port": port });
        writeln!(out, "{line}")?;
    } else {
        let named = if port == PORT { String::new() } else { format!(" {port}") };
        writeln!(out, "The playground is at {url}")?;
        writeln!(out, "To look into a running game: camarade play --inspect{named}")?;
        writeln!(out, "Ctrl+C stops the server.")?;
    }
    if !bound.ip().is_loopback() {
        let risk = "can read or replace the live recording: there is no password";
        terminal::tell("warning", format!("anyone who can reach {bound} {risk}"));
    }
    if let Some(Err(error)) = options.open.then(|| open::that_detached(&url)) {
        terminal::tell("warning", format!("cannot open a browser: {error}"));
    }
    Ok(())
}
