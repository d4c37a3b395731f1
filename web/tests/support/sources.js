import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const webFolder = fileURLToPath(new URL("../..", import.meta.url));

/** All that these modules of the browser client export, for tests that need no browser. */
export function importFromWeb(...modules) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: modules.map((name) => `export * from "${name}";`).join("\n"),
      resolveDir: join(webFolder, "src"),
    },
    tsconfig: join(webFolder, "tsconfig.json"),
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`
  );
}
