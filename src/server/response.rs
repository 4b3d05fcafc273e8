use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use napkin_engine::RequestError;

/// An error in the form that the API's own have.
pub fn refuse(status: StatusCode, error: &str) -> Response {
    (status, Json(RequestError::new(error))).into_response()
}
