/** Picks at random, and the same on every run. */
export class Chance {
  constructor(seed) {
    this.state = seed;
  }

  /** From 0 to `count` - 1. */
  below(count) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  of(...things) {
    return things[this.below(things.length)];
  }
}
