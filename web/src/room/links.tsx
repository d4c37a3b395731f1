import { CopyField } from "../ui/copy-field";
import { useSharedAddress } from "./use-shared-address";
import type { Tokens } from "./visits";

/** Those of a room's links whose tokens are known. */
export function Links({ room, tokens }: { room: string; tokens: Tokens }) {
  const addressOf = useSharedAddress();
  const { playToken, watchToken, hostToken } = tokens;
  return (
    <>
      {playToken && (
        <CopyField
          label="Play link"
          hint="For your players, in a browser or in the desktop client."
          text={addressOf({ room, token: playToken })}
        />
      )}
      {watchToken && (
        <CopyField
          label="Watch link"
          hint="For an audience, who can change nothing."
          text={addressOf({ room, token: watchToken })}
        />
      )}
      {hostToken && (
        <CopyField
          label="Host link"
          hint="Yours alone: whoever has it runs the room."
          text={addressOf({ room, token: hostToken })}
        />
      )}
      {watchToken && (
        <details>
          <summary>For a stream</summary>
          <CopyField
            label="Overlay link"
            hint="Heroes, rolls, story and score on a transparent page, for a browser source."
            text={addressOf({ room, token: watchToken }).replace("#", "?overlay#")}
          />
        </details>
      )}
    </>
  );
}
