// Bundles the `parlor` command into one script. bin/parlor.cjs is the other half of this.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { GAMES } from "../../src/app/catalogue.ts";

const OUT = "dist/cli";
const BUNDLE = `${OUT}/parlor.js`;
/** Encoding tables, parsers of word lists and the numbered files of meanings: large, and seldom read. */
const DATA = /^iconv-lite$|^chardet$|^papaparse$|^json5$|^entities$|-\d+\.generated\.ts$/;

export async function buildCommand(): Promise<Metafile[]> {
  const dataModules = new Map<string, string>();
  const options = {
    bundle: true,
    platform: "node",
    target: "node20",
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    plugins: [keepDataApart(dataModules)],
  } satisfies BuildOptions & { metafile: true };

  const results = [
    await build({
      ...options,
      entryPoints: ["src/node/main.ts"],
      outfile: BUNDLE,
      // A function for bin/parlor.cjs to call. To the code inside, that file is the program.
      banner: { js: "(function (require, __dirname, __filename) {'use strict';" },
      footer: { js: "})" },
      define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
    }),
  ];
  // Building one module may add others to the map.
  for (const [name, source] of dataModules) {
    results.push(await build({ ...options, entryPoints: [source], outfile: `${OUT}/${name}` }));
  }
  escapeToAscii(BUNDLE);
  rehearse();
  return results.map(({ metafile }) => metafile);
}

/** Leaves each data module out, to be read from a file of its own, and notes it in `found`. */
function keepDataApart(found: Map<string, string>): Plugin {
  return {
    name: "keep-data-apart",
    setup(bundler) {
      bundler.onResolve({ filter: DATA }, ({ path: request, resolveDir, kind }) => {
        if (kind === "entry-point") return undefined;
        const name = `${path.basename(request, ".ts")}.cjs`;
        found.set(name, request.startsWith(".") ? path.join(resolveDir, request) : request);
        return { path: `./${name}`, external: true };
      });
    },
  };
}

/** ASCII is read without decoding. esbuild escapes strings, but not regular expressions. */
function escapeToAscii(file: string): void {
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/[\x80-\uffff]/g, escaped));
}

/** The other commands share the cache of `help`. It is made last, or each of the rest would start from it. */
function rehearse(): void {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-build-"));
  const env = { ...process.env, PARLOR_HOME: home, TERM: "xterm", LC_ALL: "C.UTF-8" };
  for (const args of [[], ...GAMES.map(({ name }) => [name]), ["help"]]) {
    execFileSync(process.execPath, ["scripts/build/rehearse.cjs", ...args], { env });
  }
  fs.rmSync(home, { recursive: true });
}
