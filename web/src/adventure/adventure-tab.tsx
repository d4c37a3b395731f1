import "./adventure.css";

import { useEffect, useState } from "preact/hooks";
import { type AdventureView, Direction, SteeringMode, type Told } from "proto/adventure";
import { Game } from "proto/prompt";
import type { Seat } from "proto/seat";

import { Memory } from "../base/memory";
import { adventureEvents, nameOf, useNews, useRoom } from "../room/context";
import { Prompts } from "../room/prompts";
import { clockText } from "./clock";
import { Controls } from "./controls";
import { FightScene } from "./fight-scene";
import { Heroes } from "./heroes";
import { Journal } from "./journal";
import { MapCanvas } from "./map-canvas";
import { Walker } from "./walker";

const wideView = new Memory("wide-view", false);
const CAPTION_MS = 4000;
const READING_MS_PER_LETTER = 50;

/** The story's newest line, over the map for as long as reading it takes. */
function Caption() {
  const [told, setTold] = useState<Told>();
  useNews(useRoom().connection, ({ liveEvents }) => {
    for (const event of adventureEvents(liveEvents)) {
      if (event.case === "told" && !event.value.aside) setTold(event.value);
    }
  });
  useEffect(() => {
    if (!told) return;
    const timer = setTimeout(
      () => setTold(undefined),
      CAPTION_MS + told.text.length * READING_MS_PER_LETTER,
    );
    return () => clearTimeout(timer);
  }, [told]);
  if (!told) return null;
  // The log has the same words, and reads them out.
  return (
    <p class="caption" aria-hidden="true">
      {told.speaker && <b>{told.speaker}: </b>}
      {told.text}
    </p>
  );
}

/** Whatever keeps a step from simply being taken. */
function steeringText({ steering, won }: AdventureView, seats: Seat[]): string {
  if (won) return "The adventure is won.";
  if (steering?.paused) return "The host has paused the game.";
  if (steering?.mode === SteeringMode.LEADER) return `${nameOf(seats, steering.leader)} steers.`;
  if (steering?.mode !== SteeringMode.VOTE) return "";
  const votes = steering.votes.map(
    ({ seat, direction }) =>
      `${nameOf(seats, seat)}: ${direction ? Direction[direction].toLowerCase() : "wait"}`,
  );
  return votes.join(", ") || "The party votes on each move.";
}

export function AdventureTab() {
  const room = useRoom();
  const [walker] = useState(() => new Walker(room));
  useEffect(() => () => walker.follow([]), [walker]);

  const [isWide, setWide] = useState(() => wideView.read());
  useEffect(() => wideView.write(isWide), [isWide]);

  const { adventure, seats } = room.snapshot;
  const map = adventure?.maps.find(({ name }) => name === adventure.party?.place?.map);
  if (!adventure || !map) return <p class="empty">This room has no adventure.</p>;

  return (
    <div class="adventure">
      <div class="stage">
        <div class="scene">
          <MapCanvas
            adventure={adventure}
            map={map}
            isWide={isWide}
            walker={room.plays ? walker : undefined}
          />
          <p class="whereabouts">
            <b>{map.title || map.name}</b> <span>{clockText(adventure.minutes)}</span>
          </p>
          <Caption />
          <FightScene adventure={adventure} />
        </div>
        <Prompts game={Game.ADVENTURE} />
      </div>
      <div class="toolbar" role="group" aria-label="The party">
        {room.plays && <Controls walker={walker} />}
        <Journal entries={adventure.journal} />
        <button type="button" aria-pressed={isWide} onClick={() => setWide(!isWide)}>
          Wide view
        </button>
        <span class="hint" role="status">
          {steeringText(adventure, seats)}
        </span>
      </div>
      <Heroes heroes={adventure.heroes} />
    </div>
  );
}
