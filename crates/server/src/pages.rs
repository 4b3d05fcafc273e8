//! The files of `web/`, which a release build carries inside it.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "../../web/"]
struct Pages;

pub async fn page(uri: Uri) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let Some(file) = Pages::get(path.unwrap_or("index.html")) else {
        return (StatusCode::NOT_FOUND, "napkin has no such page").into_response();
    };
    let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
    ([(header::CONTENT_TYPE, kind)], file.data).into_response()
}
