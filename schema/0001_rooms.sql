CREATE TABLE server (
  shard TEXT NOT NULL
) STRICT;

-- The last few seconds' turns of all rooms, as they arrived. It has no index, because appending to
-- one page is many times cheaper than touching a page for each room.
CREATE TABLE journal (
  room TEXT NOT NULL,
  last_turn INTEGER NOT NULL,
  last_seq INTEGER NOT NULL,
  log_lines INTEGER NOT NULL,
  history BLOB NOT NULL
) STRICT;

-- All older turns, a room's neighbours joined into one row.
CREATE TABLE chunks (
  room TEXT NOT NULL,
  last_turn INTEGER NOT NULL,
  last_seq INTEGER NOT NULL,
  log_lines INTEGER NOT NULL,
  history BLOB NOT NULL
) STRICT;
CREATE UNIQUE INDEX chunks_by_turn ON chunks (room, last_turn);
CREATE INDEX chunks_with_log ON chunks (room, last_turn) WHERE log_lines > 0;

CREATE TABLE rooms (
  room TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  epoch TEXT NOT NULL,
  adventure TEXT NOT NULL,
  host_key BLOB NOT NULL,
  play_key BLOB NOT NULL,
  watch_key BLOB NOT NULL,
  turn INTEGER NOT NULL,
  seq INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  host INTEGER NOT NULL,
  seat_key BLOB NOT NULL,
  last_command_id INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE prompts (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  prompt BLOB,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;
