import assert from "node:assert/strict";
import { test } from "node:test";

import { Manuscript } from "./support/author.js";
import { Desktop } from "./support/desktop.js";
import { Server } from "./support/server.js";

test("an author sees fields, flags and the errors of a broken edit", async (t) => {
  const manuscript = Manuscript.start();
  const server = await Server.start(t, ["--adventures", manuscript.folder, "--watch"]);
  const room = await server.openRoom({ name: "Trial", adventure: "walk" });
  const ada = await Desktop.enter(t, room.hostLink, { name: "Ada", size: "900x600" });
  const arrived = () => ada.shown.flags?.find((flag) => flag.name === "arrived");

  const { x, y } = ada.shown.place;
  manuscript.place("village", "set_flags", [x + 1, y], { flags: "arrived" }, "Threshold");
  await ada.sees("Threshold");
  assert.equal(arrived().set, undefined);
  await ada.walk("east");
  await ada.until("the flag", () => arrived().set);

  manuscript.replace("maps/village.tmx", "storehouse:door", "storehose:door");
  await ada.sees(/^maps\/village\.tmx:\d+.*storehose/);
  await ada.press("v");
  assert.equal(ada.shown.fields, undefined);
  manuscript.replace("maps/village.tmx", "storehose:door", "storehouse:door");
  await ada.until("the error to go", ({ texts }) => !texts.join().includes("storehose"));
});
