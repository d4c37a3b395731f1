-- 0 known by name, 1 unseen, 2 open
ALTER TABLE sheets ADD COLUMN exposure INTEGER NOT NULL DEFAULT 0;

CREATE TABLE earlier_rulesets (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  number INTEGER NOT NULL,
  title TEXT NOT NULL,
  replaced_ms INTEGER NOT NULL,
  toml TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT;

CREATE TABLE kept_sheets (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  sheet INTEGER NOT NULL,
  rules TEXT NOT NULL,
  entries BLOB,
  PRIMARY KEY (room, position)
) STRICT;

CREATE TABLE sealed_rolls (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  roll BLOB,
  PRIMARY KEY (room, position)
) STRICT;
