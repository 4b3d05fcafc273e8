-- Version 1. `state`, `summary` and `record` are JSON, and `expires` is in Unix seconds.

CREATE TABLE classes (
    code TEXT PRIMARY KEY,
    expires INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    class TEXT REFERENCES classes ON DELETE CASCADE,
    version INTEGER NOT NULL,
    -- A class's rooms have none, and go with the class.
    expires INTEGER,
    state TEXT NOT NULL
) STRICT;

CREATE INDEX rooms_of_class ON rooms (class);

CREATE TABLE games (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    summary TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT;
