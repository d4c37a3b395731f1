import type { Options } from "../ui/inputs";
import { isTable, type Path, type Table, type Value, valueAt, withValue } from "./document";

const LONGEST_ID = 36;

export interface Fault {
  path: Path;
  message: string;
  warning: boolean;
}

/** The ruleset being edited. */
export interface Draft {
  tree: Table;
  faults: Fault[];
  /** The text that was last checked, if it had no error. */
  soundText?: string;
  change: (edit: (tree: Table) => Table) => void;
}

/** "very_hard" as "Very hard". */
export function titleOfId(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

/** What a formula field's text is stored as: a number where it is one. */
export function formulaValue(text: string): Value | undefined {
  return /^-?\d{1,15}$/.test(text) && text !== "-0" ? Number(text) : text || undefined;
}

/** A place in a draft, whether or not anything is there yet. */
export class Spot {
  constructor(
    readonly draft: Draft,
    readonly path: Path = [],
  ) {}

  get root(): Spot {
    return new Spot(this.draft);
  }

  at(...keys: string[]): Spot {
    return new Spot(this.draft, [...this.path, ...keys]);
  }

  get id(): string {
    return this.path.at(-1) ?? "";
  }

  get value(): Value | undefined {
    return valueAt(this.draft.tree, this.path);
  }

  get text(): string {
    const { value } = this;
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  /** For a key that takes one id or a list. */
  get list(): string[] {
    return [this.value].flat().filter((id) => typeof id === "string");
  }

  get title(): string {
    return this.at("title").text || titleOfId(this.id);
  }

  get entries(): Spot[] {
    const { value } = this;
    return isTable(value) ? Object.keys(value).map((key) => this.at(key)) : [];
  }

  /** The entries as a menu. */
  get options(): Options {
    return this.entries.map((entry) => [entry.id, entry.title]);
  }

  /** Those here and below. */
  get faults(): Fault[] {
    const isBelow = ({ path }: Fault) =>
      this.path.every((key, depth) => key.toLowerCase() === path[depth]?.toLowerCase());
    return this.draft.faults.filter(isBelow);
  }

  set(value: Value | undefined): void {
    this.draft.change((tree) => withValue(tree, this.path, value));
  }

  /** Adds an entry under an id made from its name, and returns that id. */
  add(name: string, entry: Table, place = Infinity): string {
    const words = name.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? ["entry"];
    // A table would move an id of digits alone to its front.
    const stem = words
      .join("_")
      .replace(/^(?=\d+$)/, "n")
      .slice(0, LONGEST_ID);
    let id = stem;
    for (let count = 2; this.at(id).value !== undefined; count++) id = `${stem}_${count}`;
    const titled = [id, titleOfId(id)].includes(name) ? entry : { title: name, ...entry };
    const pairs = this.pairs();
    pairs.splice(place, 0, [id, titled]);
    this.set(Object.fromEntries(pairs));
    return id;
  }

  /** Swaps an entry with the one before it. */
  raise(index: number): void {
    const pairs = this.pairs();
    pairs.splice(index - 1, 0, ...pairs.splice(index, 1));
    this.set(Object.fromEntries(pairs));
  }

  private pairs(): [string, Value][] {
    const { value } = this;
    return isTable(value) ? Object.entries(value) : [];
  }
}
