//! Reads and writes the rows of rooms, games and classes.

use super::StoreError;
use crate::rooms::model::{CLASS_DAYS, Class, Code, Game, ROOM_DAYS, Room, Summary};
use napkin_engine::Record;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};
use serde_json::{from_str, to_string};

type Result<T> = std::result::Result<T, StoreError>;

/// The database, inside a transaction.
#[derive(Clone, Copy)]
pub struct Tables<'a>(pub(super) &'a Connection);

/// A game of one of a class's rooms.
pub struct ClassGame {
    pub room: Code,
    /// The room's.
    pub version: i64,
    pub number: u32,
    pub summary: Summary,
}

impl Tables<'_> {
    fn execute(self, sql: &str, parameters: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(parameters)?)
    }

    fn row<T>(self, sql: &str, parameters: impl Params) -> Result<Option<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        Ok(self.0.prepare_cached(sql)?.query_row(parameters, |row| row.try_into()).optional()?)
    }

    fn rows<T>(self, sql: &str, parameters: impl Params) -> Result<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement
            .query_map(parameters, |row| row.try_into())?
            .collect::<rusqlite::Result<_>>()?)
    }

    pub fn is_taken(self, code: Code) -> Result<bool> {
        let sql =
            "SELECT 1 FROM rooms WHERE code = ?1 UNION ALL SELECT 1 FROM classes WHERE code = ?1";
        Ok(self.row::<(i64,)>(sql, [code])?.is_some())
    }

    /// Rooms and classes together.
    pub fn count(self) -> Result<i64> {
        let sql = "SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM classes)";
        Ok(self.row(sql, [])?.map_or(0, |(count,)| count))
    }

    /// With its latest game.
    pub fn room(self, code: Code) -> Result<Option<Room>> {
        let sql = "SELECT state, number, summary, record FROM rooms JOIN games ON room = code
            WHERE code = ? ORDER BY number DESC LIMIT 1";
        let read = |(state, number, summary, record): (String, u32, String, String)| {
            let game = Game { number, summary: from_str(&summary)?, record: from_str(&record)? };
            Ok(Room { game, ..from_str(&state)? })
        };
        self.row(sql, [code])?.map(read).transpose()
    }

    pub fn add_room(self, room: &Room) -> Result<()> {
        let sql = "INSERT INTO rooms (code, class, version, state) VALUES (?, ?, ?, '')";
        self.execute(sql, (room.code, room.class, room.version - 1))?;
        self.save_room(room).map(drop)
    }

    /// Stores the next version of a room. It returns false, and stores nothing, if the version before
    /// is no longer the stored one.
    pub fn save_room(self, room: &Room) -> Result<bool> {
        let sql = "UPDATE rooms SET version = ?2, state = ?3, expires = unixepoch() + 86400 * ?4
            WHERE code = ?1 AND version = ?2 - 1";
        let days = room.class.is_none().then_some(ROOM_DAYS);
        if self.execute(sql, (room.code, room.version, to_string(room)?, days))? == 0 {
            return Ok(false);
        }
        let Game { number, summary, record } = &room.game;
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET summary = ?3, record = ?4";
        self.execute(sql, (room.code, number, to_string(summary)?, to_string(record)?))?;
        if let Some(class) = room.class {
            // At most once an hour, since it rewrites the class's row.
            let sql = "UPDATE classes SET expires = unixepoch() + 86400 * ?2
                WHERE code = ?1 AND expires < unixepoch() + 86400 * ?2 - 3600";
            self.execute(sql, (class, CLASS_DAYS))?;
        }
        Ok(true)
    }

    pub fn class(self, code: Code) -> Result<Option<Class>> {
        let row = self.row::<(String,)>("SELECT state FROM classes WHERE code = ?", [code])?;
        Ok(row.map(|(state,)| from_str(&state)).transpose()?)
    }

    pub fn save_class(self, class: &Class) -> Result<()> {
        let sql = "INSERT INTO classes VALUES (?1, unixepoch() + 86400 * ?2, ?3)
            ON CONFLICT DO UPDATE SET expires = excluded.expires, state = ?3";
        self.execute(sql, (class.code, CLASS_DAYS, to_string(class)?)).map(drop)
    }

    /// In the order in which their rooms were made.
    pub fn games_of(self, class: Code) -> Result<Vec<ClassGame>> {
        let sql = "SELECT code, version, number, summary FROM rooms JOIN games ON room = code
            WHERE class = ? ORDER BY rooms.rowid, number";
        let read = |(room, version, number, summary): (Code, i64, u32, String)| {
            Ok(ClassGame { room, version, number, summary: from_str(&summary)? })
        };
        self.rows(sql, [class])?.into_iter().map(read).collect()
    }

    pub fn record(self, room: Code, number: u32) -> Result<Option<Record>> {
        let sql = "SELECT record FROM games WHERE room = ? AND number = ?";
        Ok(self.row::<(String,)>(sql, (room, number))?.map(|(own,)| from_str(&own)).transpose()?)
    }

    /// Deletes a room, or a class with its rooms, and returns the codes of all that went.
    pub fn delete(self, code: Code) -> Result<Vec<Code>> {
        let rooms =
            self.rows("DELETE FROM rooms WHERE code = ?1 OR class = ?1 RETURNING code", [code])?;
        let class = self.rows("DELETE FROM classes WHERE code = ? RETURNING code", [code])?;
        Ok(class.into_iter().chain(rooms).map(|(code,)| code).collect())
    }

    pub fn expired(self) -> Result<Vec<Code>> {
        let sql = "SELECT code FROM rooms WHERE expires < unixepoch()
            UNION ALL SELECT code FROM classes WHERE expires < unixepoch()";
        Ok(self.rows(sql, [])?.into_iter().map(|(code,)| code).collect())
    }
}

impl ToSql for Code {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        self.to_string().to_sql(parameter)
    }
}

impl FromSql for Code {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::read(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
