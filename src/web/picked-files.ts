import { type ChosenFile, MissingFile, type Storage } from "../app/ports.ts";
import { freeName } from "../app/store/free-name.ts";
import {
  isRememberedName,
  REMEMBERED_FOLDER,
  rememberedText,
} from "../app/store/remembered-files.ts";
import { Problem } from "../engine/problem.ts";
import { element } from "./page.ts";

const MEBIBYTE = 1024 * 1024;
/** No game reads more, so a larger file is not even looked at. */
const MOST_BYTES_PICKED = 64 * MEBIBYTE;
const UNNAMED = "linked file";

interface Picked {
  /** Or else why it cannot be read, which is said when it is wanted. */
  readonly content: Uint8Array | Problem;
  readonly remembered?: string;
}

/** The files that the player has picked or a link has carried, since the page was loaded. */
export class PickedFiles {
  readonly #storage: Storage;
  readonly #files = new Map<string, Picked>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  async pick(): Promise<string | undefined> {
    const file = await showPicker();
    if (!file) return undefined;
    try {
      return this.add(file.name, await bytesOf(file, MOST_BYTES_PICKED));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const name = this.#nameFor(file.name, error.message);
      this.#files.set(name, { content: error });
      return name;
    }
  }

  /** Returns the name to read it by, which is numbered if another file has the one wanted. */
  add(wanted: string, bytes: Uint8Array): string {
    const remembered = rememberedText(bytes);
    const name = this.#nameFor(wanted, remembered);
    this.#files.set(name, { content: bytes, remembered });
    try {
      this.#storage.write(`${REMEMBERED_FOLDER}/${name}`, remembered);
    } catch {
      // The file still works until a reload, and the first save will say what is wrong.
    }
    return name;
  }

  async read(name: string, maxBytes: number): Promise<Uint8Array> {
    const content = this.#files.get(name)?.content;
    if (!content) throw new MissingFile(`The browser does not have ${name}. Pick it again.`);
    if (content instanceof Problem) throw content;
    if (content.length > maxBytes) throw tooLarge(name, maxBytes);
    return content;
  }

  #nameFor(wanted: string, text: string): string {
    const name = wanted.replace(/^.*[/\\]/, "").trim();
    return freeName(
      isRememberedName(name) ? name : UNNAMED,
      text,
      (each) =>
        this.#files.get(each)?.remembered ?? this.#storage.read(`${REMEMBERED_FOLDER}/${each}`),
    );
  }
}

export async function pickOnce(): Promise<ChosenFile | undefined> {
  const file = await showPicker();
  return file && { name: file.name, files: { read: (_name, most) => bytesOf(file, most) } };
}

async function showPicker(): Promise<File | undefined> {
  // A button acts as the finger lands, but a browser allows a picker only once it has lifted.
  if (navigator.userActivation?.isActive === false) {
    await new Promise((lifted) => window.addEventListener("pointerup", lifted, { once: true }));
  }
  const input = element("picker", HTMLInputElement);
  // Otherwise, picking the same file again would not count as a change.
  input.value = "";
  return new Promise((resolve) => {
    input.oncancel = () => resolve(undefined);
    input.onchange = () => resolve(input.files?.[0]);
    input.click();
  });
}

async function bytesOf(file: File, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw tooLarge(file.name, maxBytes);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) throw new Problem(`The browser cannot read ${file.name}. Pick it again.`);
  return new Uint8Array(buffer);
}

function tooLarge(name: string, maxBytes: number): Problem {
  return new Problem(
    `Cannot read ${name}: it is larger than the limit of ${maxBytes / MEBIBYTE} MiB.`,
  );
}
