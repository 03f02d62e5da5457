-- For each game, and each file of content, the sum of the CRC-32s of its rows.
CREATE TABLE checksums (
    owner TEXT PRIMARY KEY,
    sum   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
