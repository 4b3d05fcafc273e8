//! Rooms, in which people play each other from different browsers, and classes, which are many rooms
//! with a teacher.
//!
//! The database is the only copy of a room. A change reads the room, is worked out on a worker, is
//! stored unless another change came first, and only then is sent to the room's streams.

mod http;
mod model;
mod service;
mod store;

pub use store::{Store, StoreError};

use crate::address::SiteUrl;
use crate::connections::Streams;
use crate::workers::Workers;
use axum::Router;
use service::Service;
use std::net::SocketAddr;
use std::sync::Arc;

/// What the routes share.
pub struct Rooms {
    service: Arc<Service>,
    quotas: http::Quotas,
    streams: Streams,
    public_url: Option<SiteUrl>,
    bound: SocketAddr,
}

impl Rooms {
    /// Starts deleting what has expired, and returns the routes.
    pub fn start(
        store: Store,
        workers: Arc<Workers>,
        streams: Streams,
        public_url: Option<SiteUrl>,
        bound: SocketAddr,
    ) -> Router {
        let service = Arc::new(Service::new(store, workers));
        tokio::spawn(service.clone().delete_expired());
        let quotas = http::Quotas::default();
        http::routes(Arc::new(Self { service, quotas, streams, public_url, bound }))
    }
}

/// The types of what pages send and receive, as a TypeScript declaration file.
pub fn typescript() -> String {
    use service::{PupilView, RoomView, TeacherView, Thumbnail};
    napkin_engine::api::typescript::<(RoomView, Thumbnail, PupilView, TeacherView, http::ServerInfo)>(
    )
}
