//! The server of `napkin play`: the pages, and the API wrapped in HTTP. It keeps no games.

mod address;
mod connections;
mod guard;
mod pages;
mod priority;
mod response;
mod workers;

pub use address::{SiteUrl, local_address, network_addresses};
pub use guard::Access;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use connections::{CLIENT_TIMEOUT, IdleSince};
use napkin_engine::api::{self, Call};
use napkin_engine::{Budget, RequestError};
use response::refuse;
use serde::Serialize;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;
use workers::Workers;

/// Listens on `port`, or on any other if that one is busy and no proxy depends on it.
pub fn listen(access: &Access, port: u16) -> Result<TcpListener> {
    let host = &*access.host;
    let bound = TcpListener::bind((host, port)).or_else(|error| match error.kind() {
        ErrorKind::AddrInUse if access.public_url.is_none() => TcpListener::bind((host, 0)),
        _ => Err(error),
    });
    bound.with_context(|| format!("cannot listen on {host}, port {port}"))
}

/// Serves until the process ends.
pub fn serve(listener: TcpListener, access: Access) -> Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        connections::accept(tokio::net::TcpListener::from_std(listener)?, router(access)).await
    })
}

fn router(access: Access) -> Router {
    Router::new()
        .route("/api/v1/{call}", post(call))
        .route("/api/v1/decode", post(decode))
        .fallback_service(get(pages::page))
        .with_state(Arc::new(Workers::new()))
        .layer(DefaultBodyLimit::max(napkin_engine::text::LONGEST))
        .layer(access.cors())
        .layer(middleware::from_fn_with_state(Arc::new(access), guard::guard))
}

/// A request's body, which has arrived in time and is within the limit.
struct WholeBody(Bytes);

impl<S: Send + Sync> FromRequest<S> for WholeBody {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        match tokio::time::timeout(CLIENT_TIMEOUT, Bytes::from_request(request, state)).await {
            Ok(Ok(body)) => Ok(Self(body)),
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(refuse(rejection.status(), "this is longer than the limit, 1 MB"))
            }
            Ok(Err(rejection)) => Err(refuse(rejection.status(), &rejection.body_text())),
            Err(_) => {
                Err(refuse(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive"))
            }
        }
    }
}

async fn call(
    State(workers): State<Arc<Workers>>,
    Extension(connection): Extension<IdleSince>,
    call: Result<Path<Call>, PathRejection>,
    WholeBody(body): WholeBody,
) -> Response {
    let Ok(Path(call)) = call else {
        return refuse(StatusCode::NOT_FOUND, "the API has no such call");
    };
    let answer = move |budget: &Budget| api::answer(call.read(&body)?, budget);
    connection.busy_with(respond(&workers, call.search_time(), answer)).await
}

/// Takes a file's bytes, so that the page reads it as the command line does.
async fn decode(
    State(workers): State<Arc<Workers>>,
    Extension(connection): Extension<IdleSince>,
    WholeBody(body): WholeBody,
) -> Response {
    let text = move |_: &_| Ok(serde_json::json!({ "text": napkin_engine::text::decode(&body) }));
    connection.busy_with(respond(&workers, None, text)).await
}

async fn respond<Reply: Serialize>(
    workers: &Workers,
    search: Option<Duration>,
    answer: impl FnOnce(&Budget) -> Result<Reply, RequestError> + Send + 'static,
) -> Response {
    let reply = move |budget: &_| match answer(budget) {
        Ok(reply) => Json(reply).into_response(),
        Err(error) => (StatusCode::BAD_REQUEST, Json(error)).into_response(),
    };
    workers.run(search, reply).await.unwrap_or_else(|failure| match failure {
        workers::Failure::Busy => {
            refuse(StatusCode::SERVICE_UNAVAILABLE, "napkin is too busy; try again in a moment")
        }
        workers::Failure::Broke => {
            refuse(StatusCode::INTERNAL_SERVER_ERROR, "napkin failed at this; the game is unharmed")
        }
    })
}
