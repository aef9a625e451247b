// Bundles the `parlor` command into one script, and the launcher and each game into a smaller one.
// bin/parlor.cjs is the other half of this.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { findGame, GAMES } from "../../src/app/catalogue.ts";

const OUT = "dist/cli";
/** Encoding tables, parsers of word lists, and the files of meanings and topics: large, and seldom read. */
const DATA = /^iconv-lite$|^chardet$|^papaparse$|^json5$|^entities$|-\w+\.generated\.ts$/;
/** What only a room needs. Each is a file apart too. */
const ROOM_PACKAGES = /^(?:ssh2|ws|uqr)$/;
/** ssh2 and ws try for these, and do the same work in JavaScript when they fail to load. */
const NATIVE = /^(?:cpu-features|bufferutil|utf-8-validate)$|\.node$/;

export async function buildCommand(): Promise<Metafile[]> {
  const modulesApart = new Map<string, string>();
  const options = {
    bundle: true,
    platform: "node",
    target: "node20",
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    plugins: [keepApart([DATA, ROOM_PACKAGES], modulesApart), withoutNativeParts()],
  } satisfies BuildOptions & { metafile: true };

  const bundle = async (name: string, entry: string, plugins: Plugin[]): Promise<Metafile> => {
    const outfile = `${OUT}/${name}.js`;
    const { metafile } = await build({
      ...options,
      entryPoints: [entry],
      outfile,
      // Long names slow a start. `parlor resume` runs the whole program, whose stack traces have them.
      minifyIdentifiers: name !== "whole-program",
      plugins: [...plugins, ...options.plugins],
      // A function for bin/parlor.cjs to call. To the code inside, that file is the program.
      banner: { js: "(function (require, module, __dirname, __filename) {'use strict';" },
      footer: { js: "})" },
      define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
    });
    escapeToAscii(outfile);
    return metafile;
  };

  const metafiles = await Promise.all([
    bundle("whole-program", "src/node/main.ts", []),
    bundle("launcher", "src/node/game-main.ts", [leaveOut(["/room"])]),
    ...GAMES.map(({ name }) => bundle(name, "src/node/game-main.ts", [keepOnly(name)])),
  ]);
  // Building one module may add others to the map.
  for (const [name, source] of modulesApart) {
    const result = await build({ ...options, entryPoints: [source], outfile: `${OUT}/${name}` });
    metafiles.push(result.metafile);
  }
  rehearse();
  return metafiles;
}

/** Leaves out what `parlor GAME` never loads: the launcher, the arena, other games and its own modes. */
function keepOnly(game: string): Plugin {
  const modes = findGame(game)?.modes?.map(({ word }) => `/${word}/`) ?? [];
  const unwanted = [
    "/launcher/",
    "/arena.ts",
    "/daily.ts",
    "/outside-",
    "/consent.ts",
    "/room",
    ...modes,
  ];
  return {
    name: "keep-one-game",
    setup(bundler) {
      bundler.onLoad({ filter: /src[/\\]games[/\\]index\.ts$/ }, ({ path: list }) => {
        const lines = fs.readFileSync(list, "utf8").split("\n");
        const own = lines.filter((line) => line.includes(`/${game}/`));
        // A game whose folder has another name keeps the whole list.
        return own.length > 0 ? { contents: own.join("\n"), loader: "ts" } : undefined;
      });
      leaveOut(unwanted).setup(bundler);
    },
  };
}

/** Leaves out each `import()` whose path has one of these parts. */
function leaveOut(unwanted: readonly string[]): Plugin {
  return {
    name: "leave-out",
    setup(bundler) {
      bundler.onResolve({ filter: /\.ts$/ }, ({ path: request, kind }) => {
        const isUnwanted = unwanted.some((part) => request.includes(part));
        return kind === "dynamic-import" && isUnwanted ? { external: true } : undefined;
      });
    },
  };
}

/** So the package needs no compiler, and is the same wherever it was built. */
function withoutNativeParts(): Plugin {
  return {
    name: "without-native-parts",
    setup(bundler) {
      bundler.onResolve({ filter: NATIVE }, ({ path }) => ({ path, namespace: "native" }));
      bundler.onLoad({ filter: /./, namespace: "native" }, () => ({
        contents: 'throw new Error("Parlor is built without native parts.");',
      }));
    },
  };
}

/** Leaves each such module out, to be read from a file of its own, and notes it in `found`. */
function keepApart(kinds: readonly RegExp[], found: Map<string, string>): Plugin {
  const filter = new RegExp(kinds.map(({ source }) => source).join("|"));
  return {
    name: "keep-apart",
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path: request, resolveDir, kind }) => {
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

/** The other commands share the cache that `help` leaves. */
function rehearse(): void {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "parlor-build-"));
  const env = { ...process.env, PARLOR_HOME: home, TERM: "xterm", LC_ALL: "C.UTF-8" };
  for (const args of [[], ...GAMES.map(({ name }) => [name]), ["help"]]) {
    execFileSync(process.execPath, ["scripts/build/rehearse.cjs", ...args], { env });
  }
  fs.rmSync(home, { recursive: true });
}
