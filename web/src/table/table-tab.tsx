import "./table.css";

import { useRef, useState } from "preact/hooks";
import { Game } from "proto/prompt";
import type { Shot, TableShape, TableState } from "proto/table";

import { useIsPast, useRoom } from "../room/context";
import { Prompts } from "../room/prompts";
import { TableButtons } from "./buttons";
import { CueBar } from "./cue-bar";
import { useHands } from "./hands";
import { restMs } from "./motion";
import { Scoreboard } from "./scoreboard";
import { type Preferences, TableCanvas } from "./table-canvas";

interface Props {
  state: TableState;
  shape: TableShape;
  lastShot?: Shot;
  onQuit: () => void;
}

function Table({ state, shape, lastShot, onQuit }: Props) {
  const { connection, plays } = useRoom();
  const [preferences, setPreferences] = useState<Preferences>({ power: false, numbers: true });
  const rolling = !useIsPast(connection, restMs(lastShot));
  const hands = useHands(state, shape, rolling);
  // The state tells how the shot ends, so the score waits for the balls.
  const scored = useRef(state);
  if (!rolling) scored.current = state;

  return (
    <div class="billiards">
      <Scoreboard state={scored.current} />
      <div class="stage">
        <div class="scene">
          <TableCanvas
            state={state}
            shape={shape}
            shot={rolling ? lastShot : undefined}
            hands={hands}
            preferences={preferences}
          />
        </div>
        {!rolling && <Prompts game={Game.TABLE} />}
      </div>
      {plays && <CueBar state={state} shape={shape} hands={hands} />}
      <TableButtons
        state={scored.current}
        rolling={rolling}
        preferences={preferences}
        onPreferences={setPreferences}
        onQuit={onQuit}
      />
    </div>
  );
}

export function TableTab({ onQuit }: { onQuit: () => void }) {
  const { state, lastShot } = useRoom().snapshot.table ?? {};
  if (!state?.shape) return <p class="empty">This room has no billiard table.</p>;
  return <Table state={state} shape={state.shape} lastShot={lastShot} onQuit={onQuit} />;
}
