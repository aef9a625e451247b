// A game declares each setting once. Its flag, its line of --help and its form field follow.

import { UsageProblem } from "../engine/problem.ts";

interface About {
  /** The long flag without its dashes, and the name under which the value is stored. */
  readonly flag: string;
  readonly short?: string;
  /** For the setup form: a word or two. */
  readonly label: string;
  /** One short sentence. */
  readonly help: string;
  /** The flags of settings that cannot be given together with this one. */
  readonly conflicts?: readonly string[];
  /** The flag of a setting without which this one does nothing, and so is left off a form. */
  readonly goesWith?: string;
  /** A required argument instead of a flag. */
  readonly positional?: boolean;
}

interface Typed extends About {
  /** What stands for the value in --help, such as "FILE" or "WxH". */
  readonly placeholder: string;
  /** What the form and --help show when no value is given. */
  readonly unset: string;
  /** The values that the form's arrow keys go through. */
  readonly choices?: readonly string[];
  /** Whether it takes nothing but its choices, though they are too many for its placeholder. */
  readonly takesOnlyChoices?: boolean;
  /** For a list that is typed on one line: how long it may be, and what a paste of many becomes. */
  readonly typedList?: { readonly maxLength: number; fromPaste(text: string): string };
}

export interface Setting<Value = unknown> extends Typed {
  readonly kind: "switch" | "choice" | "number" | "text" | "file";
  /** Whether it names nothing but one of the player's own files. */
  readonly needsFiles?: boolean;
  /** Its flag may be given several times, and its text is then a list: see `repeatable`. */
  readonly repeats?: boolean;
  /** Whether this text would start a program or call an address, which no link or backup may. */
  readonly reachesOut?: (text: string) => boolean;
  /** What a form offers in its place where no program can be started, and no address called. */
  readonly builtInOnly?: Setting;
  /** Throws a `UsageProblem` that names the flag and what it takes. */
  read(text: string | undefined): Value;
}

export function switchSetting(about: About): Setting<boolean> {
  const setting = choiceSetting({ ...about, choices: ["off", "on"], fallback: "off" });
  return { ...setting, kind: "switch", read: (text) => setting.read(text) === "on" };
}

export function choiceSetting<const Choice extends string>(
  about: About & { readonly choices: readonly Choice[]; readonly fallback: Choice },
): Setting<Choice> {
  const { choices, fallback } = about;
  return {
    ...about,
    kind: "choice",
    placeholder: choices.join("|"),
    unset: fallback,
    read(text = fallback) {
      const choice = choices.find((candidate) => candidate === text.toLowerCase());
      return choice ?? refuse(about, text, `one of ${choices.join(", ")}`);
    },
  };
}

const MOST_STEPPED_NUMBERS = 100;

export function numberSetting(
  about: About & { readonly min: number; readonly max: number; readonly fallback: number },
): Setting<number> {
  const { min, max, fallback } = about;
  const stepped = max - min < MOST_STEPPED_NUMBERS ? max - min + 1 : 0;
  return {
    ...about,
    kind: "number",
    placeholder: "N",
    unset: String(fallback),
    choices: Array.from({ length: stepped }, (_, index) => String(min + index)),
    read(text = String(fallback)) {
      const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
      if (value >= min && value <= max) return value;
      return refuse(about, text, `a whole number from ${min} to ${max}`);
    },
  };
}

/** Any other value. `parse` returns undefined for text that is not what `takes` describes. */
export function textSetting<Value>(
  about: Typed & { readonly takes: string; parse(text: string): Value | undefined },
): Setting<Value | undefined> {
  return {
    ...about,
    kind: "text",
    read: (text) =>
      text === undefined ? undefined : (about.parse(text) ?? refuse(about, text, about.takes)),
  };
}

/** A name for `services.readText`. In the browser, the form offers a file picker. */
export function fileSetting(
  about: Typed & Pick<Setting, "needsFiles">,
): Setting<string | undefined> {
  const parse = (text: string): string | undefined => text || undefined;
  return { ...textSetting({ ...about, takes: "a file's name", parse }), kind: "file" };
}

/** Takes up to `most` values, and reads as an empty list when it is not given. */
export function repeatable<Value>(
  one: Setting<Value | undefined>,
  most: number,
): Setting<readonly Value[]> {
  return {
    ...one,
    repeats: true,
    builtInOnly: one.builtInOnly && repeatable(one.builtInOnly, most),
    reachesOut: (text) => splitValues(text).some((value) => one.reachesOut?.(value)),
    read(text) {
      const values = text === undefined ? [] : splitValues(text);
      if (values.length > most) {
        throw new UsageProblem(`--${one.flag} takes at most ${most}, not ${values.length}.`);
      }
      return values.flatMap((value) => one.read(value) ?? []);
    },
  };
}

/** A list is kept as a form shows it, with commas between. A comma within a value is doubled. */
export function joinValues(values: readonly string[]): string {
  return values.map((value) => value.replaceAll(",", ",,")).join(", ");
}

export function splitValues(text: string): string[] {
  const values = [...`${text},`.matchAll(/([^,]*(?:,,[^,]*)*),/gy)];
  return values.map(([, value = ""]) => value.replaceAll(",,", ",").trim());
}

/** The text of a setting, from what a parser of flags found: `true`, a value or several. */
export function flagText(found: unknown): string {
  if (Array.isArray(found)) return joinValues(found);
  return found === true ? "on" : String(found);
}

export const JSON_OUTPUT = switchSetting({ flag: "json", label: "JSON", help: "Print JSON." });

/** A message that names flags, for a player who has a form and no command line. */
export function inFormWords(message: string, fields: readonly Setting[]): string {
  return message.replace(
    /(?<![\w"-])(?:--([a-z][a-z-]*)|-([a-z])\b)/g,
    (typed, long?: string, letter?: string) => {
      const field = fields.find(({ flag, short }) => flag === long || (letter && short === letter));
      return field?.label ?? typed;
    },
  );
}

function refuse(about: About, text: string, takes: string): never {
  const name = about.positional ? about.label : `--${about.flag}`;
  throw new UsageProblem(`${name} takes ${takes}, not "${text.slice(0, 40)}".`);
}

/** What the player gave, as text by flag, which is how it is stored and how links carry it. */
export class Settings {
  readonly given: Readonly<Record<string, string>>;

  constructor(given: Readonly<Record<string, string>> = {}) {
    this.given = given;
  }

  get<Value>(setting: Setting<Value>): Value {
    return setting.read(this.given[setting.flag]);
  }

  has(setting: Setting): boolean {
    return this.given[setting.flag] !== undefined;
  }

  only(kept: readonly Setting[]): Settings {
    const isKept = ([flag]: [string, string]): boolean => kept.some((each) => each.flag === flag);
    return new Settings(Object.fromEntries(Object.entries(this.given).filter(isKept)));
  }

  /** Throws a `UsageProblem` for the first bad value or pair of values. */
  check(declared: readonly Setting[]): void {
    for (const setting of declared) {
      if (setting.positional && !this.has(setting)) {
        throw new UsageProblem(`${setting.label} is needed. ${setting.help}`);
      }
      this.get(setting);
      const rival = setting.conflicts?.find((flag) => this.given[flag] !== undefined);
      if (rival && this.has(setting)) {
        throw new UsageProblem(`--${setting.flag} cannot be used with --${rival}. Give only one.`);
      }
    }
  }
}
