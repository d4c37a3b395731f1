// The dice of one term, and what its modifiers make of them.

import { create } from "@bufbuild/protobuf";
import { type Die, DieSchema } from "proto/roll";

export type Test = (value: bigint) => boolean;

/** A die's value, and the faces that were drawn for it. */
export type RollOne = () => { value: number; faces: number[] };

const valueOf = (die: Die) => die.value ?? 0n;
const isKept = (die: Die) => !die.dropped && !die.rerolled;

export class Pool {
  /** Extra dice follow the die that caused them. */
  dice: Die[] = [];
  private isCounted = false;

  constructor(
    private readonly rollOne: RollOne,
    count: number,
  ) {
    while (this.dice.length < count) this.dice.push(this.newDie());
  }

  private newDie(): Die {
    const { value, faces } = this.rollOne();
    return create(DieSchema, { value: BigInt(value), faces });
  }

  private get kept(): Die[] {
    return this.dice.filter(isKept);
  }

  select(keeps: boolean, highest: boolean, count: number): void {
    // Sorting is stable, so a tie selects the earlier die.
    const ranked = this.kept.sort((a, b) => Number(valueOf(a) - valueOf(b)) * (highest ? -1 : 1));
    const cut = Math.max(count, 0);
    for (const die of keeps ? ranked.slice(cut) : ranked.slice(0, cut)) die.dropped = true;
  }

  bound(fromBelow: boolean, limit: bigint): void {
    for (const die of this.kept) if (valueOf(die) < limit === fromBelow) die.value = limit;
  }

  rollAfter(again: Test, fate: "exploded" | "rerolled", once = false): void {
    this.dice = this.dice.flatMap((die) => {
      const chain = [die];
      for (let last = die; isKept(last) && again(valueOf(last)) && !(once && last !== die);) {
        last[fate] = true;
        chain.push((last = this.newDie()));
      }
      return chain;
    });
  }

  addOnto(again: Test): void {
    for (const die of this.kept) {
      for (let last = valueOf(die); again(last);) {
        const extra = this.newDie();
        last = valueOf(extra);
        die.exploded = true;
        die.value = valueOf(die) + last;
        die.faces.push(...extra.faces);
      }
    }
  }

  count(success: Test, failure?: Test): void {
    this.isCounted = true;
    for (const die of this.kept) {
      die.success = success(valueOf(die));
      die.failure = failure?.(valueOf(die)) ?? false;
    }
  }

  total(): bigint {
    const worth = (die: Die) =>
      this.isCounted ? BigInt(die.success) - BigInt(die.failure) : valueOf(die);
    return this.kept.reduce((total, die) => total + worth(die), 0n);
  }
}
