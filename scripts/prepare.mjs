// Makes a checkout ready to run: installs the tools if they are missing, and builds if anything
// has changed. It is plain JavaScript because it must run before anything is installed.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const SOURCES = ["src", "scripts"];
const LAST_FILE_BUILT = "dist/NOTICES.txt";
const { env } = process;

function run(command, environment = env) {
  // Our output goes to standard error, which leaves `npm pack --json` and piped games clean.
  const { status } = spawnSync(command, { shell: true, env: environment, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function isStale() {
  const builtAt = fs.statSync(LAST_FILE_BUILT, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
  return ["package.json", ...SOURCES.flatMap(within)].some(
    (file) => fs.statSync(file).mtimeMs > builtAt,
  );
}

// Installing globally from git, npm links to its temporary clone, deletes the clone, and reports
// success (https://github.com/npm/cli/issues/8440).
const isGitInstall = env._PACOTE_NO_PREPARE_ !== undefined;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
if (isGitInstall && isGlobal && env.npm_config_install_links !== "true") {
  const url = env._PACOTE_NO_PREPARE_.split("\n").at(-1);
  const flags = `--global --install-links --allow-git=all --allow-scripts=${url}`;
  console.error(`npm would leave a broken command. Run: npm install ${flags} ${url}`);
  process.exit(1);
}

if (!fs.existsSync("node_modules/tsx")) {
  // The settings of the install that called us must not divert or stop this one.
  const foreign =
    /^npm_config_(global|location|prefix|local_prefix|omit|dry_run|package_lock|allow_scripts)$/i;
  const local = Object.fromEntries(Object.entries(env).filter(([name]) => !foreign.test(name)));
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund", local);
}
if (isStale()) run(`"${process.execPath}" --import tsx scripts/build/main.ts`);
