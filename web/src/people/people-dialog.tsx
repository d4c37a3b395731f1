import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import type { HostCommandSchema } from "proto/house_rules";
import { Role, type Seat } from "proto/seat";

import { colourOf, type Room, seated, useRoom } from "../room/context";
import { useSharedAddress } from "../room/use-shared-address";
import { confirm } from "../ui/confirm";
import { CopyField } from "../ui/copy-field";
import { Dialog } from "../ui/dialog";
import { Tick } from "../ui/inputs";
import { activityOf } from "./people";

type HostAction = NonNullable<MessageInitShape<typeof HostCommandSchema>["kind"]>;

const HOUSE_RULES = [
  ["locked", "lock", "Lock the room", "The play link gives no new seat."],
  ["watchersMuted", "muteWatchers", "Mute the watchers", "They cannot write in their chat."],
  ["chatClosed", "closeChat", "Close the players' chat", "Watchers do not see what is said next."],
] as const;

function order({ act }: Room, kind: HostAction): void {
  void act({ case: "host", value: { kind } });
}

function SeatRow({ seat: { id, name, role } }: { seat: Seat }) {
  const room = useRoom();
  const notes = [
    id === room.seat && "you",
    role === Role.HOST && "host",
    activityOf(id, room).text,
  ];
  const grave = (label: string, question: ComponentChildren, kind: HostAction) => (
    <button
      type="button"
      class="small"
      onClick={() => void confirm(question, label).then((agreed) => agreed && order(room, kind))}
    >
      {label}
    </button>
  );
  const who = <bdi>{name}</bdi>;
  return (
    <li class="row wrap">
      <span class="grow">
        <bdi class={colourOf(id)}>{name}</bdi> <small>{notes.filter(Boolean).join(", ")}</small>
      </span>
      {room.role === Role.HOST && id !== room.seat && (
        <span class="row">
          {role !== Role.HOST &&
            grave(
              "Make host",
              <>Make {who} the host? You become a player, and cannot take the role back.</>,
              { case: "passRole", value: id },
            )}
          {grave("Remove", <>Remove {who} from the room? Their seat is gone for good.</>, {
            case: "removeSeat",
            value: id,
          })}
        </span>
      )}
    </li>
  );
}

function HouseRules() {
  const room = useRoom();
  return (
    <section class="ruled house-rules">
      <h3>House rules</h3>
      {HOUSE_RULES.map(([rule, command, label, effect]) => (
        <Tick
          key={rule}
          checked={room.snapshot.houseRules?.[rule] ?? false}
          onChange={(value) => order(room, { case: command, value })}
        >
          <span>
            {label} <small>{effect}</small>
          </span>
        </Tick>
      ))}
    </section>
  );
}

const DROP_HISTORY =
  "Delete the replay, the story so far and all but the recent chat? The games, the sheets and " +
  "the proof of every roll stay. This cannot be undone.";

function Space() {
  const room = useRoom();
  const drop = async () => {
    if (await confirm(DROP_HISTORY, "Drop the history"))
      order(room, { case: "dropHistory", value: {} });
  };
  return (
    <section class="ruled row wrap">
      <span class="grow">The room is {room.presence.percentFull}% full.</span>
      <button type="button" class="small" onClick={() => void drop()}>
        Drop the replay history
      </button>
    </section>
  );
}

export function PeopleDialog({ onClose }: { onClose: () => void }) {
  const { snapshot, role, connection } = useRoom();
  const addressOf = useSharedAddress();
  return (
    <Dialog title="Seats" onClose={onClose}>
      <ul class="seats" aria-label="Seats">
        {seated(snapshot.seats).map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ul>
      {role === Role.HOST && <HouseRules />}
      {role === Role.HOST && <Space />}
      <details class="ruled">
        <summary>Move your seat to another device</summary>
        <CopyField
          label="Seat link"
          hint="Open it there, in a browser or in the desktop client. Whoever has it plays as you."
          text={addressOf(connection.pass)}
        />
      </details>
    </Dialog>
  );
}
