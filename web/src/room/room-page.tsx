import { useEffect, useRef, useState } from "preact/hooks";
import { Role } from "proto/seat";

import { Form } from "../ui/form";
import { Landing } from "../ui/landing";
import { Overlay } from "../watch/overlay";
import { Connection } from "./connection";
import { useView } from "./context";
import { Inside } from "./inside";
import type { Link } from "./link";
import { lastName } from "./visits";

function NameForm({ problem, onName }: { problem?: string; onName: (name: string) => void }) {
  const [name, setName] = useState(() => lastName.read());
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const submit = () => {
    lastName.write(name.trim());
    onName(name.trim());
  };
  return (
    <Form class="card stack" onSubmit={submit}>
      <h2>Come in</h2>
      <label class="field">
        Your name
        <input
          ref={field}
          required
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button class="primary">Take a seat</button>
    </Form>
  );
}

interface TurnedProps {
  code?: string;
  reason: string;
  onRetry?: () => void;
}

/** A heading for some refusals, and what can be done about them. */
const DOORS: Partial<Record<string, { title: string; retry?: string }>> = {
  seat_moved: { title: "Your seat has moved", retry: "Take it back here" },
  locked: { title: "The room is locked", retry: "Knock again" },
  room_deleted: { title: "The room is gone" },
  removed: { title: "You have left the room" },
};

function Turned({ code = "", reason, onRetry }: TurnedProps) {
  const { title, retry } = DOORS[code] ?? { title: "The door is shut", retry: "Try again" };
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p role="alert">{reason}</p>
      <div class="row wrap">
        {onRetry && retry && (
          <button type="button" class="primary" onClick={onRetry}>
            {retry}
          </button>
        )}
        <a class="button" href="/">
          To the front page
        </a>
      </div>
    </section>
  );
}

const CUT_OFF = "This link was cut off. A whole one ends in # and a long code: ask for it again.";
const NO_WATCHER = "An overlay needs the room's watch link, so that it can show no secret.";

interface Props {
  link: Link;
  /** Present for an overlay: the parts that it is to show. */
  overlay?: string[];
}

/** From a link to a seat, or to the reason why there is none. */
export function RoomPage({ link, overlay }: Props) {
  const [connection] = useState(() => new Connection(link, overlay !== undefined));
  const { status, refusal, role } = useView(connection);
  useEffect(() => {
    if (link.token) connection.enter();
    return () => connection.leave();
  }, [connection, link]);

  const isInside = status === "connected" || status === "reconnecting";
  if (isInside && !overlay) return <Inside connection={connection} />;
  if (isInside && overlay && role === Role.WATCHER)
    return <Overlay connection={connection} wanted={overlay} />;
  return (
    <Landing>
      {!link.token ? (
        <Turned reason={CUT_OFF} />
      ) : overlay && (isInside || refusal?.code === "name_needed") ? (
        <Turned reason={NO_WATCHER} />
      ) : !refusal ? (
        <p class="card" role="status">
          Knocking at the door…
        </p>
      ) : refusal.code.includes("name") ? (
        <NameForm
          problem={refusal.code === "name_needed" ? undefined : refusal.message}
          onName={(name) => connection.enter(name)}
        />
      ) : (
        <Turned code={refusal.code} reason={refusal.message} onRetry={() => connection.enter()} />
      )}
    </Landing>
  );
}
