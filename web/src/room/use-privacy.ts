import { useMemo, useState } from "preact/hooks";

import { Memory } from "../base/memory";

interface Settings {
  /** Every roll is a hidden one, however it is made. */
  hidesRolls: boolean;
  /** The seat that the chat line whispers to, or 0. */
  listener: number;
}

export interface Privacy extends Settings {
  change: (part: Partial<Settings>) => void;
}

/** How private a player has asked to be. It holds until they change it, even across a reload. */
export function usePrivacy(room: string, seat: number): Privacy {
  const [, wake] = useState({});
  const { memory, settings } = useMemo(() => {
    const open: Settings = { hidesRolls: false, listener: 0 };
    const stored = new Memory(`privacy.${room}.${seat}`, open);
    return { memory: stored, settings: stored.read() };
  }, [room, seat]);
  const change = (part: Partial<Settings>) => {
    memory.write(Object.assign(settings, part));
    wake({});
  };
  return { ...settings, change };
}
