import { join } from "node:path";

import { buildSync } from "esbuild";

import { sourceFolder } from "./programs.js";

/** All that these modules of the browser client export, for tests that need no browser. */
export function importFromWeb(...modules) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: modules.map((name) => `export * from "${name}";`).join("\n"),
      resolveDir: join(sourceFolder, "web/src"),
    },
    tsconfig: join(sourceFolder, "web/tsconfig.json"),
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`
  );
}
