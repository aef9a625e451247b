// Looks up what a bundled word means. The definitions are WordNet's, split into small files so
// that a game loads only the one that it needs.

import type { Topic } from "../rules/limits.ts";

/** A meaning's fields, as one line of a file holds them, separated by tabs. */
export interface Meaning {
  /** Such as "noun" or "form of a verb". */
  readonly kind: string;
  /** The word that is defined: "cat" for "cats". */
  readonly base: string;
  readonly definition: string;
  /** The definition, with whatever would give the word away left out. Empty if little is left. */
  readonly hint: string;
}

export const MEANING_FILES = 32;

/** Forms of one word mostly share a file, where they compress well. */
export function meaningFileOf(word: string): number {
  return (
    (word.charCodeAt(0) * 7 + word.charCodeAt(1) * 3 + (word.charCodeAt(2) || 0)) % MEANING_FILES
  );
}

/** With a topic, it is the meaning that the word has there: a bat is an animal, or hits a ball. */
export async function meaningOf(word: string, topic?: Topic): Promise<Meaning | undefined> {
  // A browser that has gone offline cannot fetch the file, and a game can do without it.
  const lines = await (topic ? topicFile(topic) : fileFor(word)).catch(() => "");
  const start = lines.indexOf(`\n${word}\t`) + 1;
  if (start === 0) return undefined;
  const line = lines.slice(start, lines.indexOf("\n", start));
  const [, kind = "", base = "", definition = "", hint = definition] = line.split("\t");
  return { kind, base: base || word, definition, hint };
}

/** Easiest first. */
export async function topicWords(topic: Topic): Promise<string[]> {
  return (await topicFile(topic)).match(/^[a-z]+/gm) ?? [];
}

async function topicFile(topic: Topic): Promise<string> {
  const { LOADERS } = await import("./data/topics.generated.ts");
  return (await LOADERS[topic]()).LINES;
}

async function fileFor(word: string): Promise<string> {
  const { LOADERS } = await import("./data/meanings.generated.ts");
  return (await LOADERS[meaningFileOf(word)]?.())?.LINES ?? "";
}

/** A meaning's hint, as a game words it. */
export function hintFrom(meaning: Meaning | undefined): string | undefined {
  return meaning?.hint ? `(${meaning.kind}) ${meaning.hint}` : undefined;
}

/** A meaning's whole definition, as a game words it. */
export function explain({ kind, base, definition }: Meaning, word: string | null): string {
  return `(${base === word ? kind : `from "${base}"`}) ${definition}`;
}
