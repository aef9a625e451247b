import fs from "node:fs";
import { build, type Metafile } from "esbuild";

export const SITE = "dist/web";

/** A static site. Each game, and its word data, is a chunk that loads when it is opened. */
export async function buildSite(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ["src/web/main.ts"],
    outdir: SITE,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    charset: "utf8",
    metafile: true,
  });
  fs.copyFileSync("src/web/index.html", `${SITE}/index.html`);
  return metafile;
}
