//! Opens the database, and makes it if there is none.

use super::StoreError;
use rusqlite::{Connection, TransactionBehavior};
use std::fs::{self, OpenOptions};
use std::path::Path;

/// "napk"
const APPLICATION: i32 = 0x6e61_706b;
const VERSION: i32 = 1;

pub fn open(file: &Path) -> Result<Connection, StoreError> {
    if !file.exists() {
        create_private(file)?;
    }
    let mut connection = Connection::open(file)?;
    if version(&connection)? == 0 {
        connection.pragma_update(None, "journal_mode", "wal")?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another connection may have got there first.
        if version(&transaction)? == 0 {
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "application_id", APPLICATION)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        transaction.commit()?;
    }
    // A commit is on the disk when it returns, and what is deleted is overwritten.
    connection.execute_batch(
        "PRAGMA synchronous = full; PRAGMA foreign_keys = on; PRAGMA secure_delete = on",
    )?;
    Ok(connection)
}

/// It holds children's names, so other users of the machine may not read it.
fn create_private(file: &Path) -> std::io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

/// 0 for an empty database.
fn version(connection: &Connection) -> Result<i32, StoreError> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| <(i32, i32, i32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION, VERSION, _) => Ok(VERSION),
        (APPLICATION, later, _) if later > VERSION => Err(StoreError::Newer(later)),
        _ => Err(StoreError::Foreign),
    }
}
