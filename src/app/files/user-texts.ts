import type { TextFile, TextReader } from "../../kit/services.ts";
import { Settings } from "../../kit/settings.ts";
import type { Visit } from "../visit.ts";

/** Reads the text files that a player names, and remembers where each one was. */
export class UserTexts implements TextReader {
  readonly notify: (message: string) => void;
  readonly #visit: Visit;
  readonly #fullNames = new Map<string, string>();

  constructor(visit: Visit) {
    this.notify = visit.notify;
    this.#visit = visit;
  }

  async readText(name: string, encoding?: string): Promise<TextFile> {
    const { readTextFile } = await import("./text-file.ts");
    const file = await readTextFile(this.#visit, name, encoding);
    this.#fullNames.set(name, this.#visit.files.fullName?.(name) ?? name);
    return file;
  }

  /** The same settings, with each file that has been read named so that it is found from anywhere. */
  anchored({ given }: Settings): Settings {
    const entries = Object.entries(given).map(([flag, text]) => [
      flag,
      this.#fullNames.get(text) ?? text,
    ]);
    return new Settings(Object.fromEntries(entries));
  }
}
