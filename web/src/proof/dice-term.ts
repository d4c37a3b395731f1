// One term of dice with its modifiers, such as 4d6ro1kh3.

import { Fraction } from "./fraction";
import { COMPARISON, holds, type Reader, type Scope, type Value } from "./reader";

const MOST_SIDES = 1_000_000;
const MODIFIER = /!!?|r[or]|min|max|[kd][hl]?(?!ann)|t(?!hen)|f|(?=[<>=])/iy;

interface Modifier {
  /** In lower case. Empty for a test that counts successes. */
  word: string;
  sign: string;
  operand?: Value;
}

type Test = (value: number) => boolean;

/** The dice that still count, in order. Those dropped or rerolled matter no more. */
class Pool {
  values: number[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly rollOne: () => number,
    private readonly highestFace: number,
  ) {}

  testOf({ sign, operand }: Modifier): Test {
    const target = operand?.(this.scope) ?? new Fraction(this.highestFace);
    return (value) => holds(new Fraction(value), sign, target);
  }

  /** A modifier, or a row of rr that act as one. */
  apply(row: [Modifier, ...Modifier[]]): void {
    const [{ word, operand }] = row;
    if (/^[kdm]/.test(word)) {
      const amount = operand?.(this.scope).floor() ?? 1;
      if (word === "min") this.values = this.values.map((value) => Math.max(value, amount));
      else if (word === "max") this.values = this.values.map((value) => Math.min(value, amount));
      else this.select(word, amount);
      return;
    }
    const tests = row.map((modifier) => this.testOf(modifier));
    const again: Test = (value) => tests.some((test) => test(value));
    this.values = this.values.flatMap((value) => {
      if (word === "ro") return again(value) ? this.rollOne() : value;
      const chain = [value];
      for (let last = value; again(last); chain.push(last)) last = this.rollOne();
      if (word === "rr") return chain.slice(-1);
      return word === "!" ? chain : sum(chain);
    });
  }

  private select(word: string, count: number): void {
    const keeps = word.startsWith("k");
    const direction = word === "k" || word.endsWith("h") ? -1 : 1;
    // Sorting is stable, so a tie selects the earlier die.
    const ranked = [...this.values.entries()].sort(([, a], [, b]) => (a - b) * direction);
    const selected = new Set(ranked.slice(0, Math.max(count, 0)).map(([index]) => index));
    this.values = this.values.filter((_, index) => selected.has(index) === keeps);
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function rollWithTens({ draw }: Scope, extra: number): number {
  const units = draw(10) - 1;
  const results = [];
  while (results.length <= Math.abs(extra)) results.push((draw(10) - 1) * 10 + units || 100);
  return extra > 0 ? Math.min(...results) : Math.max(...results);
}

function rowsOf(modifiers: Modifier[]): [Modifier, ...Modifier[]][] {
  const rows: [Modifier, ...Modifier[]][] = [];
  for (const modifier of modifiers.filter(({ word }) => !["", "f", "t"].includes(word))) {
    const last = rows.at(-1);
    if (modifier.word === "rr" && last?.[0].word === "rr") last.push(modifier);
    else rows.push([modifier]);
  }
  return rows;
}

/** Without `sides` the dice are Fate dice. */
function rollTerm(
  scope: Scope,
  count: number,
  sides: number | undefined,
  modifiers: Modifier[],
): number {
  if (sides !== undefined && (sides < 1 || sides > MOST_SIDES))
    throw new Error(`no die has ${sides} sides`);
  const named = (word: string) => modifiers.find((modifier) => modifier.word === word);
  const extraTens = named("t")?.operand?.(scope).floor();
  const rollOne = () => {
    if (extraTens !== undefined) return rollWithTens(scope, extraTens);
    return sides === undefined ? scope.draw(3) - 2 : scope.draw(sides);
  };

  const pool = new Pool(scope, rollOne, sides ?? 1);
  while (pool.values.length < count) pool.values.push(rollOne());
  for (const row of rowsOf(modifiers)) pool.apply(row);

  const passing = (test?: Modifier) => (test ? pool.values.filter(pool.testOf(test)).length : 0);
  return named("") ? passing(named("")) - passing(named("f")) : sum(pool.values);
}

function readModifiers(reader: Reader, inner: () => Value): Modifier[] {
  const modifiers = [];
  for (;;) {
    if (reader.take(/ *\[[^\]]*\]/y)) continue;
    const word = reader.take(MODIFIER)?.toLowerCase();
    if (word === undefined) return modifiers;
    const sign = /^(!|r|f|$)/.test(word) ? reader.take(COMPARISON) : undefined;
    if (sign) reader.take(/ */y);
    // After a modifier whose operand is optional, a minus sign subtracts.
    const needsOperand = sign !== undefined || !/^[kd!]/.test(word);
    const negative = needsOperand && reader.take(/-/y);
    const value = reader.operand(inner) ?? (needsOperand ? reader.fail() : undefined);
    const operand = negative && value ? (scope: Scope) => value(scope).negated() : value;
    modifiers.push({ word, sign: sign ?? "=", operand });
  }
}

/** Reads the dice that follow `count` at once, if any do. `inner` reads the inside of a bracket. */
export function readDice(
  reader: Reader,
  count: Value | undefined,
  inner: () => Value,
): Value | undefined {
  if (!reader.take(/[dw](?=[\d(@%f])/iy)) return undefined;
  const special = reader.take(/[%f]/iy);
  const sides = special ? undefined : (reader.operand(inner) ?? reader.fail());
  const modifiers = readModifiers(reader, inner);
  return (scope) => {
    const dice = count?.(scope).floor() ?? 1;
    return new Fraction(
      rollTerm(scope, dice, special === "%" ? 100 : sides?.(scope).floor(), modifiers),
    );
  };
}
