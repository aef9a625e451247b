// A BOT, as the user names one: a built-in bot's name, exec:COMMAND, or an address.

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

/** Only the user's own command line, form or roster may name a bot that runs outside Parlor. */
export function isOutsideBot(text: string): boolean {
  const bot = parseBot(text);
  return bot !== undefined && bot.kind !== "built-in";
}

function isAddress(text: string): boolean {
  return !/\s/.test(text) && URL.canParse(text);
}
