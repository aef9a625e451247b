// Tells whether a bot is the one that played before, so that old games are not credited to a new one.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { BotChoice } from "../../engine/bot-choice.ts";

/** Other files that a command names may be the bot's logs or notes, which change as it plays. */
const PROGRAM_FILE =
  /\.(pyc?|[cm]?[jt]s|rb|pl|php|lua|r|jl|go|java|jar|sh|ps1|bat|cmd|exe|dll|wasm)$/i;
const EXECUTABLE = 0o111;
const LARGEST_FILE_READ = 4 * 1024 * 1024;

export function digestOf(value: unknown, length = 12): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}

/** Changes with the BOT, and with any script or executable that its command names. */
export function fingerprintOf(bot: BotChoice, folder: string): string {
  const command = bot.kind === "program" ? bot.command : "";
  const words = [...command.matchAll(/"([^"]+)"|'([^']+)'|([^\s;&|<>()"']+)/g)].map(
    ([, doubled, single, bare]) => doubled ?? single ?? bare ?? "",
  );
  // Many a command begins by going into the bot's own folder.
  const own = path.resolve(folder, (words[0] === "cd" && words[1]) || ".");
  return digestOf([bot, words.map((word) => programIn(path.resolve(own, word)))]);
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
