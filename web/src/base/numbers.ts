export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** A chance from 0 to 1 in percent. Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** "1 ball", "2 balls". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
