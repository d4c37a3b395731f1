CREATE TABLE dice_logs (
  room TEXT PRIMARY KEY,
  open_secret BLOB NOT NULL,
  hidden_secret BLOB NOT NULL,
  open_contributions BLOB NOT NULL,
  hidden_contributions BLOB NOT NULL,
  entries INTEGER NOT NULL,
  last_hash TEXT NOT NULL,
  shown_index INTEGER NOT NULL,
  shown_hash TEXT NOT NULL,
  earlier_open_secrets BLOB NOT NULL,
  earlier_hidden_secrets BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE contributors (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE trays (
  room TEXT PRIMARY KEY,
  last_character INTEGER NOT NULL,
  last_request INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE rulesets (
  room TEXT PRIMARY KEY,
  id TEXT NOT NULL,
  toml TEXT NOT NULL
) STRICT;

CREATE TABLE sheets (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE sheet_entries (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  sheet INTEGER NOT NULL,
  part INTEGER NOT NULL, -- 1 attribute, 2 bar, 3 condition, 4 gear, 5 class, 6 ability
  id TEXT NOT NULL,
  value INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE check_requests (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  request BLOB,
  hidden_difficulty TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;
