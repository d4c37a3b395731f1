import { useEffect, useState } from "preact/hooks";

import { Form } from "../ui/form";
import { Landing } from "../ui/landing";
import { Connection } from "./connection";
import { useNews } from "./context";
import { Inside } from "./inside";
import type { Link } from "./link";
import { lastName } from "./visits";

function NameForm({ problem, onName }: { problem?: string; onName: (name: string) => void }) {
  const [name, setName] = useState(() => lastName.read());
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
          ref={(input) => input?.focus()}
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

function Turned({ reason, onRetry }: { reason: string; onRetry?: () => void }) {
  return (
    <section class="card stack">
      <h2>The door is shut</h2>
      <p role="alert">{reason}</p>
      <div class="row">
        {onRetry && (
          <button type="button" class="primary" onClick={onRetry}>
            Try again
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

/** From a link to a seat, or to the reason why there is none. */
export function RoomPage({ link }: { link: Link }) {
  const [connection] = useState(() => new Connection(link));
  const [view, setView] = useState(connection.view);
  useNews(connection, () => setView(connection.view));
  useEffect(() => {
    if (link.token) connection.enter();
    return () => connection.leave();
  }, [connection, link]);

  const { status, refusal } = view;
  if (status === "connected" || status === "reconnecting") {
    return <Inside link={link} connection={connection} view={view} />;
  }
  return (
    <Landing>
      {!link.token ? (
        <Turned reason={CUT_OFF} />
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
        <Turned reason={refusal.message} onRetry={() => connection.enter()} />
      )}
    </Landing>
  );
}
