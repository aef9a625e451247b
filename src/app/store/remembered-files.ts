// Word lists and maps that have no path to be read from again: those that were picked in a browser,
// or carried by a link. Saves and settings refer to them by name, so a name never changes its file.

import { checksum } from "../../engine/checksum.ts";
import { fromBase64, toBase64 } from "../base64.ts";
import type { DataFolder } from "./data-folder.ts";

export const REMEMBERED_FOLDER = "files";

const MOST_BYTES_REMEMBERED = 64 * 1024;
/** Leaves room for a number, within the 255 bytes that file systems allow. */
const MOST_BYTES_IN_NAME = 230;
const FINGERPRINT = /^#\d{1,10}-\d{1,10}$/;

/** Whether it names a file in the folder, and cannot lead out of it. */
export function isRememberedName(name: string): boolean {
  const isShort = new TextEncoder().encode(name).length <= MOST_BYTES_IN_NAME;
  return isShort && !/[/\\\p{Cc}]|^[. ]*$|~$/u.test(name);
}

/** What is stored for a file. Of a large one that is only a fingerprint, which holds its name. */
export function rememberedText(bytes: Uint8Array): string {
  if (bytes.length <= MOST_BYTES_REMEMBERED) return toBase64(bytes);
  return `#${bytes.length}-${checksum(new TextDecoder("latin1").decode(bytes))}`;
}

export function isRememberedText(text: string): boolean {
  const bytes = fromBase64(text);
  return bytes ? bytes.length <= MOST_BYTES_REMEMBERED : FINGERPRINT.test(text);
}

export function recallFile(data: DataFolder, name: string): Uint8Array | undefined {
  return isRememberedName(name) ? data.read(`${REMEMBERED_FOLDER}/${name}`, fromBase64) : undefined;
}
