import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { gasthaus, scratchFolder } from "./programs.js";

/** The folder of an adventure that somebody is writing. */
export class Manuscript {
  constructor(folder) {
    this.folder = folder;
  }

  /** Runs `gasthaus new`. */
  static start(name = "walk", parent = scratchFolder()) {
    const { status, stderr } = gasthaus(["new", join(parent, name)]);
    assert.equal(status, 0, stderr);
    return new Manuscript(join(parent, name));
  }

  path(file) {
    return join(this.folder, file);
  }

  read(file) {
    return readFileSync(this.path(file), "utf8");
  }

  /** As editors do it: under another name first. */
  save(file, content) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(`${file}.saving`), content);
    renameSync(this.path(`${file}.saving`), this.path(file));
  }

  replace(file, from, to) {
    const text = this.read(file);
    assert(text.includes(from), `${file} has no ${from}`);
    this.save(
      file,
      text.replace(from, () => to),
    );
  }

  /** Places an object on a cell of a TMX map, or from one cell to another. */
  place(map, type, [x, y, right = x, bottom = y], properties = {}, name = "") {
    const file = `maps/${map}.tmx`;
    const [counter, id] = /nextobjectid="(\d+)"/.exec(this.read(file));
    const list = Object.entries(properties).map(
      ([key, value]) => `<property name="${key}" value="${value}"/>`,
    );
    const object =
      `<object id="${id}" name="${name}" type="${type}" x="${x * 32}" y="${y * 32}" ` +
      `width="${(right - x + 1) * 32}" height="${(bottom - y + 1) * 32}">` +
      `<properties>${list.join("")}</properties></object>\n`;
    this.save(
      file,
      this.read(file)
        .replace(counter, `nextobjectid="${Number(id) + 1}"`)
        .replace("</objectgroup>", `${object}</objectgroup>`),
    );
  }

  /** The answer of `gasthaus check --json`. */
  check(...flags) {
    return JSON.parse(gasthaus(["check", this.folder, "--json", ...flags]).stdout);
  }

  /** The state after a script of `gasthaus play`, whose steps must all be taken. */
  play(steps) {
    const script = join(scratchFolder(), "script");
    writeFileSync(script, steps.join("\n"));
    const run = gasthaus(["play", this.folder, "--seed", "a", "--script", script, "--json"]);
    assert.equal(run.status, 0, run.stderr);
    return JSON.parse(run.stdout);
  }
}
