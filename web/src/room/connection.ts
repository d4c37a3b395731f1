import { create } from "@bufbuild/protobuf";
import { type Event, type Snapshot, SnapshotSchema } from "proto/event";
import type { Ack, Error as Fault, ServerFrame, Welcome } from "proto/frame";
import { type Presence, PresenceSchema, Role } from "proto/seat";
import type { Aim } from "proto/table";
import type { Odds } from "proto/tray";
import type { Workshop } from "proto/workshop";

import { Listeners } from "../base/listeners";
import { withItem } from "../base/lists";
import { Line, type Wish } from "./line";
import type { Link } from "./link";
import { applyEvent } from "./view";
import { passOf, remember, type Tokens, type Visit, visitOf, welcomed } from "./visits";

export type Command = NonNullable<Wish["kind"]>;

/** All that the page knows of its room. */
export interface RoomView {
  /** While `reconnecting`, the view is the last one seen and commands wait. */
  status: "connecting" | "connected" | "reconnecting" | "refused";
  refusal?: Fault;
  role: Role;
  seat: number;
  seq: bigint;
  snapshot: Snapshot;
  presence: Presence;
  /** The cues that others hold now. */
  aims: Aim[];
  /** For a host who is the adventure's author. */
  workshop?: Workshop;
}

/** What one frame brought. The view already reflects it. */
export interface News {
  /** Not those caught up on, which want no animation. */
  liveEvents: Event[];
  error?: Fault;
  odds?: Odds;
  /** The view is of another moment, and does not follow from the last. */
  jumped?: boolean;
}

/** A room as it changes: live, or in a replay. */
export interface Feed {
  readonly view: RoomView;
  /** Returns the function that ends the listening. */
  listen(listener: (news: News) => void): () => void;
  /** Unix time in the room, by the server's clock. */
  nowMs(): number;
}

/** A place in a room. After any loss it reconnects, resumes and sends unanswered commands again. */
export class Connection implements Feed {
  view: RoomView = {
    status: "connecting",
    role: Role.UNSPECIFIED,
    seat: 0,
    seq: 0n,
    snapshot: create(SnapshotSchema),
    presence: create(PresenceSchema),
    aims: [],
  };

  /** From taking a new seat until the player has settled on a hero. */
  isNewcomer = false;

  private readonly line: Line;
  private readonly listeners = new Listeners<News>();
  private readonly unanswered = new Map<bigint, { kind: Command; answer: (ack?: Ack) => void }>();
  private visit: Visit;
  private name = "";
  private epoch = "";
  private lastCommandId = 0n;
  private clockLeadMs = 0;
  /** From a welcome until all that it announced has come. */
  private catchUp?: { missed: number; head: bigint };

  /** An `onlooker` never takes back the seat that this browser has for the link. */
  constructor(link: Link, onlooker = false) {
    this.visit = visitOf(link);
    if (onlooker) this.visit = { ...this.visit, seatToken: "", claim: "" };
    this.line = new Line(`${location.origin.replace(/^http/, "ws")}/ws/${link.room}`, {
      opened: () => this.sayHello(),
      received: (frame) => this.receive(frame),
      lost: () => {
        this.catchUp = undefined;
        // Without a seat, nothing would keep a line that is sent again from being said twice.
        if (this.view.role === Role.WATCHER) this.abandonCommands();
        this.change({ status: this.epoch ? "reconnecting" : "connecting", aims: [] });
        this.listeners.tell({ liveEvents: [] });
      },
    });
  }

  /** Also after a refusal. A new seat needs a name. */
  enter(name = ""): void {
    this.name = name;
    this.line.open();
    this.change({ status: this.epoch ? "reconnecting" : "connecting", refusal: undefined });
    this.listeners.tell({ liveEvents: [] });
  }

  leave(): void {
    this.line.close();
  }

  listen(listener: (news: News) => void): () => void {
    return this.listeners.add(listener);
  }

  /** Resolves to the answer, however long that takes, or to none if the seat is lost first. */
  send(kind: Command): Promise<Ack | undefined> {
    const id = ++this.lastCommandId;
    if (this.view.status === "connected") this.line.send({ id, kind });
    return new Promise((answer) => this.unanswered.set(id, { kind, answer }));
  }

  /** For a frame that is no command. Dropped unless connected. */
  sendTransient(kind: Command): void {
    if (this.view.status === "connected") this.line.send({ kind });
  }

