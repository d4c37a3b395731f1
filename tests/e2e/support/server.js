import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

import { buildFolder, scratchFolder } from "./programs.js";
import { until } from "./until.js";

/** Options for a test that needs more than a seat's budgets allow. */
export const unbudgeted = [
  "--limits-loop-per-minute=1h",
  "--limits-work-per-minute=1h",
  "--limits-stored-per-hour=1000GiB",
  "--limits-sent-per-minute=1000GiB",
];

/** A real `gasthaus serve` on loopback, which keeps its port and data across restarts. */
export class Server {
  program = join(buildFolder, "gasthaus");
  data = scratchFolder();
  port = 0;
  stdout = "";
  stderr = "";

  /** Starts one that is killed when the test `t` ends. */
  static async start(t, args = []) {
    const server = new Server();
    server.args = args;
    t.after(() => server.kill());
    await server.start();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get running() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  async start() {
    const args = ["serve", "--data", this.data, "--listen", `127.0.0.1:${this.port}`, ...this.args];
    this.stdout = "";
    this.process = spawn(this.program, args);
    this.process.stdout.on("data", (text) => (this.stdout += text));
    this.process.stderr.on("data", (text) => (this.stderr += text));
    const [, port] = await until("the server's start", () => {
      assert(this.running, `The server ended:\n${this.stderr}`);
      return /\/\/\d+\.\d+\.\d+\.\d+:(\d+)\D/.exec(this.stdout);
    });
    this.port = Number(port);
  }

  async kill(signal = "SIGKILL") {
    if (!this.running) return;
    this.process.kill(signal);
    await once(this.process, "exit");
  }

  post(path, body) {
    return fetch(this.url + path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  }

  /** The answer to POST /api/rooms, with `hostLink`, `playLink` and `watchLink`. */
  async openRoom(wish = { name: "Friday" }) {
    // Tests know their way around Market Day, unless they bring an adventure of their own.
    const adventure = this.args?.includes("--adventures") ? undefined : "market-day";
    const response = await this.post("/api/rooms", { adventure, ...wish });
    const room = await response.json();
    assert.equal(response.status, 201, JSON.stringify(room));
    const link = (token) => `${this.url}/r/${room.room}#${token}`;
    return {
      ...room,
      hostLink: link(room.hostToken),
      playLink: link(room.playToken),
      watchLink: link(room.watchToken),
    };
  }
}
