// Paints server/data/themes/table.png. docs/desktop.md gives its layout.
import { writeFileSync } from "node:fs";

import { PNG } from "pngjs";

const zoom = 2;
const png = new PNG({ width: 1024 * zoom, height: 824 * zoom });

// A colour is red, green, blue and opacity, each from 0 to 1.
const rgb = (hex, opacity = 1) => [...[16, 8, 0].map((by) => ((hex >> by) & 255) / 255), opacity];
const clamp = (value) => Math.min(1, Math.max(0, value));
const mix = (from, to, share) => from.map((level, i) => level + (to[i] - level) * clamp(share));
const shade = (colour, factor) => colour.map((level, i) => (i < 3 ? level * factor : level));
const fade = (colour, opacity) => [...colour.slice(0, 3), colour[3] * clamp(opacity)];
const bump = (distance, width) => Math.exp(-((distance / width) ** 2));

/** 1 inside an edge and 0 outside, for a `distance` that is negative inside. */
const inside = (distance) => clamp(0.5 - distance * 1.2);

function over(below, above) {
  const opacity = above[3] + below[3] * (1 - above[3]);
  return opacity === 0 ? below : [...mix(below, above, above[3] / opacity).slice(0, 3), opacity];
}

function paint(left, top, width, height, colourAt) {
  for (let row = 0; row < height * zoom; row++) {
    for (let column = 0; column < width * zoom; column++) {
      const colour = colourAt((column + 0.5) / zoom, (row + 0.5) / zoom);
      const at = ((top * zoom + row) * png.width + left * zoom + column) * 4;
      colour.forEach((level, i) => (png.data[at + i] = Math.round(clamp(level) * 255)));
    }
  }
}

const ivory = rgb(0xf7f1e1);
const brass = rgb(0xe0a84a);

function cloth(x, y) {
  const lamp = 1.14 - 0.42 * ((x / 620) ** 2 + (y / 440) ** 2);
  const underCushion = Math.min(456 - Math.abs(x), 228 - Math.abs(y));
  const colour = shade(rgb(0x1f6b4a), lamp * (1 - 0.28 * bump(Math.max(0, underCushion), 6)));
  return over(colour, fade(ivory, 0.3 * inside(Math.hypot(Math.abs(x) - 228, y) - 2)));
}

function wood(x, y, fromOuterEdge) {
  const lengthwise = Math.abs(y) - 284 > Math.abs(x) - 512;
  const [along, across] = lengthwise ? [x, y] : [y, x];
  const wander = across + 2.2 * Math.sin(along / 83 + across / 9) + Math.sin(along / 31);
  const grain = 0.04 * Math.sin(wander * 1.3) + 0.03 * Math.sin(wander * 0.47 + along / 140);
  const curve = 0.72 + 0.42 * Math.sin(clamp(fromOuterEdge / 40) ** 0.7 * Math.PI);
  const colour = shade(rgb(0x5a3620), curve + grain + 0.16 * bump(fromOuterEdge - 9, 4));
  const inlay = over(colour, fade(brass, 0.4 * inside(Math.abs(fromOuterEdge - 3.5) - 0.45)));
  // The sights divide the length into eighths and the width into quarters.
  const sight = Math.round(along / 114);
  const hasSight = lengthwise ? sight !== 0 && Math.abs(sight) < 4 : Math.abs(sight) < 2;
  const distance = Math.abs(along - sight * 114) * 1.4 + Math.abs(fromOuterEdge - 21) - 4.5;
  return hasSight ? over(inlay, fade(ivory, 0.9 * inside(distance))) : inlay;
}

function table(left, top) {
  const [x, y] = [left - 512, top - 284];
  const [dx, dy] = [Math.abs(x) - 486, Math.abs(y) - 258];
  const rounded = Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(0, Math.max(dx, dy));
  const onCloth = inside(Math.max(Math.abs(x) - 474, Math.abs(y) - 246));
  return fade(mix(wood(x, y, 26 - rounded), cloth(x, y), onCloth), inside(rounded - 25.5));
}

