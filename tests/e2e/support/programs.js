import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const sourceFolder = fileURLToPath(new URL("../../..", import.meta.url));
export const buildFolder = resolve(sourceFolder, process.env.GASTHAUS_BUILD ?? "build");
export const screenshotFolder = process.env.GASTHAUS_SCREENSHOTS;

// A server would take these for settings, and tests give it their own.
for (const name of Object.keys(process.env)) {
  if (name.startsWith("GASTHAUS_")) delete process.env[name];
}

/** Runs `gasthaus` to its end, and returns its `status`, `stdout` and `stderr`. */
export function gasthaus(args, options = {}) {
  return spawnSync(join(buildFolder, "gasthaus"), args, {
    encoding: "utf8",
    timeout: 120_000,
    maxBuffer: 1 << 28,
    ...options,
  });
}

/** Options for every `strace`, since the leak sanitizer cannot work in a traced process. */
export const straceOptions = ["-E", "LSAN_OPTIONS=detect_leaks=0"];

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A new empty folder, removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gasthaus-e2e-"));
  scratchFolders.push(folder);
  return folder;
}
