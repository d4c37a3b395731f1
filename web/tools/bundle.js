import { join, parse, relative } from "node:path";

import { build } from "esbuild";

/**
 * Bundles one page's script. Returns the text of each file by its name, and the lines for the
 * page's head: what to load at once, and where src/base/parts.ts finds what is loaded later.
 */
export async function bundle(sources, entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: sources,
    entryPoints: [entry],
    inject: [join(sources, "ui/every-page.ts")],
    outdir: ".",
    chunkNames: "parts/[name]-[hash]",
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari15"],
    external: ["/assets/*"],
    logLevel: "warning",
  });
  const outputs = new Map();
  const head = [];
  for (const { path, text } of outputFiles) {
    const name = relative(sources, path);
    const isPart = name.startsWith("parts/");
    // The page's own style sheet has the rules of its parts too.
    if (isPart && name.endsWith(".css")) continue;
    outputs.set(name, text);
    if (!isPart) continue;
    const { entryPoint } = metafile.outputs[name];
    // All shared code comes at once. So a part that is loaded later is one file to ask for again.
    head.push(
      entryPoint
        ? `<meta name="part:${parse(entryPoint).name}" content="/assets/${name}" />`
        : `<link rel="modulepreload" href="/assets/${name}" />`,
    );
  }
  return { outputs, head: head.join("") };
}
