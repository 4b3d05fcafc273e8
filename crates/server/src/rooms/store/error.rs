use crate::error::ApiError;
use axum::http::StatusCode;
use rusqlite::ErrorCode;
use std::io;

/// Why the database of rooms could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The system names no folder for a user's data.
    #[error("there is no data folder; name one with --data")]
    NoFolder,
    /// The folder or the file could not be made.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is another program's database.
    #[error("the file is not a database of napkin's rooms")]
    Foreign,
    /// A later napkin has written it, in this version of the schema.
    #[error("the rooms are stored in version {0}, which needs a later napkin")]
    Newer(i32),
    /// SQLite's own error.
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    /// A row does not hold what it should.
    #[error("a row is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let is_full = match &error {
            // A quota or a limit on a file's size is an I/O error to SQLite.
            StoreError::Sqlite(error) => matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure)
            ),
            StoreError::Io(error) => error.kind() == io::ErrorKind::StorageFull,
            _ => false,
        };
        match is_full {
            true => Self::new(
                StatusCode::INSUFFICIENT_STORAGE,
                "the server's disk is full or cannot be written to, so this was refused; \
                 everything before it is safe",
            ),
            false => Self::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                format!("the server cannot use its database of rooms: {error}"),
            ),
        }
    }
}
