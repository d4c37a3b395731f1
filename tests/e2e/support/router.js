import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { freePort } from "./ports.js";
import { scratchFolder, sourceFolder } from "./programs.js";
import { Server } from "./server.js";
import { until } from "./until.js";

/** A real HAProxy with the shipped configuration, in which only the shards' addresses differ. */
export class Router {
  folder = scratchFolder();
  log = "";
  openRoom = Server.prototype.openRoom;

  /** Starts one for the servers s0, s1 and s2, which is stopped when the test `t` ends. */
  static start(t, shards, env = {}) {
    const list = readFileSync(join(sourceFolder, "docker/haproxy/shards.cfg"), "utf8");
    const address = (_, start, n) => `${start} 127.0.0.1:${shards[n].port}`;
    return Router.startWith(t, list.replace(/(server s(\d)) \S+/g, address), env);
  }

  /** The same with this text as shards.cfg. */
  static async startWith(t, list, env) {
    const router = new Router();
    cpSync(join(sourceFolder, "docker/haproxy"), router.folder, { recursive: true });
    router.edit("shards.cfg", () => list);
    const address = `127.0.0.1:${await freePort()}`;
    router.url = `http://${address}`;
    router.process = spawn("haproxy", ["-W", "-db", "-n", "500", "-f", router.folder], {
      env: { PATH: `${process.env.PATH}:/usr/sbin`, ROUTER_HTTP: address, ...env },
    });
    t.after(() => router.stop());
    for (const stream of [router.process.stdout, router.process.stderr]) {
      stream.on("data", (text) => (router.log += text));
    }
    await router.logs(/Loading success/);
    return router;
  }

  /** Tries again as a browser does, since a reload closes the idle connections that fetch keeps. */
  post(path, body) {
    return until("an answer from HAProxy", () =>
      Server.prototype.post.call(this, path, body).catch((error) => {
        if (!["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes(error.cause?.code)) throw error;
      }),
    );
  }

  edit(name, change) {
    const file = join(this.folder, name);
    writeFileSync(file, change(readFileSync(file, "utf8")));
  }

  /** Waits for the pattern in the log, and returns the match. */
  logs(pattern) {
    return until(`${pattern} in HAProxy's log`, () => {
      assert.equal(this.process.exitCode, null, this.log);
      return pattern.exec(this.log);
    });
  }

  /** As `systemctl reload haproxy` does it. */
  async reload() {
    this.log = "";
    this.process.kill("SIGUSR2");
    await this.logs(/Loading success/);
    await this.logs(/Proxy guests stopped/);
  }

  async stop() {
    if (this.process.exitCode !== null) return;
    this.process.kill();
    await once(this.process, "exit");
  }
}
