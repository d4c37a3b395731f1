import { useEffect, useState } from "preact/hooks";
import { Role } from "proto/seat";

import {
  type ServerInfo,
  fetchServerInfo,
  messageOf,
  type OpenedRoom,
  openRoom,
  type RoomWish,
  type Titled,
} from "../base/api";
import { addressOf, mendLink } from "../room/link";
import { Links } from "../room/links";
import { recentVisits, remember, visitOf } from "../room/visits";
import { Form } from "../ui/form";
import { Landing } from "../ui/landing";

const ROOMS_SHOWN = 6;

interface MenuProps {
  label: string;
  entries?: Titled[];
  onPick: (id: string) => void;
}

function CatalogMenu({ label, entries = [], onPick }: MenuProps) {
  if (entries.length === 0) return null;
  return (
    <label class="field">
      {label}
      <select onChange={(event) => onPick(event.currentTarget.value)}>
        {entries.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

function OpenForm({ onOpened }: { onOpened: (opened: OpenedRoom) => void }) {
  const [catalog, setCatalog] = useState<ServerInfo>();
  const [wish, setWish] = useState<RoomWish>({ name: "" });
  const [key, setKey] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  // Without a catalog, a room still opens with the server's defaults.
  useEffect(() => void fetchServerInfo().then(setCatalog, () => undefined), []);

  const open = async () => {
    const name = wish.name.trim() || "Game night";
    setBusy(true);
    try {
      const opened = await openRoom({ ...wish, name }, key.trim());
      const visit = visitOf({ room: opened.room, token: opened.hostToken });
      remember({ ...visit, roomName: name, role: Role.HOST, tokens: opened });
      onOpened(opened);
    } catch (failure) {
      setProblem(messageOf(failure));
      setBusy(false);
    }
  };

  return (
    <Form class="card stack" onSubmit={() => void open()}>
      <h2>Open a room</h2>
      <label class="field">
        Room name
        <input
          placeholder="Game night"
          autocomplete="off"
          value={wish.name}
          onInput={(event) => setWish({ ...wish, name: event.currentTarget.value })}
        />
      </label>
      <CatalogMenu
        label="Adventure"
        entries={catalog?.adventures}
        onPick={(adventure) => setWish({ ...wish, adventure })}
      />
      <CatalogMenu
        label="Rules of the dice tray"
        entries={catalog?.rulesets}
        onPick={(ruleset) => setWish({ ...wish, ruleset })}
      />
      {catalog?.needsKey && (
        <label class="field">
          Key to this server
          <input
            type="password"
            required
            autocomplete="current-password"
            value={key}
            onInput={(event) => setKey(event.currentTarget.value)}
          />
          <small>Whoever runs it has the key. Your guests will need none.</small>
        </label>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button class="primary" disabled={busy}>
        Open the room
      </button>
    </Form>
  );
}

function Opened({ opened }: { opened: OpenedRoom }) {
  return (
    <section class="card stack">
      <h2>Your room is open</h2>
      <Links room={opened.room} tokens={opened} />
      <a class="button primary" href={addressOf({ room: opened.room, token: opened.hostToken })}>
        Enter as host
      </a>
    </section>
  );
}

function JoinForm() {
  const [pasted, setPasted] = useState("");
  const [isWrong, setWrong] = useState(false);
  const join = () => {
    const address = mendLink(pasted);
    setWrong(!address);
    if (address) location.assign(address);
  };
  return (
    <Form class="card stack" onSubmit={join}>
      <h2>Been invited?</h2>
      <div class="row">
        <input
          class="grow"
          aria-label="A room's link"
          placeholder="Paste the link here"
          required
          autocomplete="off"
          inputMode="url"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button>Join</button>
      </div>
      {isWrong && (
        <p class="problem" role="alert">
          That is no room's link. One looks like {addressOf({ room: "ROOM", token: "CODE" })}.
        </p>
      )}
    </Form>
  );
}

function RecentRooms() {
  const visits = recentVisits().filter((visit) => visit.roomName);
  if (visits.length === 0) return null;
  return (
    <nav class="card stack" aria-labelledby="recent">
      <h2 id="recent">Back to a room</h2>
      {visits.slice(0, ROOMS_SHOWN).map((visit) => (
        <a key={visit.token} class="button" href={addressOf(visit)}>
          <bdi class="grow">{visit.roomName}</bdi>
          <small>as {Role[visit.role].toLowerCase()}</small>
        </a>
      ))}
    </nav>
  );
}

export function FrontPage() {
  const [opened, setOpened] = useState<OpenedRoom>();
  return (
    <Landing>
      {opened ? <Opened opened={opened} /> : <OpenForm onOpened={setOpened} />}
      {!opened && <RecentRooms />}
      {!opened && <JoinForm />}
      {!opened && (
        <p>
          <a href="/rulesets">Write your own dice rules</a>
        </p>
      )}
    </Landing>
  );
}
