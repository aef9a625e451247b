import { type BotChoice, isOutsideBot, parseBot } from "../engine/bot-choice.ts";
import { numberSetting, type Setting, textSetting } from "./settings.ts";

type About = Pick<Setting, "flag" | "label" | "help" | "unset" | "choices" | "conflicts"> & {
  /** The built-in names that it takes. Without them, it is left to `findBot` to refuse one. */
  readonly names?: readonly string[];
  /** For a form's setting: its help where only those can play. */
  readonly builtInHelp?: string;
  /** Whether the game can be played over HTTP. */
  readonly takesAddress: boolean;
};

export function timeoutSetting(fallback: number): Setting<number> {
  const help = "The milliseconds that an outside bot has for a move.";
  const limits = { min: 1, max: 60_000, fallback };
  return {
    ...numberSetting({ flag: "timeout", label: "Timeout", help, ...limits }),
    placeholder: "MS",
  };
}

/** A setting that takes a BOT. Wrap it in `repeatable` for several. */
export function botSetting(about: About): Setting<BotChoice | undefined> {
  const { names, takesAddress, builtInHelp = about.help } = about;
  const builtIn = names?.join(", ") ?? "a built-in bot's name";
  const parse = (text: string): BotChoice | undefined => {
    const bot = parseBot(text);
    if (bot?.kind === "address" && !takesAddress) return undefined;
    return bot?.kind === "built-in" && names && !names.includes(bot.name) ? undefined : bot;
  };
  const setting = textSetting({
    ...about,
    placeholder: "BOT",
    takes: `${builtIn}${takesAddress ? ", exec:COMMAND or an http:// address" : " or exec:COMMAND"}`,
    parse,
  });
  const builtInOnly = textSetting({
    ...about,
    help: builtInHelp,
    placeholder: "BOT",
    takes: builtIn,
    parse: (text) => (isOutsideBot(text) ? undefined : parse(text)),
  });
  return { ...setting, reachesOut: isOutsideBot, builtInOnly };
}