function pocket(x, y) {
  const distance = Math.hypot(x - 32, y - 32);
  const rim = shade(brass, 0.45 + 0.4 * bump(distance - 26, 1.8));
  const hole = mix(rgb(0x050302), rgb(0x1d130c), (distance / 24) ** 4);
  return over(
    fade(rim, inside(distance - 28.5) * clamp((36 - y) / 6)),
    fade(hole, inside(distance - 24)),
  );
}

const cushion = (_, y) => shade(rgb(0x1f6b4a), 0.5 + 0.42 * clamp(y / 22) + 0.2 * bump(y - 48, 12));

function light(left, top) {
  const [x, y] = [left / 32 - 1, top / 32 - 1];
  const height = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const lit = -0.35 * x - 0.45 * y + 0.82 * height;
  const gleam = Math.hypot(x + 0.32, y + 0.4);
  const dark = rgb(0x06100b, 0.66 * clamp(0.92 - lit) ** 1.15);
  return over(dark, rgb(0xfffdf2, clamp(0.95 * bump(gleam, 0.17) + 0.18 * bump(gleam, 0.5))));
}

const shadow = (x, y) => rgb(0, 0.5 * clamp((21 - Math.hypot(x - 35, y - 37)) / 10));

function cue(x, y) {
  const across = (y - 16) / (5 + (9 * x) / 768);
  const bands = [
    [8, 0x3a78c2],
    [28, 0xf7f1e1],
    [440, 0xe3bd7f],
    [452, 0xe0a84a],
    [560, 0x6b3418],
    [720, 0x2a1a12],
    [754, 0x6b3418],
    [Infinity, 0x151010],
  ];
  const colour = rgb(bands.find(([end]) => x < end)[1]);
  return fade(shade(colour, 1.12 - 0.5 * across ** 2), (1 - Math.abs(across)) * 3);
}

const ballColours = [
  0xf7f1e1, 0xf5c020, 0x2458c8, 0xdc3326, 0x7a3cb0, 0xf27c1c, 0x24a04e, 0x962c2c, 0x1a1a1e,
];
const colourOf = (ball) => rgb(ballColours[ball > 8 ? ball - 8 : ball]);

function face(ball, x, y) {
  const striped = mix(ivory, colourOf(ball), ball > 8 ? inside(Math.abs(y - 32) - 21) : 1);
  return mix(striped, ivory, inside(Math.hypot(x - 32, y - 32) - 19));
}

function skin(ball, left, top) {
  const [longitude, latitude] = [(left / 64 - 1) * Math.PI, (0.5 - top / 64) * Math.PI];
  const point = [
    Math.sin(longitude) * Math.cos(latitude),
    Math.sin(latitude),
    Math.cos(longitude) * Math.cos(latitude),
  ];
  const spot = (axis, radians) => inside((Math.acos(Math.abs(axis)) - radians) * 20);
  // The white has red dots, or nobody would see it roll.
  if (ball === 0)
    return mix(ivory, rgb(0xc8372a), Math.max(...point.map((axis) => spot(axis, 0.15))));
  return mix(
    colourOf(ball),
    ivory,
    Math.max(spot(point[2], 0.4), ball > 8 ? spot(point[1], 0.92) : 0),
  );
}

paint(0, 0, 1024, 568, table);
[pocket, cushion, light, shadow].forEach((part, i) => paint(64 * i, 568, 64, 64, part));
paint(256, 584, 768, 32, cue);
for (let ball = 0; ball < 16; ball++) {
  paint(64 * ball, 632, 64, 64, (x, y) => face(ball, x, y));
  paint(128 * (ball % 8), 696 + 64 * (ball >> 3), 128, 64, (x, y) => skin(ball, x, y));
}
writeFileSync(new URL("../server/data/themes/table.png", import.meta.url), PNG.sync.write(png));
