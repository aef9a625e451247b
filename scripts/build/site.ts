import fs from "node:fs";
import { type BuildOptions, build, type Metafile } from "esbuild";

export const SITE = "dist/web";

const OPTIONS = {
  outdir: SITE,
  bundle: true,
  target: "es2022",
  minify: true,
  charset: "utf8",
} satisfies BuildOptions;

/** A static site. Each game, and its word data, is a chunk that loads when it is opened. */
export async function buildSite(): Promise<Metafile> {
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: ["src/web/main.ts"],
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    format: "esm",
    metafile: true,
  });
  // The same code again without modules, and the script that chooses between the two.
  await build({
    ...OPTIONS,
    entryPoints: { "from-disk": "src/web/main.ts", start: "src/web/start.ts" },
    format: "iife",
    loader: { ".css": "empty" },
  });
  // What a tournament's report is given, beside a copy of the site.
  await build({ ...OPTIONS, entryPoints: ["src/web/report/main.ts"], outdir: "dist/report" });
  fs.copyFileSync("src/web/index.html", `${SITE}/index.html`);
  return metafile;
}
