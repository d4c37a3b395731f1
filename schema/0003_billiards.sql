-- The columns are explained in proto/gasthaus/stored/v1/table.proto.

CREATE TABLE balls (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  number INTEGER NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE billiard_tables (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  shape TEXT NOT NULL,
  physics TEXT NOT NULL,
  friction INTEGER NOT NULL,
  shots INTEGER NOT NULL,
  even_points INTEGER NOT NULL,
  odd_points INTEGER NOT NULL,
  setting INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  luck INTEGER NOT NULL,
  wager INTEGER NOT NULL,
  request INTEGER NOT NULL,
  requested_by INTEGER NOT NULL,
  hint BLOB,
  last_shot BLOB,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE billiard_matches (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  planned INTEGER NOT NULL,
  game TEXT NOT NULL,
  target_score INTEGER NOT NULL,
  cushions INTEGER NOT NULL,
  knocked_in INTEGER NOT NULL,
  white_only INTEGER NOT NULL,
  called INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  cue_ball INTEGER NOT NULL,
  stage INTEGER NOT NULL,
  in_hand INTEGER NOT NULL,
  question INTEGER NOT NULL,
  ended INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE billiard_sides (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  planned INTEGER NOT NULL,
  score INTEGER NOT NULL,
  fouls INTEGER NOT NULL,
  suit INTEGER NOT NULL,
  next_player INTEGER NOT NULL,
  won INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE billiard_players (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  planned INTEGER NOT NULL,
  side INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  name TEXT NOT NULL,
  strength INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE billiard_waits (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  kind TEXT NOT NULL,
  seat INTEGER NOT NULL,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE billiard_undo_steps (
  room TEXT NOT NULL,
  position INTEGER NOT NULL,
  state BLOB,
  PRIMARY KEY (room, position)
) STRICT, WITHOUT ROWID;
