import { execFileSync, spawnSync } from "node:child_process";
import { statfsSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";

import { scratchFolder } from "./programs.js";

export const MiB = 2 ** 20;

/** A real file system of that size. Without the right to mount one, it skips the test. */
export function smallDisk(t, bytes) {
  const folder = scratchFolder();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${bytes}`, "tmpfs", folder]).status !== 0) {
    return t.skip("Mounting a small disk needs root.");
  }
  t.after(() => execFileSync("umount", ["--lazy", folder]));
  const filler = join(folder, "filler");
  return {
    data: join(folder, "data"),
    free: () => statfsSync(folder).bavail * statfsSync(folder).bsize,
    fill: () => spawnSync("dd", ["if=/dev/zero", `of=${filler}`, "bs=64k"]),
    release: (freed) => truncateSync(filler, statSync(filler).size - freed),
  };
}
