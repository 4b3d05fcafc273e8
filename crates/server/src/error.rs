//! Why a request failed, as a status and in the form that the engine's own errors have.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use napkin_engine::{RecordError, RequestError};

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Debug)]
pub struct ApiError {
    pub status: StatusCode,
    pub cause: RequestError,
}

impl ApiError {
    pub fn new(status: StatusCode, cause: impl ToString) -> Self {
        Self { status, cause: RequestError::new(cause) }
    }

    pub fn bad_request(cause: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }

    pub fn forbidden(cause: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, cause)
    }

    pub fn not_found(cause: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, cause)
    }

    pub fn conflict(cause: impl ToString) -> Self {
        Self::new(StatusCode::CONFLICT, cause)
    }

    pub fn too_many(cause: impl ToString) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, cause)
    }

    pub fn busy() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "napkin is too busy; try again in a moment")
    }

    /// A fault of the server's own, such as a thread that panicked.
    pub fn internal() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "napkin failed at this; the game is unharmed")
    }
}

impl From<RequestError> for ApiError {
    fn from(cause: RequestError) -> Self {
        Self { status: StatusCode::BAD_REQUEST, cause }
    }
}

impl From<RecordError> for ApiError {
    fn from(error: RecordError) -> Self {
        Self::bad_request(error)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self.cause)).into_response()
    }
}
