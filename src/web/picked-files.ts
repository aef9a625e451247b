import type { Storage } from "../app/ports.ts";
import { Problem } from "../engine/problem.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import { element } from "./page.ts";

const MOST_BYTES_REMEMBERED = 64 * 1024;

/** The files that the player has picked or a link has carried. Small ones outlast a reload. */
export class PickedFiles {
  readonly #storage: Storage;
  readonly #files = new Map<string, Blob>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  pick(): Promise<string | undefined> {
    const input = element("picker", HTMLInputElement);
    // Otherwise, picking the same file again would not count as a change.
    input.value = "";
    return new Promise((resolve) => {
      input.oncancel = () => resolve(undefined);
      input.onchange = () => {
        const file = input.files?.[0];
        if (file) this.add(file.name, file);
        resolve(file?.name);
      };
      input.click();
    });
  }

  add(name: string, content: Blob): void {
    this.#files.set(name, content);
  }

  has(name: string): boolean {
    return this.#files.has(name) || this.#storage.read(`files/${name}`) !== undefined;
  }

  async read(name: string, maxBytes: number): Promise<Uint8Array> {
    const file = this.#files.get(name);
    if (file && file.size > maxBytes) {
      throw new Problem(
        `Cannot read ${name}: it is larger than the limit of ${maxBytes / 1024 / 1024} MiB.`,
      );
    }
    const bytes = file ? await this.#readPicked(name, file) : this.#remembered(name);
    if (!bytes) throw new Problem(`The browser no longer has ${name}. Pick it again.`);
    return bytes;
  }

  async #readPicked(name: string, file: Blob): Promise<Uint8Array | undefined> {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return undefined;
    const bytes = new Uint8Array(buffer);
    try {
      if (bytes.length > MOST_BYTES_REMEMBERED) this.#storage.remove(`files/${name}`);
      else this.#storage.write(`files/${name}`, toBase64(bytes));
    } catch {
      // The file still works until a reload, and the first save will say what is wrong.
    }
    return bytes;
  }

  #remembered(name: string): Uint8Array | undefined {
    const text = this.#storage.read(`files/${name}`);
    return text === undefined ? undefined : fromBase64(text);
  }
}
