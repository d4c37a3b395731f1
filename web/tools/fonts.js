import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

/** Figures that the style sheets ask for, beyond the features that every text needs. */
const FEATURES = "lnum,tnum";

/** Copyright and licence. A font that is cut down may not keep a name that its licence reserves. */
const NOTICES = "0,13,14";

/** The characters of the Private Use Area that the bundled code has, as escapes. */
function iconsIn(code) {
  return [...new Set(code.match(/(?<=\\u)(E[\dA-F]|F[0-8])[\dA-F]{2}/gi))].join();
}

function subset(subsetter, original, unicodes) {
  const folder = mkdtempSync(join(tmpdir(), "gasthaus-font-"));
  try {
    const file = join(folder, basename(original));
    const options = [
      `--unicodes=${unicodes}`,
      `--layout-features+=${FEATURES}`,
      `--name-IDs=${NOTICES}`,
    ];
    execFileSync(subsetter, [...options, `--output-file=${file}`, original], { stdio: "inherit" });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * For each @font-face in `faces`, the name and bytes of its file: the original of that name, cut
 * down to the face's unicode-range. A face without a range is cut down to the icons in `code`.
 */
export function subsetFonts({ subsetter, originals, faces, code }) {
  return [...faces.matchAll(/@font-face \{([^}]*)\}/g)].map(([, face]) => {
    const [, name] = /url\("\/assets\/(.+?)"\)/.exec(face);
    const original = originals.find((file) => basename(file) === basename(name));
    if (!original) throw new Error(`web/CMakeLists.txt finds no font called ${basename(name)}.`);
    const range = /unicode-range:([^;]+);/.exec(face)?.[1].replace(/U\+|\s/gi, "");
    return [name, subset(subsetter, original, range ?? iconsIn(code))];
  });
}
