-- The owner's set-up. What hitstay.toml changes from its default wins over it.
CREATE TABLE settings (
    key TEXT PRIMARY KEY,  -- dotted, as in device.name
    value TEXT NOT NULL  -- JSON; the PIN is hashed
) STRICT, WITHOUT ROWID;

CREATE TABLE made_tables (
    id INTEGER PRIMARY KEY,  -- their order
    name TEXT NOT NULL UNIQUE,
    maker INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL is the owner
    section TEXT NOT NULL  -- JSON: the keys of a [tables.NAME] section
) STRICT;

CREATE TABLE logo (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    png BLOB NOT NULL
) STRICT;
