import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";

import { buildFolder, scratchFolder } from "./programs.js";
import { Server } from "./server.js";

/** Runs `gasthaus` on a data folder while the test's clients go on. Gives "STATUS OUTPUT". */
export function operate(data, ...args) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve(`${error?.code ?? 0} ${stdout}${stderr}`);
    execFile(join(buildFolder, "gasthaus"), [...args, "--data", data], done);
  });
}

/** The same for a command that must succeed. Gives its JSON. */
export async function succeed(data, ...args) {
  const result = await operate(data, ...args, "--json");
  assert.match(result, /^0 \{/);
  return JSON.parse(result.slice(2));
}

export const scratchFile = (name) => join(scratchFolder(), name);

/** Starts a server on a folder of the caller's, and opens no room. */
export async function serveFrom(t, data, args = []) {
  const server = Object.assign(new Server(), { data, args: ["--no-room", ...args] });
  t.after(() => server.kill());
  await server.start();
  return server;
}
