import { Memory } from "../base/memory";

/** A note that is struck and dies away. */
export interface Tone {
  hertz: number;
  seconds: number;
  /** From 0 to 1. */
  level: number;
  delaySeconds: number;
}

function run(pitches: number[], gapSeconds: number, seconds: number, level: number): Tone[] {
  return pitches.map((hertz, at) => ({ hertz, seconds, level, delaySeconds: at * gapSeconds }));
}

export const SOUNDS = {
  call: run([660, 880], 0.12, 0.35, 0.12),
  dice: run([1500, 1100, 1700, 1250, 950, 1400], 0.075, 0.03, 0.16),
  hit: run([170, 110], 0.03, 0.14, 0.4),
  miss: run([520, 390], 0.04, 0.06, 0.07),
  healing: run([523, 659, 784], 0.07, 0.25, 0.1),
  victory: run([392, 523, 659, 784], 0.12, 0.45, 0.14),
};

/** Makes the page's sounds, unless it is muted. Browsers stay silent until a page has been touched. */
export class Speaker {
  private readonly memory = new Memory("muted", false);
  private isMuted = this.memory.read();
  private audio?: AudioContext;

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(muted: boolean) {
    this.isMuted = muted;
    this.memory.write(muted);
    void this.audio?.close();
    this.audio = undefined;
  }

  /** Returns the function that cuts them short. */
  play(tones: Tone[]): () => void {
    if (this.isMuted) return () => undefined;
    const audio = (this.audio ??= new AudioContext());
    // What is played into a suspended context would sound all at once when it wakes.
    if (audio.state !== "running") void audio.resume();
    if (audio.state !== "running" && !hasBeenTouched()) return () => undefined;

    const output = new GainNode(audio);
    output.connect(audio.destination);
    for (const { hertz, seconds, level, delaySeconds } of tones) {
      const at = audio.currentTime + delaySeconds;
      const wave = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
      const loudness = new GainNode(audio);
      loudness.gain.setValueAtTime(level, at);
      loudness.gain.exponentialRampToValueAtTime(0.001, at + seconds);
      wave.connect(loudness).connect(output);
      wave.start(at);
      wave.stop(at + seconds);
    }
    return () => output.disconnect();
  }
}

function hasBeenTouched(): boolean {
  return "userActivation" in navigator && navigator.userActivation.hasBeenActive;
}
