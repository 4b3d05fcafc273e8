//! Keeps rooms and classes in SQLite. Several servers may share one database.

mod error;
mod open;
mod tables;

pub use error::StoreError;
pub use tables::{ClassGame, Tables};

use crate::error::{ApiError, ApiResult};
use rusqlite::{Connection, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tokio::sync::Mutex;

const FILE: &str = "rooms.sqlite";

/// A connection, from when it is first needed.
type Slot = Arc<Mutex<Option<Connection>>>;

pub struct Store {
    file: Option<Arc<Path>>,
    /// Reading has a connection of its own, so that it does not wait for the disk to take a write.
    reader: Slot,
    writer: Slot,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let file = folder.map(|folder| folder.join(FILE).into());
        Self { file, reader: Slot::default(), writer: Slot::default() }
    }

    /// Not for use inside the runtime.
    pub fn open(&self) -> Result<(), StoreError> {
        let file = self.file.as_ref().ok_or(StoreError::NoFolder)?;
        *self.writer.blocking_lock() = Some(open::open(file)?);
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.exists())
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(Tables) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        self.with(&self.reader, |own| transact(own, TransactionBehavior::Deferred, job)).await
    }

    /// When this returns, all of the job's changes are on the disk, or if it failed none is.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(Tables) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        self.with(&self.writer, |own| transact(own, TransactionBehavior::Immediate, job)).await
    }

    /// Empties the write-ahead log, which may still hold copies of what has been deleted.
    pub async fn clear_log(&self) {
        let clear = |own: &mut Connection| {
            Ok(own.execute_batch("PRAGMA wal_checkpoint(truncate)").map_err(StoreError::from)?)
        };
        // If it fails, later writes overwrite the log in any case.
        _ = self.with(&self.writer, clear).await;
    }

    async fn with<T: Send + 'static>(
        &self,
        slot: &Slot,
        job: impl FnOnce(&mut Connection) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let file = self.file.clone().ok_or(StoreError::NoFolder)?;
        let mut slot = slot.clone().lock_owned().await;
        let work = tokio::task::spawn_blocking(move || match &mut *slot {
            Some(connection) => job(connection),
            None => job(slot.insert(open::open(&file)?)),
        });
        work.await.map_err(|_| ApiError::internal())?
    }
}

fn transact<T>(
    connection: &mut Connection,
    behavior: TransactionBehavior,
    job: impl FnOnce(Tables) -> ApiResult<T>,
) -> ApiResult<T> {
    let transaction = connection.transaction_with_behavior(behavior).map_err(StoreError::from)?;
    let result = job(Tables(&transaction))?;
    transaction.commit().map_err(StoreError::from)?;
    Ok(result)
}
