-- What a list of games needs. The large parts stand apart, so that listing never reads them.
CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    -- When the server must next act: 0 while a bot is to move, or the end of a timed turn.
    wake    INTEGER,
    brief   TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_wake ON games (wake) WHERE wake IS NOT NULL;

CREATE TABLE setups (
    game  TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup TEXT NOT NULL
) STRICT;

CREATE TABLE states (
    game    TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    format  INTEGER NOT NULL,
    head    TEXT NOT NULL,
    company TEXT NOT NULL,
    latest  TEXT NOT NULL
) STRICT;

CREATE TABLE steps (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step   TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    -- The SHA-256 of the token, which is itself kept nowhere.
    hash BLOB NOT NULL UNIQUE,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- A side's place from 0, or -1 for the host, or -2 for onlookers.
    role INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_game ON tokens (game, role);

CREATE TABLE talk (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    remark TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE content (
    kind TEXT NOT NULL,
    id   TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;
