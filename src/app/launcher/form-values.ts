import { orProblem, Problem } from "../../engine/problem.ts";
import { inFormWords, type Setting, Settings, splitValues } from "../../kit/settings.ts";

/** The values in a setup form. They never conflict, and a default is never spelled out. */
export class FormValues {
  readonly #fields: readonly Setting[];
  #settings: Settings;

  constructor(fields: readonly Setting[], settings: Settings) {
    this.#fields = fields;
    this.#settings = settings;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** The fields worth offering now. One with a value stays, so that it can be cleared. */
  get offered(): Setting[] {
    const { given } = this.#settings;
    return this.#fields.filter(
      ({ flag, goesWith }) => goesWith === undefined || goesWith in given || flag in given,
    );
  }

  shown(field: Setting): string {
    return this.#settings.given[field.flag] ?? field.unset;
  }

  /** The fields with a value that cannot go with one for this field. */
  rivalsOf(field: Setting): Setting[] {
    const clashes = (other: Setting): boolean =>
      Boolean(field.conflicts?.includes(other.flag) || other.conflicts?.includes(field.flag));
    return this.#fields.filter((other) => clashes(other) && this.#settings.has(other));
  }

  /** Empty text restores the default. Returns the fields that had to give way. */
  set(field: Setting, text: string): Setting[] {
    const isDefault = text === "" || text === field.unset;
    const rivals = isDefault ? [] : this.rivalsOf(field);
    const { given } = this.#settings.only(
      this.#fields.filter((other) => other !== field && !rivals.includes(other)),
    );
    this.#settings = new Settings(isDefault ? given : { ...given, [field.flag]: text });
    return rivals;
  }

  /** The value `step` places along from the present one. */
  neighbour(field: Setting, choices: readonly string[], step: 1 | -1): string {
    const ring = choices.includes(field.unset) ? choices : [field.unset, ...choices];
    const index = Math.max(0, ring.indexOf(this.shown(field)));
    return ring[(index + step + ring.length) % ring.length] ?? field.unset;
  }

  /** The same choices as flags, so that the form teaches the command line. */
  flags(): string[] {
    return this.#fields.flatMap((field) => {
      const text = this.#settings.given[field.flag];
      if (text === undefined) return [];
      if (field.positional) return [quoted(text)];
      if (field.kind === "switch") return [`--${field.flag}`];
      const values = field.repeats ? splitValues(text) : [text];
      return values.flatMap((value) => [`--${field.flag}`, quoted(value)]);
    });
  }
}

function quoted(text: string): string {
  return /^[\w.,:/@+-]+$/.test(text) ? text : JSON.stringify(text);
}

/** What is wrong with `text` as a field's value, if anything. */
export function complaintAbout(field: Setting, text: string): string | undefined {
  const value = orProblem(() => field.read(text === "" ? undefined : text));
  return value instanceof Problem ? inFormWords(value.message, [field]) : undefined;
}
