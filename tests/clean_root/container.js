import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

import { until } from "../e2e/support/until.js";
import { followDockerfile } from "./dockerfile.js";
import { cloneTo, guest, Island, onHost, Root, step } from "./root.js";

const work = process.argv[2];
const context = join(work, "context");
cloneTo(context);
rmSync(join(context, ".git"), { recursive: true });
const { build, image } = await followDockerfile(context, work);

step("The build had no SDL, and the image has no tools or sources");
const installed = ({ root }) => readFileSync(root.path("var/lib/dpkg/status"), "utf8");
assert.match(installed(build), /^Package: g\+\+$/m);
assert.doesNotMatch(installed(build), /^Package: libsdl/m);
assert.doesNotMatch(installed(image), /^Package: (libsdl.*|g\+\+|cmake|nodejs)$/m);
assert(!existsSync(image.root.path("src")));

const proxy = new Root(join(work, "caddy"));
await proxy.install("caddy");
copyFileSync(join(context, "docker/Caddyfile"), proxy.path("etc/caddy/Caddyfile"));
appendFileSync(proxy.path("etc/hosts"), "127.0.0.1 gasthaus\n");

// An engine fills a new volume from the image. compose.yaml makes all else read-only.
const volume = join(work, "volume");
onHost("cp", "--archive", image.root.path(image.volume), volume);
const island = await Island.make();
const env = { ...image.env, GASTHAUS_ANYBODY_OPENS_ROOMS: "true" };
const container = { ...image, env, island, readOnly: true, mounts: [`${volume}:${image.volume}`] };
const isHealthy = async () => (await image.root.start(image.healthCheck, container).status) === 0;
async function startContainer() {
  assert(!(await isHealthy()));
  const server = image.root.start([...image.entryPoint, ...image.args], container);
  await until("a good health check", isHealthy);
  return server;
}

step("A game night through Caddy, with the certificate of its own authority");
let server = await startContainer();
const caddy = proxy.start(["caddy", "run", "--config", "/etc/caddy/Caddyfile"], {
  island,
  env: { DOMAIN: "localhost" },
});
const authority = proxy.path("root/.local/share/caddy/pki/authorities/local/root.crt");
await until("Caddy's authority", () => statSync(authority, { throwIfNoEntry: false })?.size);
const visit = { island, env: { NODE_EXTRA_CA_CERTS: authority } };
const link = await guest(["play", "https://localhost"], visit);
assert.notEqual(statSync(join(volume, "gasthaus.db")).uid, 0);
assert.doesNotMatch(server.output, /\/r\//);

step("The operator's tools reach it");
const rooms = await image.root.run([...image.entryPoint, "admin", "list"], container);
assert.match(rooms, /Friday/);

step("It stops on SIGTERM, and a new container finds the room in the volume");
assert.equal(await server.stop(), 0);
server = await startContainer();
await guest(["look", link], visit);
await Promise.all([server.stop(), caddy.stop()]);
island.close();
