// Bundles the `parlor` command for a quick start. bin/parlor.cjs is the other half of this.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { GAMES } from "../../src/app/catalogue.ts";

const OUT = "dist/cli";
const GENERATED = /\.generated\.ts$/;
const HEAVY = /\.generated\.ts$|^iconv-lite$|^chardet$/;

const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  supported: { "dynamic-import": false },
  define: { "import.meta.dirname": "__dirname" },
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
} as const satisfies BuildOptions;

export async function buildCommand(): Promise<Metafile[]> {
  const apart = new Map<string, string>();
  const plugins = [keepHeavyModulesApart(apart, () => true), deferChildProcess];
  const metafiles = [await buildScript("main.js", plugins)];
  // A game's own script holds the data that its code asks for, but not what that data leads on to.
  const isSecondHand = (importer: string, request: string): boolean =>
    GENERATED.test(importer) || !GENERATED.test(request);
  for (const { name } of GAMES) {
    await buildScript(`game-${name}.js`, [
      onlyGame(name),
      keepHeavyModulesApart(apart, isSecondHand),
      deferChildProcess,
    ]);
  }
  apart.set("arena-worker.cjs", "src/node/arena/worker.ts");
  // Building one module may add others to the map.
  for (const [name, source] of apart) {
    const module = await build({
      ...COMMON,
      plugins,
      entryPoints: [source],
      outfile: `${OUT}/${name}`,
    });
    metafiles.push(module.metafile);
  }
  rehearse();
  return metafiles;
}

/** A function for bin/parlor.cjs to compile and call. */
async function buildScript(name: string, plugins: Plugin[]): Promise<Metafile> {
  const { metafile } = await build({
    ...COMMON,
    plugins,
    entryPoints: ["src/node/main.ts"],
    outfile: `${OUT}/${name}`,
    banner: { js: "(function (require, __dirname) {'use strict';" },
    footer: { js: "})" },
  });
  escapeToAscii(`${OUT}/${name}`);
  return metafile;
}

/** Leaves out what `parlor GAME` never reaches: the other games, and the other commands. */
function onlyGame(name: string): Plugin {
  return {
    name: "only-game",
    setup(bundler) {
      bundler.onLoad({ filter: /[\\/]games[\\/]index\.ts$/ }, () => ({
        contents: `export * from "./${name}/descriptor.ts";`,
      }));
      bundler.onResolve({ filter: /\.ts$/ }, ({ importer, kind }) =>
        kind === "dynamic-import" && path.basename(importer) === "program.ts"
          ? { external: true }
          : undefined,
      );
    },
  };
}

/** Word data and encoding tables get files of their own, which are read only when asked for. */
function keepHeavyModulesApart(
  apart: Map<string, string>,
  applies: (importer: string, request: string) => boolean,
): Plugin {
  return {
    name: "keep-heavy-modules-apart",
    setup(bundler) {
      bundler.onResolve({ filter: HEAVY }, ({ path: request, importer, resolveDir, kind }) => {
        if (kind === "entry-point" || !applies(importer, request)) return undefined;
        const name = `${path.basename(request, ".ts")}.cjs`;
        apart.set(name, request.startsWith(".") ? path.join(resolveDir, request) : request);
        return { path: `./${name}`, external: true };
      });
    },
  };
}

/** commander loads child_process at once, for a feature that we do not use. */
const deferChildProcess: Plugin = {
  name: "defer-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /[\\/]commander[\\/]/.test(importer)
        ? { path: "child_process", namespace: "deferred" }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "deferred" }, () => ({
      contents: 'exports.spawn = (...args) => require("node:child_process").spawn(...args);',
    }));
  },
};

/** ASCII is read without decoding. esbuild escapes strings, but not regular expressions. */
function escapeToAscii(file: string): void {
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/[\x80-\uffff]/g, escaped));
}

function rehearse(): void {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-build-"));
  const env = { ...process.env, PARLOR_HOME: home, TERM: "xterm", LC_ALL: "C.UTF-8" };
  for (const args of [[], ...GAMES.map(({ name }) => [name])]) {
    execFileSync(process.execPath, ["scripts/build/rehearse.cjs", ...args], { env });
  }
  fs.rmSync(home, { recursive: true });
}
