import { useEffect } from "preact/hooks";
import { type Contact, ContactKind, type Shot } from "proto/table";

/** Pitch in hertz and length in seconds. */
const VOICES: Record<ContactKind, [number, number]> = {
  [ContactKind.UNSPECIFIED]: [1200, 0.03],
  [ContactKind.BALL]: [2400, 0.03],
  [ContactKind.CUSHION]: [150, 0.09],
  [ContactKind.POCKET]: [95, 0.22],
};
const LOUDEST_SPEED = 4;
/** Contacts closer together than this sound as one. */
const LEAST_GAP_SECONDS = 0.012;

function knock(audio: AudioContext, { kind, speed }: Contact, at: number): void {
  const [hertz, seconds] = VOICES[kind];
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const level = new GainNode(audio);
  level.gain.setValueAtTime(0.01 + 0.4 * Math.min(speed / LOUDEST_SPEED, 1), at);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(level).connect(audio.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

/** Sounds what is left of a shot. Browsers stay silent until the page has been touched. */
export function useSound(shot: Shot | undefined, nowMs: () => number): void {
  useEffect(() => {
    if (!shot) return;
    const audio = new AudioContext();
    const elapsed = (nowMs() - Number(shot.startMs)) / 1000;
    let last = elapsed;
    for (const contact of shot.contacts) {
      if (contact.time < last + LEAST_GAP_SECONDS) continue;
      last = contact.time;
      knock(audio, contact, audio.currentTime + contact.time - elapsed);
    }
    return () => void audio.close();
  }, [shot]);
}
