// A ruleset as the tree of its TOML. The editor changes the tree and knows nothing of its meaning.

import { parse, stringify, TomlError, type TomlValue } from "smol-toml";

export type Value = TomlValue;
export type Table = Record<string, Value>;
export type Path = readonly string[];

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value) && !(value instanceof Date);
}

/** The tree, or the reason why the text is no TOML. */
export function readToml(text: string): Table | { line: number; message: string }[] {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [reason = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    return [{ line: error.line, message: `This is not TOML: ${reason}.` }];
  }
}

/** The server reads keys in any letter case. */
function spelling(table: Table, key: string): string {
  if (Object.hasOwn(table, key)) return key;
  return Object.keys(table).find((other) => other.toLowerCase() === key.toLowerCase()) ?? key;
}

function childOf(value: Value | undefined, key: string): Value | undefined {
  if (!isTable(value)) return undefined;
  const known = spelling(value, key);
  return Object.hasOwn(value, known) ? value[known] : undefined;
}

export function valueAt(root: Table, path: Path): Value | undefined {
  return path.reduce<Value | undefined>(childOf, root);
}

/** A copy with the value at `path` replaced or, without a value, removed. */
export function withValue(
  root: Table,
  [first = "", ...rest]: Path,
  value: Value | undefined,
): Table {
  const key = spelling(root, first);
  const old = childOf(root, key);
  if (old === undefined && value === undefined) return root;
  const child = rest.length === 0 ? value : withValue(isTable(old) ? old : {}, rest, value);
  if (child !== undefined) return { ...root, [key]: child };
  return Object.fromEntries(Object.entries(root).filter(([other]) => other !== key));
}

/** Every value that has none within it, in the file's order. */
export function leavesOf(table: Table, above: Path = []): [Path, Value][] {
  return Object.entries(table).flatMap(([key, value]): [Path, Value][] =>
    isTable(value) && Object.keys(value).length > 0
      ? leavesOf(value, [...above, key])
      : [[[...above, key], value]],
  );
}

function keyText(key: string): string {
  return /^[\w-]+$/.test(key) ? key : inline(key);
}

function inline(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isTable(value)) return stringify({ v: value }).slice("v = ".length).trim();
  const pairs = Object.entries(value).map(([key, inner]) => `${keyText(key)} = ${inline(inner)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

/** Which tables get a heading. The rest stay on one line, as in the bundled files. */
function hasHeading([section = "", , part]: Path, depth: number): boolean {
  if (depth === 1) return true;
  if (depth === 2) return ["checks", "cards"].includes(section);
  return depth === 3 && section === "checks" && ["bands", "pair"].includes(part ?? "");
}

function blocksOf(table: Table, path: Path): string[] {
  const lines = [];
  const below = [];
  for (const [key, value] of Object.entries(table)) {
    const inner = [...path, key];
    if (isTable(value) && hasHeading(inner, inner.length)) below.push(...blocksOf(value, inner));
    else lines.push(`${keyText(key)} = ${inline(value)}\n`);
  }
  const isNeeded = lines.length > 0 || (path.length > 1 && below.length === 0);
  const heading = path.length > 0 ? `[${path.map(keyText).join(".")}]\n` : "";
  return isNeeded ? [heading + lines.join(""), ...below] : below;
}

export function writeToml(root: Table): string {
  return blocksOf(root, []).join("\n");
}

/** The same TOML with one leaf to a line, so that the line of a fault names its field. */
export function writeLeaves(leaves: [Path, Value][]): string {
  return leaves
    .map(([path, value]) => `${path.map(keyText).join(".")} = ${inline(value)}\n`)
    .join("");
}
