-- The adventure. Rows and columns are explained in proto/gasthaus/stored/v1/adventure.proto.

CREATE TABLE party (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  facing INTEGER NOT NULL,
  minutes INTEGER NOT NULL,
  won INTEGER NOT NULL,
  edition TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE heroes (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  seat INTEGER NOT NULL,
  gold INTEGER NOT NULL,
  experience INTEGER NOT NULL,
  level INTEGER NOT NULL,
  exhaustion INTEGER NOT NULL,
  exhaustion_limit INTEGER NOT NULL,
  injury INTEGER NOT NULL,
  injury_limit INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE items (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  hero TEXT NOT NULL,
  item TEXT NOT NULL,
  count INTEGER NOT NULL,
  equipped INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE flags (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE changed_tiles (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  tile TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE former_tiles (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  tile TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE bank_deposits (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  object INTEGER NOT NULL,
  gold INTEGER NOT NULL,
  since INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE shop_stock (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  object INTEGER NOT NULL,
  item TEXT NOT NULL,
  count INTEGER NOT NULL,
  counted_at INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE explored (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE journal_entries (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  text TEXT NOT NULL,
  speaker TEXT NOT NULL,
  minutes INTEGER NOT NULL,
  location TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE last_inn (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  map TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scene (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  object INTEGER NOT NULL,
  field_class TEXT NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  came_from_x INTEGER NOT NULL,
  came_from_y INTEGER NOT NULL,
  talking INTEGER NOT NULL,
  hero TEXT NOT NULL,
  said TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scene_leavers (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE fight (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  round INTEGER NOT NULL,
  victory_flag TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE enemies (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  enemy TEXT NOT NULL,
  name TEXT NOT NULL,
  health INTEGER NOT NULL,
  max_health INTEGER NOT NULL,
  attack INTEGER NOT NULL,
  defence INTEGER NOT NULL,
  fled INTEGER NOT NULL,
  tripped INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE fighters (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  hero TEXT NOT NULL,
  escaped INTEGER NOT NULL,
  deed INTEGER NOT NULL,
  enemy INTEGER NOT NULL,
  ally TEXT NOT NULL,
  item TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE steering (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  mode INTEGER NOT NULL,
  leader INTEGER NOT NULL,
  timer_seconds INTEGER NOT NULL,
  paused INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE votes (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  direction INTEGER NOT NULL,
  wait_minutes INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  acts_as TEXT NOT NULL,
  menu TEXT NOT NULL,
  about TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE save_points (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  world BLOB,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE wager (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  hero TEXT NOT NULL,
  stake INTEGER NOT NULL,
  victory_flag TEXT NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;
