// Tells whether a bot is the one that played before, so that old games are not credited to a new one.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { BotChoice } from "../../engine/bot-choice.ts";

/** Other files that a command names may be the bot's logs or notes, which change as it plays. */
const PROGRAM_FILE =
  /\.(pyc?|[cm]?[jt]s|rb|pl|php|lua|r|jl|go|java|jar|sh|ps1|bat|cmd|exe|dll|wasm)$/i;
const WORD = /"([^"]+)"|'([^']+)'|([^\s;&|<>()"']+)/g;
const MOST_WORDS = 40;
const EXECUTABLE = 0o111;
const LARGEST_FILE_READ = 4 * 1024 * 1024;

export function digestOf(value: unknown, length = 12): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}

/** Changes with the BOT, and with any script or executable that its command names. */
export function fingerprintOf(bot: BotChoice, folder: string): string {
  const command = bot.kind === "program" ? bot.command : "";
  const words = [...command.matchAll(WORD)]
    .slice(0, MOST_WORDS)
    .map(([, doubled, single, bare]) => doubled ?? single ?? bare ?? "");
  // A word may name the folder in which a later one is found, as in "cd ada && python3 bot.py".
  const programs = words.flatMap((word, at) =>
    [".", ...words.slice(0, at)].flatMap(
      (within) => programIn(path.resolve(folder, within, word)) ?? [],
    ),
  );
  return digestOf([bot, [...new Set(programs)]]);
}

function programIn(file: string): string | undefined {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile() || !(PROGRAM_FILE.test(file) || stats.mode & EXECUTABLE)) return undefined;
    if (stats.size > LARGEST_FILE_READ) return `${stats.size} ${stats.mtimeMs}`;
    return digestOf(fs.readFileSync(file, "latin1"));
  } catch {
    // Most words are not files.
    return undefined;
  }
}
