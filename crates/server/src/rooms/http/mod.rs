//! The routes of rooms and classes.

mod bodies;
mod classes;
mod client;
mod events;
mod invitations;
mod quotas;
mod rooms;

pub use invitations::ServerInfo;
pub use quotas::Quotas;

use super::Rooms;
use crate::error::{ApiError, ApiResult};
use axum::Router;
use axum::extract::Request;
use axum::middleware::{self, Next};
use axum::response::Response;
use std::sync::Arc;

pub fn routes(state: Arc<Rooms>) -> Router {
    let routes = rooms::routes().merge(classes::routes()).merge(invitations::routes());
    Router::new()
        .nest("/api/v1", routes.route_layer(middleware::from_fn(to_the_end)))
        .with_state(state)
}

/// Runs a request even if its client goes, so that a change that is stored is also sent out.
async fn to_the_end(request: Request, next: Next) -> ApiResult<Response> {
    tokio::spawn(next.run(request)).await.map_err(|_| ApiError::internal())
}
