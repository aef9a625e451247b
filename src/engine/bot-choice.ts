// A BOT, as the user names one: a built-in bot's name, exec:COMMAND, or an address.

import { checksum } from "./checksum.ts";
import { MAX_NAME_LENGTH, type Player } from "./record.ts";

export type BotChoice =
  | { readonly kind: "built-in"; readonly name: string }
  | { readonly kind: "program"; readonly command: string }
  | { readonly kind: "address"; readonly url: string };

const PROGRAM = "exec:";

/** Undefined for text that is none of the three. Whether a game has such a bot is for it to say. */
export function parseBot(text: string): BotChoice | undefined {
  const bot = text.trim();
  if (bot.toLowerCase().startsWith(PROGRAM)) {
    const command = bot.slice(PROGRAM.length).trim();
    return command ? { kind: "program", command } : undefined;
  }
  if (/^https?:\/\//i.test(bot)) return isAddress(bot) ? { kind: "address", url: bot } : undefined;
  return /^[\w-]+$/.test(bot) ? { kind: "built-in", name: bot.toLowerCase() } : undefined;
}

/** What reports and records call it. */
export function botName(bot: BotChoice): string {
  if (bot.kind === "built-in") return bot.name;
  return bot.kind === "program" ? bot.command : bot.url;
}

/** The words that name it, which `parseBot` reads back. */
export function botText(bot: BotChoice): string {
  return bot.kind === "program" ? PROGRAM + bot.command : botName(bot);
}

/** A name as a record can hold it. One that is cut short ends in a sum of the whole, to tell it apart. */
export function recordedName(text: string, most = MAX_NAME_LENGTH): string {
  if (text.length <= most) return text;
  const sum = `…${checksum(text).toString(16).padStart(8, "0")}`;
  return text.slice(0, most - sum.length) + sum;
}

/**
 * For a screen. A command goes by the last file that it names. An address goes by its host, or by
 * the end of its path if the host serves another of the `players` too.
 */
export function shortBotName(name: string, players: readonly Player[] = []): string {
  const bot = parseBot(name);
  if (bot?.kind === "address") {
    const { host, pathname } = new URL(bot.url);
    const isShared = players.some(
      (other) => other.name !== name && shortBotName(other.name) === host,
    );
    return (isShared && pathname.split("/").findLast(Boolean)) || host;
  }
  const command = bot?.kind === "program" ? bot.command : name;
  const files = [...command.matchAll(/([\w-]+)\.[a-z]{1,3}\b/gi)];
  return files.at(-1)?.[1] ?? command;
}

/** For telling another bot. A command's arguments may hold a secret, so only its first word is kept. */
export function publicNames(players: readonly Player[]): string[] {
  return players.map((player) =>
    isOutsidePlayer(player) ? shortBotName(player.name, players).replace(/\s.*/s, "") : player.name,
  );
}

export function isOutsidePlayer({ kind, name }: Player): boolean {
  return kind === "bot" && isOutsideBot(name);
}

/** Only the user's own command line, form or roster may name a bot that runs outside Parlor. */
export function isOutsideBot(text: string): boolean {
  const bot = parseBot(text);
  return bot !== undefined && bot.kind !== "built-in";
}

function isAddress(text: string): boolean {
  return !/\s/.test(text) && URL.canParse(text);
}
