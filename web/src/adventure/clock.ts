const MINUTES_A_DAY = 24 * 60;
/** The hours at which the rules' night ends and begins. */
export const MORNING = 8;
export const EVENING = 20;

/** "Day 1, 08:00". */
export function clockText(sinceStart: bigint): string {
  const minutes = Number(sinceStart);
  const two = (value: number) => String(Math.floor(value)).padStart(2, "0");
  const day = Math.floor(minutes / MINUTES_A_DAY) + 1;
  return `Day ${day}, ${two((minutes % MINUTES_A_DAY) / 60)}:${two(minutes % 60)}`;
}

/** 8.5 at half past eight. */
export function hourOf(sinceStart: bigint): number {
  return (Number(sinceStart) % MINUTES_A_DAY) / 60;
}

export function isNight(sinceStart: bigint): boolean {
  const hour = hourOf(sinceStart);
  return hour >= EVENING || hour < MORNING;
}
