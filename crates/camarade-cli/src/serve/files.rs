//! The playground's files, and nothing from outside their folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tokio::fs;
use tokio_util::io::ReaderStream;

use crate::failure::{Failure, Outcome};

const INDEX: &str = "index.html";
const CHUNK: usize = 64 << 10;

/// Its real path, through any links.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: &Path) -> Outcome<Self> {
        let real = path.canonicalize().ok().filter(|real| real.join(INDEX).is_file());
        // The source folder has an index too, which no browser can run.
        real.filter(|real| !real.join("vite.config.ts").exists()).map(Self).ok_or_else(|| {
            Failure::input(format!(
                "there is no built playground in {}\nBuild it with `cargo xtask playground` in \
                 Camarade's source folder, which writes playground/dist, or name another folder \
                 with --playground.",
                path.display()
            ))
        })
    }

    async fn open(&self, url_path: &str) -> Option<Response> {
        let mut path = self.0.clone();
        for segment in url_path.split('/').filter(|segment| !segment.is_empty()) {
            let name = percent_decode_str(segment).decode_utf8().ok()?;
            // A leading dot covers `..` and hidden files. The rest are paths' syntax somewhere.
            if name.starts_with('.') || name.contains(['/', '\\', ':', '\0']) {
                return None;
            }
            path.push(&*name);
        }
        if url_path.ends_with('/') {
            path.push(INDEX);
        }
        let real = fs::canonicalize(&path).await.ok().filter(|real| real.starts_with(&self.0))?;
        // Opening a pipe would wait for ever.
        let length = fs::metadata(&real).await.ok().filter(|found| found.is_file())?.len();
        let contents = ReaderStream::with_capacity(fs::File::open(real).await.ok()?, CHUNK);
        let headers =
            [(CONTENT_TYPE, media_type(&path).to_owned()), (CONTENT_LENGTH, length.to_string())];
        Some((headers, Body::from_stream(contents)).into_response())
    }
}

pub async fn serve(State(folder): State<Arc<Folder>>, uri: Uri) -> Response {
    folder.open(uri.path()).await.unwrap_or_else(missing)
}

pub async fn serve_index(State(folder): State<Arc<Folder>>) -> Response {
    folder.open("/").await.unwrap_or_else(missing)
}

/// Scripts, styles and the like, but no page of the playground's own.
pub async fn serve_no_page(State(folder): State<Arc<Folder>>, uri: Uri) -> Response {
    let is_part = |file: &Response| file.headers()[CONTENT_TYPE] != media_type(Path::new(INDEX));
    folder.open(uri.path()).await.filter(is_part).unwrap_or_else(missing)
}

fn missing() -> Response {
    (StatusCode::NOT_FOUND, "There is no such file.\n").into_response()
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "md" | "toml" | "yarn" | "csv" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webp" => "image/webp",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
