import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { scratchFolder } from "./programs.js";

/** A copy of an adventure in which each `[file, from, to]` has been replaced. */
export function editedCopy(adventure, ...edits) {
  const folder = scratchFolder();
  cpSync(adventure, folder, { recursive: true });
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(folder, file), "utf8");
    assert.ok(text.includes(from), `${file} has no ${from}`);
    writeFileSync(join(folder, file), text.replace(from, to));
  }
  return folder;
}
