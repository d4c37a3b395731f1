import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { Desktop } from "../support/desktop.js";
import { gasthaus, scratchFolder } from "../support/programs.js";
import { Server } from "../support/server.js";

const size = "900x600";

/** An HTTPS proxy with a new certificate for `localhost`. Its `forge` may rewrite dice logs. */
async function startFront(t, server) {
  const certificate = join(scratchFolder(), "certificate.pem");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=front";
  const key = execFileSync(
    "openssl",
    [
      ...request.split(" "),
      "-addext",
      "subjectAltName=DNS:localhost",
      "-out",
      certificate,
      "-keyout",
      "-",
    ],
    { stdio: "pipe" },
  );
  const front = { certificate, requests: 0 };
  const proxy = createServer({ key, cert: readFileSync(certificate) }, async (asked, answer) => {
    front.requests++;
    const { authorization = "" } = asked.headers;
    const response = await fetch(server.url + asked.url, { headers: { authorization } });
    const body = Buffer.from(await response.arrayBuffer());
    const forged = front.forge && asked.url.includes("/dice-log");
    answer
      .writeHead(response.status)
      .end(forged ? JSON.stringify(front.forge(JSON.parse(body))) : body);
  });
  proxy.on("upgrade", (asked, socket) => {
    front.requests++;
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const back = connect(server.port, "127.0.0.1");
    back.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.pipe(back).pipe(socket);
    for (const end of [socket, back]) end.on("error", () => {});
    t.after(() => socket.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  front.link = (link, host) => link.replace(server.url, `https://${host}:${proxy.address().port}`);
  return front;
}

test("what a client takes on trust, and what it checks", async (t) => {
  const server = await Server.start(t);
  const room = await server.openRoom({ name: "Friday", adventure: "market-day" });
  const front = await startFront(t, server);
  const env = { SSL_CERT_FILE: front.certificate };

  for (const [what, host, options, words] of [
    ["an unknown certificate", "localhost", { size }, /certificate is refused: self.signed/],
    ["a certificate for another name", "127.0.0.1", { size, env }, /refused: IP address mismatch/],
  ]) {
    await t.test(`${what} is refused, and nothing is sent`, async (t) => {
      const desktop = await Desktop.start(t, [front.link(room.hostLink, host)], options);
      await desktop.sees(words);
      assert.equal(front.requests, 0);
    });
  }

  const ada = await Desktop.enter(t, front.link(room.hostLink, "localhost"), {
    name: "Ada",
    size,
    env,
  });
  const ben = await Bot.join(room.playLink, { name: "Ben" });
  t.after(() => ben.close());

  await t.test("a trusted one carries the room and its pictures", async () => {
    await ada.chat("Safe and sound");
    await ada.logs("Ada: Safe and sound");
    await ada.until("all pictures", (shown) => shown.loading === false);
  });

  const formulas = [
    "d20",
    "4dF + d100t(2)",
    "6d6!>=4ro1kh3 + 3d4!!",
    "(1d4)d1000000",
    "300d6",
    "8d6min3",
    "9dF!!",
    "2d6kh(1d2)ro<7",
  ];

  await t.test("rolls are marked once their secret is revealed", async () => {
    for (const formula of formulas) await ben.play({ roll: { formula } });
    await ben.play({
      contribute: {
        commitment: ben.welcome.snapshot.fairness.commitment,
        contribution: "ab".repeat(16),
      },
    });
    await ben.play({ roll: { formula: "7" } });
    await ada.chat("/hide 3d8");
    await ada.chat("/roll 2d12");
    await ada.tab("Dice");
    await ada.click("Fair dice");
    await ada.click("Check now");
    await ada.sees("No roll here is proved yet");
    assert.equal(ada.shown.verified, undefined);

    const marked = (formula) => ada.shown.verified?.some((line) => line.includes(`: ${formula} `));
    await ada.click("Reveal the secret");
    await ada.until("the marks", () => [...formulas, "7", "2d12"].every(marked));
    assert(!marked("3d8"));
    await ada.confirm("Reveal hidden rolls");
    await ada.until("the hidden roll's mark", () => marked("3d8"));
  });

  await t.test("the log is saved for gasthaus verify", async () => {
    await ada.click("Save the log");
    await ada.sees("The log is saved as");
    const file = readdirSync(ada.env.HOME).find((name) => name.startsWith("dice-log-"));
    assert.equal(gasthaus(["verify", join(ada.env.HOME, file)]).status, 0);
  });

  await t.test("a log that was rewritten and hashed again is found out", async () => {
    const hashOf = (fields) =>
      createHash("sha256")
        .update(fields.map((field) => `${String(field).length}:${field},`).join(""))
        .digest("hex");
    front.forge = (log) => {
      const last = log.entries.at(-1);
      last.contributed = "00".repeat(16);
      last.hash = hashOf([last.previous, last.index, "contributed", last.seat, last.contributed]);
      return log;
    };
    await ada.click("Check now");
    await ada.sees(/is not in the log|not the log that you were shown/);
    assert.equal(ada.shown.verified, undefined);
  });
});
