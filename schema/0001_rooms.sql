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
  seq INTEGER NOT NULL,
  locked INTEGER NOT NULL,
  watchers_muted INTEGER NOT NULL,
  chat_closed INTEGER NOT NULL,
  opened_ms INTEGER NOT NULL,
  played_ms INTEGER NOT NULL,
  history_bytes INTEGER NOT NULL,
  restored_turn INTEGER NOT NULL,
  restored_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Rooms that are being deleted or imported. They have rows in other tables, but none in `rooms`.
CREATE TABLE leftovers (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  id INTEGER NOT NULL,
  name TEXT NOT NULL,
  host INTEGER NOT NULL,
  seat_key BLOB NOT NULL,
  last_command_id INTEGER NOT NULL,
  removed INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE prompts (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  prompt BLOB,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE watcher_chat (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  line BLOB,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

-- What a watcher saw at the end of a turn, every 1,000 events: replays begin at these.
CREATE TABLE keyframes (
  room TEXT NOT NULL,
  seq INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  snapshot BLOB NOT NULL
) STRICT;
CREATE UNIQUE INDEX keyframes_by_seq ON keyframes (room, seq);

-- Copies of the history's `highlighted` events, so that a timeline need not read all of it.
CREATE TABLE highlights (
  room TEXT NOT NULL,
  seq INTEGER NOT NULL,
  event BLOB NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;
