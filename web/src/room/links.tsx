import type { OpenedRoom } from "../base/api";
import { CopyField } from "../ui/copy-field";
import { addressOf } from "./link";

export function Links({ opened }: { opened: OpenedRoom }) {
  const address = (token: string) => addressOf({ room: opened.room, token });
  return (
    <>
      <CopyField
        label="Play link"
        hint="For your players, in a browser or in the desktop client."
        text={address(opened.playToken)}
      />
      <CopyField
        label="Watch link"
        hint="For an audience, who can change nothing."
        text={address(opened.watchToken)}
      />
      <CopyField
        label="Host link"
        hint="Yours alone: whoever has it runs the room."
        text={address(opened.hostToken)}
      />
    </>
  );
}
