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

-- Empty for the adventure that the room plays.
ALTER TABLE save_points ADD COLUMN adventure TEXT NOT NULL DEFAULT '';
-- 0 if a host made it. Those that the room makes by itself count from 1.
ALTER TABLE save_points ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

-- The free table's settings, while a game has replaced them.
ALTER TABLE billiard_tables ADD COLUMN free_shape TEXT NOT NULL DEFAULT '';
ALTER TABLE billiard_tables ADD COLUMN free_physics TEXT NOT NULL DEFAULT '';
ALTER TABLE billiard_tables ADD COLUMN free_friction INTEGER NOT NULL DEFAULT 0;

ALTER TABLE billiard_matches ADD COLUMN physics TEXT NOT NULL DEFAULT '';