  /** What the room's HTTP routes take. */
  get pass(): Link {
    return passOf(this.visit);
  }

  /** Those of the room's links that this browser knows. */
  get tokens(): Tokens {
    return this.visit.tokens;
  }

  set tokens(tokens: Tokens) {
    this.visit = { ...this.visit, tokens };
    remember(this.visit);
  }

  nowMs(): number {
    return performance.timeOrigin + performance.now() + this.clockLeadMs;
  }

  private sayHello(): void {
    const { seatToken, token, claim } = this.visit;
    const resume = this.epoch
      ? { since: this.view.seq, epoch: this.epoch, role: this.view.role }
      : {};
    const value = { token: seatToken || token, name: this.name, claim, ...resume };
    // The claim must outlive the page, in case the seat is made and the welcome lost.
    if (this.name) remember(this.visit);
    this.line.send({ kind: { case: "hello", value } });
  }

  private receive(frame: ServerFrame): void {
    if (frame.welcome) this.takeWelcome(frame.welcome);
    const liveEvents = frame.events.slice(this.catchUp?.missed ?? 0);
    for (const event of frame.events) {
      this.change({ snapshot: applyEvent(this.view.snapshot, event), seq: event.seq });
    }
    for (const ack of frame.acks) {
      this.unanswered.get(ack.id)?.answer(ack);
      this.unanswered.delete(ack.id);
    }
    this.countCaughtUp(frame.events.length);
    if (frame.presence) this.change({ presence: frame.presence });
    if (frame.presence || frame.aims.length > 0) this.takeAims(frame.aims);
    if (frame.workshop) this.change({ workshop: frame.workshop });
    if (frame.pong) this.setClock(frame.pong.nowMs);
    if (frame.error?.fatal) this.takeRefusal(frame.error);
    this.listeners.tell({
      liveEvents,
      odds: frame.odds,
      error: frame.error?.fatal ? undefined : frame.error,
    });
  }

  private takeWelcome(welcome: Welcome): void {
    const { seat, role, snapshot, seq: head = 0n, lastCommandId = 0n } = welcome;
    // Their ids mean nothing to another seat, or to a room that has been restored.
    if (seat !== this.view.seat || welcome.epoch !== this.epoch) this.abandonCommands();
    if (lastCommandId > this.lastCommandId) this.lastCommandId = lastCommandId;
    if (!this.epoch) this.isNewcomer = this.name !== "";
    this.epoch = welcome.epoch;
    this.catchUp = { missed: welcome.missed, head };
    this.setClock(welcome.nowMs);
    this.change({ seat, role, workshop: undefined, ...(snapshot && { snapshot, seq: head }) });

    this.visit = { ...welcomed(this.visit, welcome), roomName: this.view.snapshot.name };
    remember(this.visit);
  }

  private countCaughtUp(events: number): void {
    if (!this.catchUp) return;
    this.catchUp.missed -= events;
    if (this.catchUp.missed > 0) return;
    const { head } = this.catchUp;
    this.catchUp = undefined;
    this.change({ status: "connected", seq: head > this.view.seq ? head : this.view.seq });
    for (const [id, { kind }] of this.unanswered) this.line.send({ id, kind });
  }

  private takeAims(news: Aim[]): void {
    const { aims, presence } = this.view;
    const all = news.reduce((list, aim) => withItem(list, aim, ({ seat }) => seat), aims);
    this.change({ aims: all.filter((aim) => aim.cue && presence.seats.includes(aim.seat)) });
  }

  private takeRefusal(refusal: Fault): void {
    if (refusal.code === "wrong_token" && !this.epoch && this.visit.seatToken) {
      // The seat of an earlier visit is gone, but the link may still be good.
      this.visit = { ...this.visit, seatToken: "" };
      this.line.open();
      return;
    }
    this.line.close();
    this.abandonCommands();
    this.change({ status: "refused", refusal });
  }

  private abandonCommands(): void {
    for (const { answer } of this.unanswered.values()) answer();
    this.unanswered.clear();
  }

  private setClock(serverMs: bigint): void {
    this.clockLeadMs += Number(serverMs) - this.nowMs();
  }

  private change(parts: Partial<RoomView>): void {
    this.view = { ...this.view, ...parts };
  }
}
